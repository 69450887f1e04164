package dev.spellcourt.table;

import dev.spellcourt.rulebook.Rulebook;

/** One holder of a key, at one table, for one request. */
public final class Visit {
    static final String GM = "gm";

    private final Sitting table;
    private final Editions editions;
    private final String viewer;

    /** The viewer is {@link #GM} or a character's id. */
    Visit(Sitting table, Editions editions, String viewer) {
        this.table = table;
        this.editions = editions;
        this.viewer = viewer;
    }

    Sitting table() {
        return table;
    }

    Editions editions() {
        return editions;
    }

    String viewer() {
        return viewer;
    }

    public boolean isGm() {
        return viewer.equals(GM);
    }

    public Visit requireGm() {
        if (!isGm()) {
            throw Denied.Reason.NOT_ALLOWED.because("Only the GM may do this.");
        }
        return this;
    }

    String rulesVersion() {
        return new TableRules(this).state().path("version").asText();
    }

    /** The table's rules as they are now. */
    public Rulebook book() {
        return editions.bookOf(table.row().id(), rulesVersion());
    }
}
