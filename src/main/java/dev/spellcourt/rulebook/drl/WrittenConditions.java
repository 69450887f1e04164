package dev.spellcourt.rulebook.drl;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Splits the {@code when} part of a rule into its conditions, as they were written. */
public final class WrittenConditions {
    private static final Pattern TOKEN = Pattern.compile(Words.TEXT_OR_COMMENT + "|[\\w$]++|\\|\\||&&|\\S");
    private static final Set<String> JOINING = Set.of("or", "from", "||", ".", ":");
    private static final Set<String> LEADING = Set.of("not", "exists");
    private static final Pattern PATTERN =
            Pattern.compile("(?s)(?:(not|exists)\\s++)?(?:(\\$?\\w++)\\s*+:\\s*+)?(\\p{Lu}\\w*+)\\s*+\\((.*)\\)");

    /** @param linesDown from the rule's first line */
    public record Condition(
            String text, int linesDown, @Nullable Simple pattern) {}

    /** One pattern, perhaps under a {@code not}. */
    public record Simple(boolean negated, @Nullable String variable, String type, List<String> constraints) {}

    private WrittenConditions() {}

    public static List<Condition> of(DrlRule rule) {
        List<Condition> conditions = new ArrayList<>();
        List<MatchResult> open = new ArrayList<>();
        int depth = 0;
        boolean inWhen = false;
        for (MatchResult token : TOKEN.matcher(rule.text())
                .results()
                .filter(found -> !found.group().matches("(?s)/[/*].*"))
                .toList()) {
            String word = token.group();
            if (depth == 0 && endsCondition(open, word)) {
                conditions.add(condition(rule.text(), open));
                open.clear();
            }
            if (depth == 0 && inWhen && word.equals("then")) {
                break;
            } else if (inWhen && (!open.isEmpty() || !word.matches("and|&&|;"))) {
                open.add(token);
            }
            inWhen |= depth == 0 && word.equals("when");
            depth += word.equals("(") ? 1 : word.equals(")") ? -1 : 0;
        }
        return conditions;
    }

    private static boolean endsCondition(List<MatchResult> open, String next) {
        String last = open.isEmpty() ? "" : open.get(open.size() - 1).group();
        // After an "or", an "and" binds more tightly, and so belongs to the same condition.
        boolean joins = JOINING.contains(next)
                || (next.matches("and|&&")
                        && open.stream().anyMatch(token -> token.group().equals("or")));
        return open.stream().anyMatch(token -> token.group().equals(")"))
                && !joins
                && !JOINING.contains(last)
                && !LEADING.contains(last)
                && !last.matches("and|&&")
                && (last.equals(")") || !next.equals("("));
    }

    private static Condition condition(String rule, List<MatchResult> tokens) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < tokens.size(); i++) {
            text.append(i > 0 && tokens.get(i - 1).end() < tokens.get(i).start() ? " " : "")
                    .append(tokens.get(i).group());
        }
        Matcher pattern = PATTERN.matcher(text);
        List<String> constraints = pattern.matches() ? Words.splitAtCommas(pattern.group(4)) : List.of();
        // The brackets must be one pair, which they are if the constraints reach to the last.
        boolean simple = pattern.matches()
                && StringUtils.deleteWhitespace(String.join(",", constraints))
                        .equals(StringUtils.deleteWhitespace(pattern.group(4)));
        return new Condition(
                text.toString(),
                StringUtils.countMatches(rule.substring(0, tokens.get(0).start()), '\n'),
                simple
                        ? new Simple("not".equals(pattern.group(1)), pattern.group(2), pattern.group(3), constraints)
                        : null);
    }
}
