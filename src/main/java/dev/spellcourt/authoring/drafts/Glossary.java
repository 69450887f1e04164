package dev.spellcourt.authoring.drafts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Layer;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlReader;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.source.Resources;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.WholeNumber;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * All that rules can name, with its descriptions, for an editor to offer.
 *
 * @param declaredOptions each option's default as it is declared
 * @param gameOptions the same under the game's own options.yaml and the chosen variants, without a table's options
 */
public record Glossary(
        List<Type> types,
        List<String> functions,
        List<Rule> rules,
        ObjectNode declaredOptions,
        ObjectNode gameOptions) {
    private static final Source ENGINE = new Source("facts.drl", Resources.text("/built-in/facts.drl"));
    private static final List<DrlType> BUILT_IN =
            DrlReader.outline(ENGINE, DrlReader.parse(ENGINE)).types();

    /**
     * @param kind built-in, input, sheet, entry, columns, world, options or fact
     * @param actions of an input, those whose requests bring it
     * @param fields with the declared ones that it inherits
     */
    public record Type(
            String name, String kind, String description, String file, List<String> actions, List<Field> fields) {}

    /** @param list the one whose entries it names */
    public record Field(
            String name,
            String type,
            String description,
            List<String> choices,
            @Nullable String list,
            @Nullable JsonNode fallback) {
        static Field of(DrlType.DrlField field, Declarations declarations) {
            return new Field(
                    field.name(),
                    field.type(),
                    field.annotations().text("doc").orElse(""),
                    field.annotations().texts("oneOf"),
                    declarations
                            .type(field.type())
                            .flatMap(type -> type.annotations().text("list"))
                            .orElse(null),
                    field.fallback().asOptional().orElse(null));
        }
    }

    /** @param removedBy the rule that replaces it or switches it off */
    public record Rule(
            String name,
            String file,
            int line,
            String text,
            @Nullable String removedBy) {
        static Rule of(DrlRule rule, @Nullable DrlRule by) {
            return new Rule(
                    rule.name(),
                    rule.place().source().name(),
                    rule.place().line(),
                    rule.text(),
                    by == null ? null : by.name());
        }
    }

    public static Glossary of(Rulebook book) {
        Declarations declarations = book.code().declarations();
        ObjectNode declared = Json.object();
        declarations.types().stream()
                .filter(type -> type.annotations().has("options"))
                .flatMap(type -> declarations.fieldsOf(type).stream())
                .forEach(field -> defaultOf(field).ifPresent(value -> declared.set(field.name(), value)));
        ObjectNode inGame = declared.deepCopy();
        Layer.stack(book.sources(), HouseRules.NONE.withVariants(book.house().variants()))
                .forEach(layer -> layer.options().forEachEntry(inGame::set));
        return new Glossary(
                Stream.concat(
                                declarations.types().stream(),
                                BUILT_IN.stream()
                                        .filter(type ->
                                                declarations.type(type.name()).isEmpty()))
                        .map(type -> typeOf(type, book))
                        .toList(),
                declarations.functions().stream()
                        .map(function -> StringUtils.substringBetween(function.text(), "function", "{")
                                .strip())
                        .toList(),
                Stream.concat(
                                book.code().rules().stream().map(rule -> Rule.of(rule.drl(), null)),
                                book.code().removals().stream()
                                        .map(gone -> Rule.of(gone.removed().drl(), gone.by())))
                        .toList(),
                declared,
                inGame);
    }

    private static Optional<JsonNode> defaultOf(DrlType.DrlField field) {
        return field.fallback().asOptional().or(() -> switch (field.type()) {
            case "boolean" -> Optional.of(BooleanNode.FALSE);
            case "int", "long" -> Optional.of(WholeNumber.node(0));
            default -> Optional.empty();
        });
    }

    private static Type typeOf(DrlType type, Rulebook book) {
        Declarations declarations = book.code().declarations();
        List<String> actions = book.actions().values().stream()
                .filter(action -> action.input().parts().stream()
                        .anyMatch(part -> declarations.isSubtype(part.type().getSimpleName(), type.name())))
                .map(Action::name)
                .toList();
        String kind = type.place().source().equals(ENGINE)
                ? "built-in"
                : !actions.isEmpty()
                        ? "input"
                        : Stream.of("Sheet", "Entry", "Columns")
                                .filter(base -> declarations.isSubtype(type.name(), base))
                                .map(Names::key)
                                .findFirst()
                                .or(() -> Stream.of("world", "options")
                                        .filter(type.annotations()::has)
                                        .findFirst())
                                .orElse("fact");
        return new Type(
                type.name(),
                kind,
                type.annotations().text("doc").orElse(""),
                type.place().source().name(),
                actions,
                declarations.fieldsOf(type).stream()
                        .map(field -> Field.of(field, declarations))
                        .toList());
    }
}
