package dev.spellcourt.rulebook.compile;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Writes random rules over a few small types. Most sets of them come to an end, since {@code left} only falls. */
final class RandomRules {
    static final List<String> TYPES = List.of("Red", "Green", "Blue");
    static final List<String> PHASES = List.of("prepare", "resolve", "apply");
    static final int VALUES = 4;
    static final String DECLARATIONS = TYPES.stream()
            .map("declare %s id : int n : int m : int left : int items : List<Integer> end\n"::formatted)
            .collect(joining());

    private final Random random;
    /** The numbers that the rule being written has bound so far. */
    private final List<String> numbers = new ArrayList<>();

    private int variables;

    RandomRules(Random random) {
        this.random = random;
    }

    /** Its first statement inserts a Note that tells which facts it fired for. */
    String rule(String name) {
        numbers.clear();
        variables = 0;
        boolean hasSubject = random.nextInt(5) > 0;
        String type = type();
        List<String> conditions = new ArrayList<>();
        if (hasSubject) {
            conditions.add(subject(type));
            numbers.add("$n");
        }
        for (int more = random.nextInt(3) + (hasSubject ? 0 : 1); more > 0; more--) {
            conditions.add(condition());
        }
        String seen = numbers.stream().map(number -> " + \" \" + " + number).collect(joining());
        return "rule \"%s\" %s\nwhen\n%s\nthen\ninsert( new Note( \"%1$s\"%s ) );\n%s\nend\n"
                .formatted(
                        name,
                        attributes(),
                        String.join("\n", conditions),
                        (hasSubject ? " + \" #\" + $it.getId()" : "") + seen,
                        hasSubject ? change() : "");
    }

    private String attributes() {
        return (random.nextInt(4) > 0 ? "@phase(" + pick(PHASES) + ")" : "")
                + sometimes(" salience " + (random.nextInt(3) - 1))
                + sometimes(" no-loop true")
                + sometimes(sometimes(" lock-on-active true"))
                + sometimes(" activation-group \"" + pick(List.of("one", "two", "three")) + "\"");
    }

    private String subject(String type) {
        return "$it : %s( left > 0, $n : n%s )".formatted(type, random.nextBoolean() ? ", " + constraint() : "");
    }

    private String condition() {
        String type = type();
        String variable = "$v" + variables++;
        return switch (random.nextInt(13)) {
            case 0 -> "not " + pattern();
            case 1 -> "exists " + pattern();
            case 2 -> pick(List.of("not", "exists")) + "( " + pattern() + " and " + pattern() + " )";
            case 3 -> "forall( " + pattern() + " )";
            case 4 -> "forall( %s( %s : m ) %s( n == %2$s ) )".formatted(type, variable, type());
            case 5 ->
                "forall( %s : %s( %s ) %2$s( this == %1$s, %s ) )"
                        .formatted(variable, type, constraint(), constraint());
            // A bare "or" fires once here, and once for each side in Drools.
            case 6 -> "exists( " + pattern() + " or " + pick(List.of("", "not ")) + pattern() + " )";
            case 7 ->
                binding(
                        variable,
                        "accumulate( %s( %s, %sm : m ); %3$s : %s( %3$sm ) )"
                                .formatted(type, constraint(), variable, pick(List.of("sum", "count", "min", "max"))));
            case 8 -> "Number( intValue > 1 ) from accumulate( %s, count( 1 ) )".formatted(pattern());
            case 9 ->
                binding(
                        variable,
                        "%s( %s, %ss : items ) ( %3$s : Integer( this > 0 ) from %3$ss )"
                                .formatted(type, constraint(), variable));
            case 10 -> "not( %s( %ss : items ) and Integer( this == 3 ) from %2$ss )".formatted(type, variable);
            default -> binding(variable, "%s( %s, %s : m )".formatted(type, constraint(), variable));
        };
    }

    private String binding(String variable, String condition) {
        numbers.add(variable);
        return condition;
    }

    private String pattern() {
        return type() + "( " + constraint() + sometimes(", " + constraint()) + " )";
    }

    private String constraint() {
        return pick(List.of("n", "m"))
                + pick(List.of(" == ", " == ", " != ", " < ", " >= "))
                + (numbers.contains("$n") && random.nextBoolean() ? "$n" : value());
    }

    private String change() {
        String modify = "modify( $it ) { setLeft( $it.getLeft() - 1 ), set%s( ( $n + %s ) %% %d ) }"
                .formatted(pick(List.of("N", "M")), value(), VALUES);
        String insert = "insert( new %s( $it.getId() + 100, %s, $n, $it.getLeft() - 1, $it.getItems() ) );"
                .formatted(type(), value());
        return pick(List.of("", modify, modify, insert, "delete( $it );", "delete( $it ); " + insert, insert + modify));
    }

    private String type() {
        return pick(TYPES);
    }

    private String value() {
        return String.valueOf(random.nextInt(VALUES));
    }

    private String sometimes(String text) {
        return random.nextInt(4) == 0 ? text : "";
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
