package dev.spellcourt.rulebook;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.schema.Struct;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Which rules can ever fire in an action: those whose conditions need only facts that the request brings, or that such
 * a rule may insert. It errs towards keeping a rule. Leaving the rest out keeps a ruling's cost independent of how many
 * other actions a system has.
 */
final class ReachableRules {
    /** The group is the roll's name, if it is spelled out. */
    private static final Pattern ROLL = Pattern.compile("\\bRollDie\\b(?:\\s*+\\(\\s*+\"([^\"\\\\]++)\"\\s*+,)?");

    private static final String ANY_ROLL = "";

    private final Code code;
    private final Set<String> onlyFor;
    private final Set<String> possibleRolls = new HashSet<>();
    private final Set<String> possibleTypes = new HashSet<>();
    private final List<CompiledRule> rules;

    /** @param onlyFor if not empty, a rule is kept only if it matches one of these types */
    ReachableRules(Code code, List<Struct> given, Set<String> onlyFor) {
        this.code = code;
        this.onlyFor = onlyFor;
        given.forEach(struct ->
                struct.parts().forEach(part -> addPossibleType(part.type().getSimpleName())));
        List<CompiledRule> unreached = new ArrayList<>(code.rules());
        boolean grew = true;
        while (grew) {
            grew = unreached.removeIf(this::addInsertsIfReachable);
        }
        Map<Boolean, List<CompiledRule>> first =
                code.rules().stream().filter(this::mayFire).collect(Collectors.partitioningBy(this::overrules));
        rules = Stream.of(true, false)
                .flatMap(overrules -> requireNonNull(first.get(overrules)).stream())
                .toList();
    }

    /**
     * A layer's rule fires first if it gives or changes a fact of which there is only one, or gives one whose absence a rule of the game
     * tests in the same phase. So no rule of the game acts on what the layer is about to change.
     */
    private boolean overrules(CompiledRule rule) {
        return Amendment.isInLayer(rule.drl().place())
                && (singleTypes()
                                .anyMatch(type -> rule.consequenceWords().has(type.name())
                                        || (rule.drl().needs().contains(type.name())
                                                && rule.drl().changesFields()))
                        || code.rules().stream()
                                .map(CompiledRule::drl)
                                .filter(own -> own.phase() == rule.drl().phase() && !Amendment.isInLayer(own.place()))
                                .flatMap(own -> own.patterns().stream())
                                .anyMatch(pattern -> pattern.role() == DrlRule.Match.Role.ABSENT
                                        && code.declarations()
                                                .type(pattern.type())
                                                .isPresent()
                                        && rule.consequenceWords().has(pattern.type())));
    }

    private Stream<DrlType> singleTypes() {
        return code.declarations().types().stream()
                .filter(type -> type.annotations().has("one"));
    }

    Set<Class<?>> singleClasses() {
        return singleTypes().<Class<?>>map(code.types()::classOf).collect(Collectors.toUnmodifiableSet());
    }

    List<CompiledRule> rules() {
        return rules;
    }

    boolean drawsOnCharts() {
        return mayExist("Row");
    }

    /** False if each rule that adds to a number to beat matches only inputs, options, entries of lists and the world. */
    boolean numberMayReadSheets() {
        Declarations declarations = code.declarations();
        Predicate<String> given = name -> name.equals("World")
                || declarations.isSubtype(name, "Entry")
                || declarations.types().stream()
                        .filter(type -> Stream.of("action", "options", "world").anyMatch(type.annotations()::has))
                        .anyMatch(type -> declarations.isSubtype(type.name(), name));
        return rules.stream()
                .filter(rule -> Stream.of("against", "under", "versus").anyMatch(rule.consequenceWords()::has))
                .flatMap(rule -> rule.drl().patterns().stream())
                .anyMatch(pattern -> !given.test(pattern.type()));
    }

    /** What the layers change that may decide a ruling without any of their rules firing. */
    List<Amendment> amendments(List<Layer> layers) {
        Stream<Amendment> options = layers.stream()
                .flatMap(layer -> layer.options()
                        .propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(this::readsOption)
                        .flatMap(option -> Amendment.at(layer.optionsPlace(), "option", option)));
        Stream<Amendment> removals = code.removals().stream()
                .filter(removal -> mayFire(removal.removed()))
                .flatMap(removal -> Amendment.at(
                        removal.by().place(),
                        removal.by().off() ? "off" : "replaced",
                        removal.removed().drl().name()));
        return Stream.concat(options, removals).toList();
    }

    private boolean readsOption(String option) {
        Declarations declarations = code.declarations();
        return declarations.types().stream()
                .filter(type -> type.annotations().has("options"))
                .anyMatch(type -> rules.stream().anyMatch(rule -> rule.accesses(type, option, declarations)));
    }

    private boolean addInsertsIfReachable(CompiledRule rule) {
        boolean mayFire = mayFire(rule);
        if (mayFire) {
            rule.consequenceWords().all().forEach(this::addPossibleType);
            if (rule.consequenceWords().has("RollDie")) {
                ROLL.matcher(rule.drl().consequence())
                        .results()
                        .forEach(roll -> possibleRolls.add(requireNonNullElse(roll.group(1), ANY_ROLL)));
                if (code.declarations().calledFrom(rule.drl().consequence()).stream()
                        .anyMatch(function -> function.text().contains("RollDie"))) {
                    possibleRolls.add(ANY_ROLL);
                }
            }
        }
        return mayFire;
    }

    private boolean mayFire(CompiledRule rule) {
        if (!onlyFor.isEmpty()
                && rule.drl().patterns().stream().noneMatch(pattern -> onlyFor.contains(pattern.type()))) {
            return false;
        }
        for (String type : rule.drl().needs()) {
            if (!mayExist(type)) {
                return false;
            }
        }
        return possibleRolls.contains(ANY_ROLL)
                || rule.drl().patterns().stream()
                        .filter(pattern -> pattern.role() == DrlRule.Match.Role.NEEDED
                                && pattern.type().equals("Roll"))
                        .map(pattern -> pattern.equalTo().get("name"))
                        .allMatch(name -> name == null || possibleRolls.contains(name));
    }

    private boolean mayExist(String type) {
        return possibleTypes.contains(type)
                || switch (type) {
                    case "Row", "Landing" ->
                        possibleTypes.contains("RollOnChart") || possibleTypes.contains("ReadChart");
                    case "Roll", "Check" -> possibleTypes.contains("RollDie");
                    case "CheckOf" ->
                        possibleTypes.contains("RollDie")
                                && code.declarations().type(type).isEmpty();
                    case "Answer" -> possibleTypes.contains("Question");
                    default -> code.declarations().type(type).isEmpty();
                };
    }

    /** A fact brings its supertypes with it, and whatever its fields hold might be inserted too. */
    private void addPossibleType(String word) {
        if (possibleTypes.add(word)) {
            if (word.equals("RollOnChart") || word.equals("ReadChart")) {
                code.declarations().types().stream()
                        .filter(type -> type.annotations().has("chart"))
                        .forEach(type -> addPossibleType(type.name()));
            }
            code.declarations().type(word).ifPresent(type -> {
                addPossibleType(requireNonNullElse(type.parent(), word));
                type.fields()
                        .forEach(field -> Stream.of(StringUtils.split(field.type(), "<> "))
                                .forEach(this::addPossibleType));
            });
        }
    }
}
