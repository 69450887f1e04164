package dev.spellcourt.table;

import dev.spellcourt.schema.BadInput;

/** A well-formed request that cannot be granted. Nothing has changed. */
public final class Denied extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why not. */
    public enum Reason {
        NO_KEY,
        NOT_ALLOWED,
        NOT_FOUND,
        CONFLICT,
        CHANGED_MEANWHILE,
        BUSY;

        public Denied because(String message) {
            return new Denied(this, message);
        }
    }

    private final Reason reason;

    private Denied(Reason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    /** The same for a hidden NPC. */
    public static Denied noCharacter(String name) {
        return Reason.NOT_FOUND.because("The table has no character \"" + BadInput.shorten(name) + "\".");
    }

    /** The same whether or not the table exists. */
    public static Denied wrongKey() {
        return Reason.NO_KEY.because("This key opens no table of this id.");
    }
}
