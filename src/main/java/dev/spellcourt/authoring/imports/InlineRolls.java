package dev.spellcourt.authoring.imports;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.schema.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Turns the markup of virtual tabletops into a row's text: rolls become dice in braces, and links their labels. */
final class InlineRolls {
    private static final String LABEL = "(?:\\{([^{}]{0,300}+)})?";
    private static final String IN_BRACKETS = "(?:[^\\[\\]]|\\[[^\\[\\]]{0,200}+]){0,300}+";

    /** The groups are a roll, the kind and the target of a link, and the label of either. */
    private static final Pattern MARKUP = Pattern.compile(
            "(?:\\[\\[(" + IN_BRACKETS + ")]]|[@&]([A-Za-z]{2,30}+)\\[(" + IN_BRACKETS + ")])" + LABEL + "|[{}]");

    private static final Pattern TABLE_ROLL = Pattern.compile("(?i) *+(\\d{0,2}+)t\\[(.+)] *+");
    private static final Pattern FLAVOR = Pattern.compile("\\[([^\\[\\]]*+)]");
    private static final Pattern SETTING =
            Pattern.compile("(?i)\\b(?:(?:average|format|extended|apply)(?:=\\w++)?|(?!dc)[a-z]++[=:])");
    private static final Set<String> PLAIN_ROLLS = Set.of("", "r", "roll", "pr", "publicroll");
    private static final Set<String> PRIVATE_ROLLS =
            Set.of("gmr", "gmroll", "br", "broll", "blindroll", "sr", "selfroll");

    private final DiceSet dice;
    private final Consumer<String> unrolled;
    private final List<String> tables = new ArrayList<>();

    /** @param unrolled hears of each roll that stays as text */
    InlineRolls(DiceSet dice, Consumer<String> unrolled) {
        this.dice = dice;
        this.unrolled = unrolled;
    }

    static InlineRolls noting(ChartBuilder chart, int item, DiceSet dice) {
        return new InlineRolls(
                dice,
                roll -> chart.note(
                        item,
                        "The roll \"%s\" cannot be made here, and is read out as text."
                                .formatted(BadInput.shorten(roll)),
                        "Plain dice, such as 2d6+1, are rolled."));
    }

    /** The tables that the texts so far roll on, as the column "then" takes them. */
    List<String> tables() {
        return tables;
    }

    /** A name for the column "then", in which commas and semicolons part the charts. */
    static String asChart(String name, int times) {
        return name.replaceAll("[,;]", "") + (times > 1 ? " x" + Math.min(times, 99) : "");
    }

    /** Other braces become brackets, since ours would take them for blanks. */
    String text(String marked) {
        return MARKUP.matcher(marked)
                .replaceAll(found -> Matcher.quoteReplacement(replaced(found)))
                .strip();
    }

    private String replaced(MatchResult found) {
        String label = found.group(4);
        if (found.group(1) != null) {
            return roll(found.group(1), label);
        } else if (found.group(2) == null) {
            return found.group().equals("{") ? "(" : ")";
        }
        String kind = found.group(2);
        String target = found.group(3);
        if (kind.equalsIgnoreCase("Damage")) {
            return roll(StringUtils.substringBefore(target, '|'), label);
        } else if (label != null) {
            return label;
        }
        // Without a label, a link by id has no name in the file.
        return target.matches("(?:\\S+\\.)?\\w{16}(?: .*)?")
                ? "(a link)"
                : words(StringUtils.defaultIfEmpty(
                        kind.matches("UUID|Compendium") ? StringUtils.substringAfterLast(target, '.') : "", target));
    }

    private static String words(String settings) {
        return StringUtils.normalizeSpace(
                SETTING.matcher(settings).replaceAll(" ").replaceAll("[|=:{}\"]", " "));
    }

    private String roll(String inside, @Nullable String label) {
        Matcher table = TABLE_ROLL.matcher(inside);
        if (table.matches()) {
            tables.add(asChart(table.group(2), NumberUtils.toInt(table.group(1), 1)));
            return "(roll on " + table.group(2) + ")";
        }
        String command = inside.startsWith("/")
                ? StringUtils.substringBefore(inside, ' ').substring(1).toLowerCase(Locale.ROOT)
                : "";
        String rest = StringUtils.substringBefore(
                inside.startsWith("/") ? StringUtils.substringAfter(inside, ' ') : inside, '#');
        String flavors = FLAVOR.matcher(rest)
                .results()
                .map(flavor -> " " + flavor.group(1))
                .collect(joining());
        List<String> words = List.of(StringUtils.split(
                SETTING.matcher(FLAVOR.matcher(rest).replaceAll("")).replaceAll(" ")));
        int length = PRIVATE_ROLLS.contains(command) ? 0 : formulaLength(words);
        if (length == 0) {
            String plain = words(String.join(" ", words)
                    + flavors
                    + (PLAIN_ROLLS.contains(command) || PRIVATE_ROLLS.contains(command) ? "" : " " + command));
            if (DiceSet.looksLikeDice(rest) || rest.contains("@")) {
                unrolled.accept(rest.strip());
            }
            return requireNonNullElse(label, plain);
        }
        String formula = String.join(" ", words.subList(0, length));
        String blank = "{" + formula + "}";
        if (label == null) {
            return (blank + " " + words(String.join(" ", words.subList(length, words.size())) + flavors)).strip();
        }
        return label.contains(formula) ? Strings.CS.replaceOnce(label, formula, blank) : label + " (" + blank + ")";
    }

    /** How many of the words make dice; none if what follows them goes on with the sum. */
    private int formulaLength(List<String> words) {
        for (int length = Math.min(words.size(), 20); length > 0; length--) {
            if (dice.find(String.join(" ", words.subList(0, length))).isPresent()) {
                return length < words.size()
                                && StringUtils.containsAny(words.get(length).substring(0, 1), "+-*/")
                        ? 0
                        : length;
            }
        }
        return 0;
    }
}
