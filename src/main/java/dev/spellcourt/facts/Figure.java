package dev.spellcourt.facts;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A printed quantity such as {@code 10 m}, {@code 1/2 m r} or {@code 1 O* or 1 m r}. Each number in it scales, unless
 * a star follows it.
 */
public record Figure(String text) {
    private static final String NUMBER =
            "(?:(?<whole>\\d++) )?(?<over>\\d++)/(?<under>[1-9]\\d*+)|(?<plain>\\d*+\\.\\d++|\\d++)";
    private static final String STAR_BEFORE_THE_NEXT_FIGURE = "(?:(?!\\b(?:or|and)\\b)[^\\d,*])*+\\*";
    private static final Pattern SCALING = Pattern.compile(
            "(?<![\\p{L}\\d.])(?<!\\d/)(?>" + NUMBER + ")(?!\\p{No}|" + STAR_BEFORE_THE_NEXT_FIGURE + ")");

    private static final Pattern OR = Pattern.compile("\\bor\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern COUNTED = Pattern.compile("(?<![\\d./,])(\\d{1,6}+)[ *]*+(\\p{L}++)");

    /** 1,500 is a different number in different countries. */
    private static final Pattern AMBIGUOUS =
            Pattern.compile("\\d,\\d|\\d[ '’]\\d{3}(?!\\d)|(?<![\\d.])[1-9]\\d{0,2}\\.\\d{3}(?!\\d)");

    private static final String MONTH =
            "(?:jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|märz?|mrz|apr(?:il)?|ma[yi]|jun[ei]?|jul[yi]?|aug(?:ust)?|sep(?:t|tember)?|o[ck]t(?:ober)?|(?:nov|de[cz])(?:ember)?)\\.?";

    private static final Pattern DATE = Pattern.compile(
            "(?i)\\d{1,2}[-./ ]{1,2}%1$s(?:[-./ ]\\d{2,4})?|%1$s[-./ ]\\d{1,4}|\\d{1,4}([-./])\\d{1,2}\\1\\d{1,4}(?:[ T][\\d:]++)?"
                    .formatted(MONTH));

    public Figure {
        text = text.strip();
    }

    public boolean isScalable() {
        return SCALING.matcher(text).find() && !isAmbiguous(text);
    }

    public static boolean isAmbiguous(String text) {
        return AMBIGUOUS.matcher(text).find() || looksLikeDate(text);
    }

    /** As a spreadsheet makes of 1/2 or 2-3. */
    public static boolean looksLikeDate(String text) {
        return DATE.matcher(text).matches();
    }

    /** Whether it says nothing: lists print a dash for that. */
    public boolean isBlank() {
        return text.chars().noneMatch(Character::isLetterOrDigit);
    }

    /** Whether the figure is just this word, such as {@code "touch"}. */
    public boolean is(String word) {
        return Names.same(text, word);
    }

    /**
     * How many it counts of the things with these names, such as 2 for "2 C or 1 O". A name of several letters also stands for
     * each word that starts with it. The largest int if some alternative counts none of them.
     */
    public int count(String... things) {
        int most = 0;
        for (String alternative : OR.split(text)) {
            most = Math.max(
                    most,
                    COUNTED.matcher(alternative)
                            .results()
                            .filter(found -> Stream.of(things)
                                    .anyMatch(thing -> thing.length() == 1
                                            ? found.group(2).equalsIgnoreCase(thing)
                                            : Names.key(found.group(2)).startsWith(Names.key(thing))))
                            .map(found -> Integer.parseInt(found.group(1)))
                            .reduce(Integer::sum)
                            .orElse(Integer.MAX_VALUE));
        }
        return most;
    }

    public Figure times(int factor) {
        if (factor == 1 || isAmbiguous(text)) {
            return this;
        }
        Matcher number = SCALING.matcher(text);
        StringBuilder scaled = new StringBuilder();
        while (number.find()) {
            number.appendReplacement(scaled, scale(number, factor));
        }
        return new Figure(number.appendTail(scaled).toString());
    }

    private static String scale(Matcher number, int factor) {
        if (number.group("plain") != null) {
            return print(new BigDecimal(number.group("plain")).multiply(BigDecimal.valueOf(factor)));
        }
        BigInteger under = new BigInteger(number.group("under"));
        BigInteger over = new BigInteger(requireNonNullElse(number.group("whole"), "0"))
                .multiply(under)
                .add(new BigInteger(number.group("over")))
                .multiply(BigInteger.valueOf(factor));
        BigInteger[] hundredths = over.multiply(BigInteger.valueOf(100)).divideAndRemainder(under);
        if (hundredths[1].signum() == 0) {
            return print(new BigDecimal(hundredths[0], 2));
        }
        BigInteger common = over.gcd(under);
        return over.divide(common) + "/" + under.divide(common);
    }

    static String print(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    @Override
    public String toString() {
        return text;
    }
}
