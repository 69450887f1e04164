package dev.spellcourt.table;

/** A request cannot be granted until an action that waits has ended. Nothing has changed. */
public final class StillWaiting extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient EntryHead entry;
    private final String slot;

    public StillWaiting(String message, EntryHead entry, String slot) {
        super(message, null, false, false);
        this.entry = entry;
        this.slot = slot;
    }

    public EntryHead entry() {
        return entry;
    }

    /** What the waiting action is finished or cancelled by. */
    public String slot() {
        return slot;
    }
}
