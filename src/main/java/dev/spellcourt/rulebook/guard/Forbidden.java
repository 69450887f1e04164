package dev.spellcourt.rulebook.guard;

/** Compiled rules use something that is not {@link Allowed}. */
public final class Forbidden extends RuntimeException {
    public static final String HINT =
            "Rules may use facts, their own functions, and plain methods of text and numbers.";
    private static final long serialVersionUID = 1;

    private final String what;

    Forbidden(String what) {
        super(what + " is not allowed in rules.", null, false, false);
        this.what = what;
    }

    public String what() {
        return what;
    }
}
