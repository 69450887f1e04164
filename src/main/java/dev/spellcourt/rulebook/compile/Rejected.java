package dev.spellcourt.rulebook.compile;

import dev.spellcourt.rulebook.guard.Forbidden;

/** A raw error from Drools or the Java compiler. {@link Diagnosis} turns it into a fault for the designer. */
final class Rejected extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;

    /** The code is the stretch of generated Java that the compiler pointed at, or empty. */
    Rejected(String message, String code) {
        super(message, null, false, false);
        this.code = code;
    }

    Rejected(Forbidden forbidden) {
        super(forbidden.getMessage(), forbidden, false, false);
        this.code = "";
    }

    String code() {
        return code;
    }
}
