package dev.spellcourt.facts;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A length of time such as {@code 2 rounds}, or a word that stands for one, such as {@code instant}. */
public final class Span {
    private final Timescale timescale;
    private final BigDecimal amount;
    private final Timescale.@Nullable Unit unit;
    private final String text;
    private final long seconds;

    Span(Timescale timescale, String words) {
        this.timescale = timescale;
        this.amount = BigDecimal.ZERO;
        this.unit = null;
        this.text = words;
        this.seconds = 0;
    }

    Span(Timescale timescale, BigDecimal amount, Timescale.Unit unit) {
        this.timescale = timescale;
        this.amount = amount;
        this.unit = unit;
        this.text = Figure.print(amount) + " " + (amount.compareTo(BigDecimal.ONE) == 0 ? unit.one() : unit.many());
        this.seconds = Math.round(amount.doubleValue() * unit.seconds());
    }

    /** Whether it is a number and a unit. Only such a span climbs or multiplies. */
    public boolean isTimed() {
        return unit != null;
    }

    /** 0 unless it is timed. */
    public long getSeconds() {
        return seconds;
    }

    public String getText() {
        return text;
    }

    /** Climbs the system's ladder of durations. */
    public Span climb(int steps) {
        return isTimed() && steps > 0 ? timescale.climb(this, steps) : this;
    }

    public Span times(int factor) {
        return unit == null || factor == 1
                ? this
                : new Span(timescale, amount.multiply(BigDecimal.valueOf(factor)), unit);
    }

    /** @throws IllegalArgumentException unless it is timed */
    public Span requireTimed() {
        if (!isTimed()) {
            throw new IllegalArgumentException("\"%s\" is no length of time; give a number and one of %s"
                    .formatted(
                            text,
                            timescale.units().stream().map(Timescale.Unit::many).collect(joining(", "))));
        }
        return this;
    }

    BigDecimal amount() {
        return amount;
    }

    Timescale.Unit unit() {
        return requireNonNull(unit);
    }

    @Override
    public String toString() {
        return text;
    }
}
