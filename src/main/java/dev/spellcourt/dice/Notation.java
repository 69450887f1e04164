package dev.spellcourt.dice;

/** Dice as they were written, and as they were understood. */
public record Notation(String text, DiceExpression expression) {
    public Notation thrownTwice(boolean higherStands) {
        return new Notation(text, new DiceExpression.Twice(expression, higherStands));
    }

    public boolean hasDice() {
        return expression.pools().findAny().isPresent();
    }

    /** Whether a throw can go on without end. */
    public boolean isEndless() {
        return expression
                .pools()
                .anyMatch(pool -> pool.count() > 0
                        && Distribution.of(pool.die())
                                .map(Distribution::endless)
                                .orElse(true));
    }
}
