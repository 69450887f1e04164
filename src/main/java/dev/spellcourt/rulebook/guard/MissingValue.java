package dev.spellcourt.rulebook.guard;

import dev.spellcourt.facts.Sheet;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule has passed on a value that is not there. That fails a consequence, and a condition does not hold. */
public final class MissingValue extends NullPointerException {
    private static final long serialVersionUID = 1;
    private static final ThreadLocal<Tolerance> TOLERANCE = ThreadLocal.withInitial(() -> Tolerance.NONE);

    private enum Tolerance {
        NONE,
        UNUSED,
        USED
    }

    private MissingValue(String use) {
        super("it gave a missing value " + use);
    }

    /**
     * Compiled rules call this on what they pass on.
     *
     * @param use ends the sentence "it gave a missing value …"
     * @throws MissingValue if the value, or an item in it, is null
     */
    public static void check(@Nullable Object value, String use) {
        if (value == null) {
            throw new MissingValue(use);
        } else if (value instanceof Sheet sheet) {
            // Fails for a sheet that a rule has made, which belongs to no character.
            sheet.getSeat();
        } else if (value instanceof Object[] items) {
            check(Arrays.asList(items), use);
        } else if (value instanceof List<?> items) {
            for (Object item : items) {
                if (item == null) {
                    throw new MissingValue(use);
                }
            }
        }
    }

    /** The result of a condition that has thrown: false if it met a missing value itself. Any other failure is thrown on. */
    public static boolean falseOrRethrow(RuntimeException thrown) {
        if (thrown instanceof NullPointerException) {
            return false;
        } else if (thrown.getCause() instanceof NullPointerException && TOLERANCE.get() != Tolerance.NONE) {
            TOLERANCE.set(Tolerance.USED);
            return false;
        }
        throw thrown;
    }

    /** Until the rules have filled the sheets in, a condition whose function meets a missing value is only false. */
    public static void tolerateInFunctions() {
        TOLERANCE.set(Tolerance.UNUSED);
    }

    /** Gives whether any condition was false for that reason, and so must be tested again. */
    public static boolean stopTolerating() {
        boolean used = TOLERANCE.get() == Tolerance.USED;
        TOLERANCE.set(Tolerance.NONE);
        return used;
    }
}
