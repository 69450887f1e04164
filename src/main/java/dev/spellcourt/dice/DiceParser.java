package dev.spellcourt.dice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.dice.DiceExpression.Arithmetic;
import dev.spellcourt.dice.DiceExpression.Constant;
import dev.spellcourt.dice.DiceExpression.Group;
import dev.spellcourt.dice.DiceExpression.Hits;
import dev.spellcourt.dice.DiceExpression.Keep;
import dev.spellcourt.dice.DiceExpression.Pool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Reads dice notation, in any letter case and with any spaces.
 *
 * <pre>
 * sum      = product { ("+" | "-") product }
 * product  = factor { "*" factor | "/" number }
 * factor   = { "+" | "-" } ( "(" sum ")" | ("max" | "min") "(" sums ")" | "{" sums "}" [keep] | [number] die {modifier} | number ) [label]
 * die      = name | "d" (number | "%" | "F")
 * modifier = keep | "!" | "x" | "r" test | ["cs"] test
 * keep     = ("kh" | "kl" | "dh" | "dl") [number]
 * test     = ["=" | "&lt;" | "&lt;=" | "&gt;" | "&gt;="] number
 * </pre>
 */
final class DiceParser extends NotationScanner {
    static final int MAX_LENGTH = 200;

    private static final int MAX_DICE = 500;
    private static final Hits NO_FACE = new Hits(1, 0);

    private final Map<String, Die> own;
    private int dice;

    DiceParser(String written, Map<String, Die> own) {
        super(written);
        this.own = own;
    }

    DiceExpression whole() {
        if (text.length() > MAX_LENGTH) {
            throw error(MAX_LENGTH, "it is too long", "Use at most " + MAX_LENGTH + " characters.");
        }
        DiceExpression whole = sum();
        if (position() < text.length()) {
            throw error(at, "this is not understood", EXAMPLES);
        }
        return whole;
    }

    private DiceExpression sum() {
        DiceExpression sum = product();
        while (take("+", "-")) {
            sum = new Arithmetic(sum, text.charAt(at - 1), product());
        }
        return sum;
    }

    private DiceExpression product() {
        DiceExpression product = factor();
        while (take("*", "/")) {
            product = text.charAt(at - 1) == '*'
                    ? new Arithmetic(product, '*', factor())
                    : new Arithmetic(product, '/', new Constant(number(1, 10_000, "the divisor")));
        }
        return product;
    }

    private DiceExpression factor() {
        DiceExpression factor;
        if (take("+", "-")) {
            return new Arithmetic(new Constant(0), text.charAt(at - 1), factor());
        } else if (ownDieAhead().isEmpty() && take("max", "min")) {
            boolean highest = Character.toLowerCase(text.charAt(at - 1)) == 'x';
            expect("(");
            factor = new Group(sumsUntil(")"), new Keep(1, highest));
        } else if (take("{")) {
            List<DiceExpression> parts = sumsUntil("}");
            if (parts.size() == 1 && keep(1).isPresent()) {
                throw error(
                        at - 1,
                        "braces keep among the parts between their commas",
                        "To keep single dice, write 4d6kh3.");
            }
            factor = new Group(parts, keep(parts.size()).orElse(new Keep(parts.size(), true)));
        } else if (take("(", "floor(")) {
            factor = sum();
            expect(")");
        } else {
            factor = numberOrPool();
        }
        if (take("[")) {
            at = text.indexOf(']', at) < 0 ? text.length() : text.indexOf(']', at);
            expect("]");
        }
        return factor;
    }

    private List<DiceExpression> sumsUntil(String closing) {
        List<DiceExpression> parts = new ArrayList<>(List.of(sum()));
        while (take(",")) {
            parts.add(sum());
        }
        expect(closing);
        return List.copyOf(parts);
    }

    private DiceExpression numberOrPool() {
        int start = position();
        Optional<Integer> count = isDigitAhead() && ownDieAhead().isEmpty()
                ? Optional.of(number(0, 1_000_000, "a number"))
                : Optional.empty();
        if (ownDieAhead().isEmpty() && !isPlainDieAhead()) {
            if (count.isPresent() && (position() == text.length() || !Character.isLetter(text.charAt(at)))) {
                return new Constant(count.get());
            }
            throw error(
                    at,
                    "a number or a die is expected",
                    EXAMPLES
                            + (own.isEmpty()
                                    ? ""
                                    : " The game's own dice are " + String.join(", ", own.keySet()) + "."));
        }
        dice += count.orElse(1);
        if (dice > MAX_DICE) {
            throw error(start, "these are too many dice", "Throw at most " + MAX_DICE + " at once.");
        }
        return pool(count.orElse(1));
    }

    private DiceExpression pool(int count) {
        Optional<String> name = ownDieAhead();
        if (name.isPresent()) {
            at += name.get().length();
            return modified(count, requireNonNull(own.get(name.get())), false);
        }
        expect("d");
        if (take("f")) {
            return modified(count, Die.numbered(-1, 1, false, face -> false), false);
        }
        int sides = take("%") ? 100 : number(1, Die.MAX_SIDES, "the number of sides");
        if (sides != 66 && sides != 666) {
            return modified(count, Die.numbered(1, sides, false, face -> false), true);
        }
        int digits = sides == 66 ? 2 : 3;
        int end = position();
        Pool whole = modified(count, Die.digits(digits), false);
        return count == 1 && position() == end ? asDigits(digits) : whole;
    }

    /** Separate d6, so that rules can count them. */
    private static DiceExpression asDigits(int digits) {
        Pool d6 = new Pool(1, Die.numbered(1, 6, false, face -> false), new Keep(1, true), null);
        return digits == 1 ? d6 : new Arithmetic(new Arithmetic(asDigits(digits - 1), '*', new Constant(10)), '+', d6);
    }

    private Pool modified(int count, Die die, boolean numbered) {
        int sides = die.state(Die.START).highest();
        Keep keep = null;
        Hits hits = null;
        Hits rerolled = NO_FACE;
        boolean explodes = false;
        for (int before = -1; before < position(); ) {
            before = at;
            refuseUnknownModifier();
            if (!explodes && take("!!", "!", "x", "e")) {
                explodes = requireExplodable(before, numbered ? sides : 0);
            } else if (rerolled.equals(NO_FACE) && numbered && take("ro", "r")) {
                rerolled = test(true);
            } else if (hits == null && (take("cs") || isTestAhead())) {
                hits = test(at > before);
            } else if (keep == null) {
                keep = keep(count).orElse(null);
            }
        }

        return new Pool(
                count,
                explodes || !rerolled.equals(NO_FACE) ? Die.numbered(1, sides, explodes, rerolled::has) : die,
                requireNonNullElse(keep, new Keep(count, true)),
                hits);
    }

    /** Other tools read a test after the sign as the faces that explode, so it must not pass for a count of hits. */
    private boolean requireExplodable(int sign, int sides) {
        int after = position();
        if (sides < 2) {
            throw error(
                    sign,
                    "only a numbered die with two sides or more can explode",
                    "A file in dice/ can describe any other.");
        } else if ((isTestAhead() || isDigitAhead()) && test(true).from() != sides) {
            throw error(
                    after,
                    "only the top face explodes",
                    "To count hits, write 6d6!cs>=5. To multiply, write 2d6*10. A file in dice/ can explode on other faces.");
        }
        return true;
    }

    private void refuseUnknownModifier() {
        int start = position();
        if (take("rr", "mi", "ma")) {
            throw error(
                    start,
                    "this modifier is not known",
                    "r throws a face again once. A file in dice/ can throw on, or change what a face is worth.");
        }
    }

    private Optional<Keep> keep(int count) {
        int start = position();
        if (!take("kh", "kl", "dh", "dl", "k", "ph", "pl") && !(isPlainDieAhead() && take("d"))) {
            return Optional.empty();
        }
        String word = text.substring(start, at).toLowerCase(Locale.ROOT);
        int given = Math.min(count, isDigitAhead() ? number(0, MAX_DICE, "the number of dice") : 1);
        return Optional.of(
                word.startsWith("k")
                        ? new Keep(given, !word.equals("kl"))
                        : new Keep(count - given, !word.endsWith("h")));
    }

    /** Roll20 reads a bare {@code >} as "at least" and Foundry does not, so it needs {@code cs} or {@code r} before it. */
    private Hits test(boolean mayBeStrict) {
        int start = position();
        String sign = take(">=", "<=", "≥", "≤", ">", "<", "=") ? text.substring(start, at) : "=";
        int number = take("-") ? -number(0, 1_000_000, "a number") : number(0, 1_000_000, "a number");
        if (!mayBeStrict && (sign.equals(">") || sign.equals("<"))) {
            throw error(
                    start,
                    "tools disagree on whether " + number + " itself counts",
                    "Write %s=%d if it does, or cs%1$s%2$d if not.".formatted(sign, number));
        }
        return switch (sign) {
            case ">=", "≥" -> new Hits(number, Integer.MAX_VALUE);
            case ">" -> new Hits(number + 1, Integer.MAX_VALUE);
            case "<=", "≤" -> new Hits(Integer.MIN_VALUE, number);
            case "<" -> new Hits(Integer.MIN_VALUE, number - 1);
            default -> new Hits(number, number);
        };
    }

    /** The longest name wins, but not one that is only the start of a number: a die file "d2" leaves "d20" alone. */
    private Optional<String> ownDieAhead() {
        int start = position();
        return own.keySet().stream()
                .filter(name ->
                        text.regionMatches(true, start, name, 0, name.length()) && !isDigitAt(start + name.length()))
                .max(Comparator.comparingInt(String::length));
    }

    private boolean isPlainDieAhead() {
        int start = position();
        boolean found = take("d") && (isDigitAhead() || take("%", "f"));
        at = start;
        return found;
    }
}
