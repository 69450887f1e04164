package dev.spellcourt.table.access;

import dev.spellcourt.rulebook.Action;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.schema.BadInput;
import java.util.function.Supplier;

/** The rules gave an error in place of a ruling. It may quote a sheet or a house rule, so the viewer decides what is told. */
public final class RulingFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final RuntimeException error;
    private final boolean readsSecrets;

    private RulingFailed(RuntimeException error, Action action) {
        super(null, error, false, false);
        this.error = error;
        this.readsSecrets = action.readsSecrets();
    }

    /** Runs the rules, and marks any error as theirs. */
    public static <T> T marking(Action action, Supplier<T> ruling) {
        try {
            return ruling.get();
        } catch (BadInput | RuleFailure e) {
            throw new RulingFailed(e, action);
        }
    }

    public RuntimeException error() {
        return error;
    }

    boolean readsSecrets() {
        return readsSecrets;
    }
}
