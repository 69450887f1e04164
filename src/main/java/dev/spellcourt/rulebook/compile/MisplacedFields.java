package dev.spellcourt.rulebook.compile;

import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Vocabulary;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds a field that a rule asks of the wrong type, and says which type has it. */
record MisplacedFields(Declarations declarations) {
    /** The groups are the variable, the type and the constraints. */
    private static final Pattern PATTERN = Pattern.compile(
            "(?:(\\$\\w++)\\s*+:\\s*+)?(?<![\\w.$]|new )(\\p{Lu}\\w*+)\\s*+\\(((?:[^()]++|\\([^()]*+\\))*+)\\)");

    private static final Pattern FIELD = Pattern.compile("(?<![\\w.$])\\p{Ll}\\w*+(?!\\s*+[(:])");
    private static final Pattern TEXT = Pattern.compile(Words.TEXT_OR_COMMENT);

    Optional<Fault> in(SourceLine start, String rule) {
        String code = TEXT.matcher(rule).replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
        return PATTERN.matcher(code)
                .results()
                .filter(pattern -> !fieldsOf(pattern.group(2)).isEmpty())
                .flatMap(pattern -> {
                    Stream<MatchResult> asked = FIELD.matcher(code)
                            .region(pattern.start(3), pattern.end(3))
                            .useTransparentBounds(true)
                            .results();
                    Stream<MatchResult> read = Stream.ofNullable(pattern.group(1))
                            .flatMap(variable -> Pattern.compile(
                                            "(?<=" + Pattern.quote(variable) + "\\.)\\w++(?!\\s*+\\()")
                                    .matcher(code)
                                    .results());
                    return Stream.concat(asked, read)
                            .flatMap(field -> fault(
                                    start.down(StringUtils.countMatches(code.substring(0, field.start()), '\n')),
                                    pattern.group(2),
                                    field.group())
                                    .stream());
                })
                .findFirst();
    }

    private Optional<Fault> fault(SourceLine place, String type, String field) {
        if (fieldsOf(type).contains(field)) {
            return Optional.empty();
        } else if (field.equals("effects") && declarations.isSubtype(type, "Sheet")) {
            return Optional.of(place.fault(
                    "Effects are facts of their own.", "Write Effect( onActor ), or Effect( bearer == $person )."));
        }
        // A sheet first: that is where most such fields are.
        List<String> owners = Stream.concat(
                        declarations.types().stream()
                                .filter(other -> other.fields().stream()
                                        .anyMatch(own -> own.name().equals(field)))
                                .map(DrlType::name),
                        Stream.of("Sheet", "Check", "Roll", "Row", "Effect", "World")
                                .filter(builtIn -> fieldsOf(builtIn).contains(field)))
                .sorted(Comparator.comparing(owner -> !declarations.isSubtype(owner, "Sheet")))
                .limit(4)
                .toList();
        return owners.stream()
                .findFirst()
                .map(owner -> place.fault(
                        "%s has no field \"%s\".".formatted(type, field),
                        "It belongs to %s. Give that a condition of its own: %s( %s%s … )"
                                .formatted(
                                        String.join(" and ", owners),
                                        owner,
                                        declarations.isSubtype(owner, "Sheet") ? "actor, " : "",
                                        field)));
    }

    /** Empty for a name that is no type. */
    private Set<String> fieldsOf(String type) {
        Optional<DrlType> declared = declarations.type(type);
        if (declared.isEmpty()) {
            return Stream.ofNullable(Vocabulary.TYPES.get(type))
                    .flatMap(builtIn -> new PropertyTable(builtIn).names().stream())
                    .collect(Collectors.toSet());
        }
        Set<String> fields = new HashSet<>(Set.of("this"));
        declared.get().fields().forEach(field -> fields.add(field.name()));
        Optional.ofNullable(declared.get().parent()).ifPresent(parent -> fields.addAll(fieldsOf(parent)));
        return fields;
    }
}
