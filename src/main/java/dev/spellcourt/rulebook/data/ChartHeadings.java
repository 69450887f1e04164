package dev.spellcourt.rulebook.data;

import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * What the headings of a chart stand for, be they ours or a book's.
 *
 * @param declared the columns that the rules declare
 * @param matches what the user says that a heading stands for, by its key
 */
public record ChartHeadings(DiceSet dice, Set<String> declared, Map<String, String> matches) {
    public static final String THEN = "then";
    public static final String SECRET = "secret";
    static final String WEIGHT = "weight";

    /** The columns that any chart may have. */
    public static final List<String> OWN = List.of("from", "to", "key", "text", THEN, SECRET, WEIGHT, Edits.COLUMN);

    private static final Set<String> FOR_FROM = Set.of(
            "roll",
            "rolls",
            "ref",
            "range",
            "die",
            "dice",
            "dieroll",
            "diceroll",
            "total",
            "#",
            "no",
            "nr",
            "number",
            "%",
            "min",
            "low",
            "floor",
            "dr");
    private static final Set<String> FOR_TO = Set.of("max", "high", "ceiling");
    private static final Set<String> FOR_TEXT =
            Set.of("result", "results", "effect", "effects", "description", "outcome", "event", "entry", "name");
    private static final Set<String> FOR_WEIGHT = Set.of("chance", "probability", "odds");
    private static final Pattern FOR_GM = Pattern.compile(
            "(?i)^(?:for )?(?:the )?(?:game ?master|referee|keeper|judge|secret|hidden|spoiler)|\\b[gd]m(?:s|notes?|only)?\\b");
    private static final Pattern AROUND_A_DIE =
            Pattern.compile("(?i)\\b(?:roll|dice|die|result|total|an?)\\b|[():`\\[\\]]");

    /** Whether a heading says that players are not to read its column. */
    public static boolean isForGm(String heading) {
        return FOR_GM.matcher(heading).find();
    }

    /** How much a row looks like a header; 0 for not at all. */
    public int score(List<String> cells) {
        List<String> filled =
                cells.stream().filter(cell -> !cell.isEmpty()).limit(50).toList();
        if (filled.isEmpty() || !Range.parse(filled.get(0)).isEmpty()) {
            return 0;
        }
        int points = dieIn(filled.get(0)).isPresent() ? 2 : 0;
        for (String cell : filled) {
            String key = keyOf(cell);
            points += OWN.contains(key) ? 2 : FOR_FROM.contains(key) || FOR_TEXT.contains(key) ? 1 : 0;
        }
        return points;
    }

    private String keyOf(String heading) {
        return matches.getOrDefault(Spreadsheet.key(heading), StringUtils.stripEnd(Spreadsheet.key(heading), ".:"));
    }

    /** Such as {@code 2d6}, or {@code Roll (d20)}. */
    public Optional<Notation> dieIn(String heading) {
        return heading.length() > Text.SHORT.maxLength()
                ? Optional.empty()
                : dice.find(heading)
                        .or(() -> dice.find(
                                AROUND_A_DIE.matcher(heading).replaceAll(" ").strip()));
    }

    /**
     * The column of each heading. Several may be "text".
     *
     * @param numbered whether the first column holds ranges
     */
    List<String> columnsOf(List<String> headings, boolean numbered) {
        List<String> columns =
                new ArrayList<>(headings.stream().map(this::keyOf).toList());
        boolean ours = columns.contains("from");
        if (!ours) {
            markNumbers(headings, columns, numbered);
        }
        if (!columns.contains("key")) {
            markSecretsAndWeights(headings, columns);
        }
        // In a file that edits rows by key, "effect" is the declared column.
        boolean edits = columns.contains("key") && (ours || !columns.contains("from"));
        if (!columns.contains("text") && (!edits || ours)) {
            markTexts(headings, columns, edits);
        }
        if (!columns.contains("text") && !edits) {
            IntStream.range(0, columns.size())
                    .filter(i -> isUnknown(columns.get(i)))
                    .findFirst()
                    .ifPresent(i -> columns.set(i, "text"));
        }
        return columns;
    }

    private void markNumbers(List<String> headings, List<String> columns, boolean numbered) {
        // Beside keys, a later column of such a name is one for the rules.
        IntStream.range(0, columns.contains("key") ? columns.indexOf("key") : columns.size())
                .filter(i -> !isMatched(headings.get(i))
                        && (dieIn(headings.get(i)).isPresent()
                                || FOR_FROM.contains(columns.get(i))
                                || (i == 0 && numbered && !OWN.contains(columns.get(0)))))
                .findFirst()
                .ifPresent(i -> columns.set(i, "from"));
        columns.replaceAll(column -> FOR_TO.contains(column) && columns.contains("from") ? "to" : column);
    }

    private void markSecretsAndWeights(List<String> headings, List<String> columns) {
        for (int i = 0; i < columns.size(); i++) {
            if (isUnknown(columns.get(i)) && isForGm(headings.get(i))) {
                columns.set(i, SECRET);
            } else if (isUnknown(columns.get(i)) && FOR_WEIGHT.contains(columns.get(i)) && !columns.contains("from")) {
                columns.set(i, WEIGHT);
            }
        }
    }

    private void markTexts(List<String> headings, List<String> columns, boolean edits) {
        boolean worded = columns.stream().anyMatch(column -> FOR_TEXT.contains(column) && !declared.contains(column));
        for (int i = 0; i < columns.size(); i++) {
            boolean meantAsDeclared = declared.contains(columns.get(i))
                    && (edits
                            || isMatched(headings.get(i))
                            || (worded && headings.get(i).equals(columns.get(i))));
            if (FOR_TEXT.contains(columns.get(i)) && !meantAsDeclared) {
                columns.set(i, "text");
            }
        }
    }

    private boolean isMatched(String heading) {
        return matches.containsKey(Spreadsheet.key(heading));
    }

    boolean isUnknown(String column) {
        return !column.isEmpty() && !column.equals("-") && !OWN.contains(column) && !declared.contains(column);
    }
}
