package dev.spellcourt.rulebook.guard;

import dev.spellcourt.rulebook.source.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The members that compiled code may use, from {@code allowed.txt}. */
public final class Allowed {
    public static final Allowed IN_RULES = new Allowed("[rules]");
    static final Allowed IN_SCAFFOLDING = new Allowed("[scaffolding]");

    private final Map<String, List<String>> membersByClass = new HashMap<>();

    private Allowed(String section) {
        Resources.text("/allowed.txt")
                .lines()
                .dropWhile(line -> !line.equals(section))
                .skip(1)
                .takeWhile(line -> !line.startsWith("["))
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> List.of(line.split(" ")))
                .forEach(words -> membersByClass.put(words.get(0), words.subList(1, words.size())));
    }

    /** Whether a designer may name the class in full. */
    public boolean hasClass(String name) {
        return !name.startsWith("org.drools") && membersByClass.containsKey(name);
    }

    boolean has(String owner, String member, String descriptor) {
        return !member.equals("getClass")
                && membersByClass.entrySet().stream()
                        .filter(entry -> matches(entry.getKey(), owner))
                        .flatMap(entry -> entry.getValue().stream())
                        .anyMatch(allowed -> allowed.contains("(")
                                ? (member + descriptor).startsWith(allowed)
                                : matches(allowed, member));
    }

    private static boolean matches(String pattern, String name) {
        return pattern.endsWith("*") ? name.startsWith(StringUtils.chop(pattern)) : pattern.equals(name);
    }
}
