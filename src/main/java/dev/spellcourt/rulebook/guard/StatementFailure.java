package dev.spellcourt.rulebook.guard;

import org.jspecify.annotations.Nullable;

/** Tells which statement of a consequence or a function threw its cause. */
public final class StatementFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final @Nullable String function;
    private final int linesDown;

    private StatementFailure(Throwable cause, @Nullable String function, int linesDown) {
        super(null, cause, false, false);
        this.function = function;
        this.linesDown = linesDown;
    }

    /** Compiled rules call this. The innermost statement is the one that is kept. */
    public static StatementFailure of(Throwable thrown, @Nullable String function, int linesDown) {
        return thrown instanceof StatementFailure inner ? inner : new StatementFailure(thrown, function, linesDown);
    }

    /** Null for a statement of the consequence that was firing. */
    public @Nullable String function() {
        return function;
    }

    /** From the first line of the rule or the function. */
    public int linesDown() {
        return linesDown;
    }
}
