package dev.spellcourt.rulebook.drl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The identifiers in a piece of DRL: a cheap over-estimate of the names that it uses. */
public record Words(Set<String> all) {
    public static final String TEXT_OR_COMMENT =
            "//[^\\n]*+|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final Pattern TOKEN = Pattern.compile(TEXT_OR_COMMENT + "|(?<word>[\\p{L}_$][\\p{L}\\d_$]*+)");

    private static final Pattern SIGN = Pattern.compile(TEXT_OR_COMMENT + "|[()\\[\\]{},]");

    private static final Pattern LOGIC =
            Pattern.compile(TEXT_OR_COMMENT + "|(?<![\\w$.])(?:\\p{Lu}\\w*+\\s*+\\(|(?:or|and)(?=\\s))|[()]");

    public static Words in(String drl) {
        Set<String> words = new LinkedHashSet<>();
        Matcher token = TOKEN.matcher(drl);
        while (token.find()) {
            if (token.group("word") != null) {
                words.add(token.group("word"));
            }
        }
        return new Words(words);
    }

    public boolean has(String word) {
        return all.contains(word);
    }

    /** Whether a field is named, plainly or through an accessor. */
    public boolean hasField(String field) {
        String capital = Character.toUpperCase(field.charAt(0)) + field.substring(1);
        return has(field) || has("get" + capital) || has("is" + capital) || has("set" + capital);
    }

    /** Splits at the commas that no bracket or text encloses, and stops at a bracket that closes nothing. */
    public static List<String> splitAtCommas(String drl) {
        List<String> parts = new ArrayList<>();
        Matcher sign = SIGN.matcher(drl + ")");
        int start = 0;
        for (int depth = 0; depth >= 0 && sign.find(); ) {
            depth += sign.group().matches("[(\\[{]") ? 1 : sign.group().matches("[)\\]}]") ? -1 : 0;
            if (depth < 0 || (depth == 0 && sign.group().equals(","))) {
                parts.add(drl.substring(start, sign.start()).strip());
                start = sign.end();
            }
        }
        return parts.equals(List.of("")) ? List.of() : parts;
    }

    /** Within a pattern's brackets, DRL takes only the signs for "or" and "and". The text keeps its length. */
    static String withLogicAsSigns(String drl) {
        Deque<Boolean> inPattern = new ArrayDeque<>(List.of(false));
        return LOGIC.matcher(drl).replaceAll(found -> {
            String token = found.group();
            boolean inside = inPattern.element();
            if (token.endsWith("(")) {
                inPattern.push(inside || Character.isUpperCase(token.charAt(0)));
            } else if (token.equals(")") && inPattern.size() > 1) {
                inPattern.pop();
            }
            return inside && token.equals("or") ? "||" : inside && token.equals("and") ? "&& " : "$0";
        });
    }
}
