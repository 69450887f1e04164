package dev.spellcourt.rulebook.drl;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.drools.drl.ast.descr.TypeFieldDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;

/** Parses one DRL file into its outline. A designer's text must pass {@code DrlGuard} on its way here. */
public final class DrlReader {

    private static final List<String> ON_RULES = List.of("phase", "ruling", "replaces", "off");
    private static final List<String> ON_TYPES = List.of(
            "doc",
            "action",
            "others",
            "everyone",
            "players",
            "options",
            "world",
            "list",
            "column",
            "chart",
            "one",
            "onView",
            "onEdit");
    private static final List<String> ON_FIELDS = List.of(
            "doc",
            "range",
            "oneOf",
            "size",
            "required",
            "secret",
            "gm",
            "hidden",
            "quiet",
            "usual",
            "lowerCase",
            "timed",
            "inline",
            "shorthand",
            "suggest",
            "key",
            "column",
            "section",
            "yes",
            "no",
            "orLeftToGm",
            "dice",
            "applied",
            "needs");
    private static final Pattern COMPARISON =
            Pattern.compile("(?<![\\w$.])(\\w+)\\s*(?:[=!]=\\s*(\"[^\"]*\"|-?\\d+)|in\\s*\\(([^)]*)\\))");
    private static final Pattern EQUALITY = Pattern.compile("\\s*+(\\w++)\\s*+==\\s*+\"([^\"]*+)\"\\s*+");
    private static final Pattern FIELD = Pattern.compile(Words.TEXT_OR_COMMENT + "|(?<!\\w)(\\w++)\\s*+:");
    private static final Pattern LITERAL = Pattern.compile("\"([^\"]*)\"|-?\\d+");

    private static final Pattern UNEXPECTED = Pattern.compile("input '(.*?)'(?: |$)");

    private final Source source;

    private DrlReader(Source source) {
        this.source = source;
    }

    /** @throws BrokenRules if an annotation or a declaration is wrong */
    public static DrlFile outline(Source source, PackageDescr parsed) {
        return new DrlReader(source).outline(parsed);
    }

    /** Drools' own tree, which its compiler changes as it works; so it is never kept. */
    public static PackageDescr parse(Source source) {
        DrlParser parser = new DrlParser();
        try {
            PackageDescr parsed = parser.parse(false, Words.withLogicAsSigns(source.text()));
            if (parser.hasErrors()) {
                throw unexpected(source, parser.getErrors().get(0));
            }
            return parsed == null ? new PackageDescr() : parsed;
        } catch (DroolsParserException | StackOverflowError e) {
            throw source.at(0)
                    .broken(
                            "This file cannot be read as DRL.",
                            "Look for brackets that do not pair up or nest too deep.");
        }
    }

    /** The same tree, rewritten where Drools would compile it wrongly. */
    public static PackageDescr parseForCompiling(Source source) {
        PackageDescr parsed = parse(source);
        parsed.getRules().forEach(rule -> Conditions.hideSelfJoins(rule.getLhs()));
        return parsed;
    }

    private static BrokenRules unexpected(Source source, DroolsError error) {
        Matcher input = UNEXPECTED.matcher(error.getMessage());
        String found = !input.find()
                ? "Something"
                : input.group(1).equals("<eof>") ? "The end of the file" : '"' + input.group(1) + '"';
        return source.at(error.getLines().length == 0 ? 0 : error.getLines()[0])
                .broken(
                        found + " is not expected here.",
                        found.equals("\"=\"")
                                ? "To compare, write ==."
                                : "Look just before it for a missing bracket, comma, colon, \"when\" or \"then\". Comments start with //.");
    }

    private DrlFile outline(PackageDescr parsed) {
        return new DrlFile(
                source,
                parsed.getImports().stream().map(ImportDescr::getTarget).toList(),
                BrokenRules.mapAll(parsed.getTypeDeclarations().stream(), this::type),
                parsed.getFunctions().stream()
                        .map(function -> new DrlFunction(function.getName(), placeOf(function), textOf(function)))
                        .toList(),
                BrokenRules.mapAll(parsed.getRules().stream(), this::rule));
    }

    private DrlType type(TypeDeclarationDescr type) {
        // The parser would keep the last of two fields with one name, and report no error.
        Declarations.requireUnique(
                "field",
                FIELD.matcher(textOf(type))
                        .results()
                        .filter(field -> field.group(1) != null)
                        .toList(),
                field -> field.group(1),
                field -> source.atOffset(type.getStartCharacter() + field.start()));
        return new DrlType(
                type.getTypeName(),
                type.getSuperTypeName(),
                placeOf(type),
                Annotations.of(type, placeOf(type), ON_TYPES),
                type.getFields().values().stream().map(this::field).toList());
    }

    private DrlType.DrlField field(TypeFieldDescr field) {
        SourceLine place = placeOf(field);
        try {
            JsonNode fallback =
                    field.getInitExpr() == null ? MissingNode.getInstance() : Json.parse(field.getInitExpr());
            return new DrlType.DrlField(
                    field.getFieldName(),
                    field.getPattern().getObjectType(),
                    fallback,
                    place,
                    Annotations.of(field, place, ON_FIELDS));
        } catch (BadInput notJson) {
            throw place.broken("A default must be a plain value.", "Give a number, true, false or \"text\".");
        }
    }

    private DrlRule rule(RuleDescr rule) {
        Annotations annotations = Annotations.of(rule, placeOf(rule), ON_RULES);
        return new DrlRule(
                rule.getName(),
                placeOf(rule),
                textOf(rule),
                annotations
                        .text("phase")
                        .map(word -> phase(word, placeOf(rule)))
                        .orElse(null),
                annotations.text("ruling").orElse(null),
                annotations.has("off") || annotations.has("replaces")
                        ? annotations.texts("replaces").stream().findFirst().orElse(rule.getName())
                        : null,
                annotations.has("off"),
                Conditions.needed(rule.getLhs())
                        .map(PatternDescr::getObjectType)
                        .collect(Collectors.toSet()),
                Conditions.patterns(rule.getLhs())
                        .map(pattern -> match(pattern, rule))
                        .toList(),
                rule.getConsequence().toString());
    }

    private static Phase phase(String word, SourceLine place) {
        List<String> words = Stream.of(Phase.values()).map(Phase::word).toList();
        if (!words.contains(word)) {
            throw place.broken("There is no phase \"" + word + "\".", "In order, " + Spelling.choices(word, words));
        }
        return Phase.valueOf(word.toUpperCase(Locale.ROOT));
    }

    private DrlRule.Match match(PatternDescr pattern, RuleDescr rule) {
        Map<String, List<String>> texts = new HashMap<>();
        pattern.getDescrs().stream()
                .flatMap(constraint -> COMPARISON.matcher(constraint.getText()).results())
                .forEach(comparison -> LITERAL.matcher(requireNonNullElse(comparison.group(2), comparison.group(3)))
                        .results()
                        .forEach(literal -> texts.computeIfAbsent(comparison.group(1), field -> new ArrayList<>())
                                .add(requireNonNullElse(literal.group(1), literal.group()))));
        Map<String, String> equalTo = new HashMap<>();
        pattern.getDescrs().stream()
                .map(constraint -> EQUALITY.matcher(constraint.getText()))
                .filter(Matcher::matches)
                .forEach(equality -> equalTo.put(equality.group(1), equality.group(2)));
        DrlRule.Match.Role role = Conditions.needed(rule.getLhs()).anyMatch(pattern::equals)
                ? DrlRule.Match.Role.NEEDED
                : Conditions.absent(rule.getLhs()).anyMatch(pattern::equals)
                        ? DrlRule.Match.Role.ABSENT
                        : DrlRule.Match.Role.OTHER;
        return new DrlRule.Match(pattern.getObjectType(), placeOf(pattern), texts, role, equalTo);
    }

    private SourceLine placeOf(BaseDescr part) {
        return source.at(part.getLine());
    }

    private String textOf(BaseDescr part) {
        return source.text().substring(part.getStartCharacter(), part.getEndCharacter());
    }
}
