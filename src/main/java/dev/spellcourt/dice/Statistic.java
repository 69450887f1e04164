package dev.spellcourt.dice;

/** A number that rules can ask of a throw. All but the total cover every die of it, kept or not. */
public record Statistic(Kind kind, int from, int to, String mark) {
    public static final Statistic TOTAL = of(Kind.TOTAL);
    public static final Statistic HIGHEST = of(Kind.HIGHEST);
    public static final Statistic LOWEST = of(Kind.LOWEST);
    public static final Statistic LARGEST_SET = of(Kind.LARGEST_SET);

    public enum Kind {
        TOTAL,
        MARK,
        COUNT,
        HIGHEST,
        LOWEST,
        LARGEST_SET
    }

    private static Statistic of(Kind kind) {
        return new Statistic(kind, 0, 0, "");
    }

    public static Statistic count(int from, int to) {
        return new Statistic(Kind.COUNT, from, to, "");
    }

    /** 1 if any die has the mark, or else 0. */
    public static Statistic mark(String mark) {
        return new Statistic(Kind.MARK, 0, 0, mark);
    }

    /** Before any die is counted. */
    int ofNone() {
        return kind == Kind.HIGHEST ? Integer.MIN_VALUE : kind == Kind.LOWEST ? Integer.MAX_VALUE : 0;
    }

    /** Of so many dice that show the same. The total is left to the expression. */
    int ofAlike(Die die, Die.Progress result, int dice) {
        return switch (kind) {
            case TOTAL -> 0;
            case MARK -> result.marks().contains(mark) ? 1 : 0;
            case COUNT -> dice * die.count(result.value(), from, to);
            case HIGHEST, LOWEST -> result.value();
            case LARGEST_SET -> dice;
        };
    }

    /** For the largest set, the two sides must have no value in common. */
    int combine(int one, int other) {
        return switch (kind) {
            case TOTAL, COUNT -> Die.limited((long) one + other);
            case MARK, HIGHEST, LARGEST_SET -> Math.max(one, other);
            case LOWEST -> Math.min(one, other);
        };
    }

    /** Of no dice, the highest and the lowest are 0. */
    int reported(int combined) {
        return combined == ofNone() ? 0 : combined;
    }
}
