package dev.spellcourt.rulebook.guard;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compiled rules use something that is not {@link Allowed}. */
public final class Forbidden extends RuntimeException {
    public static final String HINT =
            "Rules may use facts, their own functions, Math, and simple methods of text such as startsWith. Join text with +, and insert facts instead of building lists.";
    private static final long serialVersionUID = 1;

    private final String[] patterns;

    /** The patterns match how it may look in DRL, the most specific first. */
    Forbidden(String what, String... patterns) {
        super(what + " is not allowed in rules.", null, false, false);
        this.patterns = patterns;
    }

    /** The index of the line that it most likely stands on. */
    public int lineIn(List<String> lines) {
        return Stream.of(patterns)
                .map(Pattern::compile)
                .flatMapToInt(sign -> IntStream.range(0, lines.size())
                        .filter(i -> sign.matcher(lines.get(i).replaceAll("\"[^\"]*\"|//.*", ""))
                                .find()))
                .findFirst()
                .orElse(0);
    }
}
