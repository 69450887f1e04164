package dev.spellcourt.table;

/**
 * A kind of document that a table stores, with its Java type.
 *
 * @param onlyId the document's id if a table has just one of this kind, or else empty
 */
public record DocumentKind<T>(String name, Class<T> type, String onlyId) {
    public static final DocumentKind<StoredSheet> CHARACTER = new DocumentKind<>("character", StoredSheet.class, "");
    public static final DocumentKind<StoredSheet> WORLD = new DocumentKind<>("world", StoredSheet.class, "world");
    /** The id of the log entry in which an action waits. */
    public static final DocumentKind<String> WAITING = new DocumentKind<>("waiting", String.class, "");

    public static final DocumentKind<RulesState> RULES = new DocumentKind<>("rules", RulesState.class, "rules");
    /** By number, from 1. */
    public static final DocumentKind<RulesSave> SAVE = new DocumentKind<>("version", RulesSave.class, "");

    public static final DocumentKind<Integer> SAVE_COUNT = new DocumentKind<>("version", Integer.class, "count");
    /** By the hash of the key. */
    public static final DocumentKind<Viewer> KEY_HOLDER = new DocumentKind<>("key", Viewer.class, "");

    public static final DocumentKind<Receipt> RECEIPT = new DocumentKind<>("receipt", Receipt.class, "");
    /** By the hash of the content. */
    public static final DocumentKind<SheetGroup> UNTOUCHED = new DocumentKind<>("untouched", SheetGroup.class, "");

    /** Saves and their count are stored under one name. */
    public boolean hasId(String id) {
        return onlyId.isEmpty() ? !(equals(SAVE) && id.equals(SAVE_COUNT.onlyId)) : onlyId.equals(id);
    }
}
