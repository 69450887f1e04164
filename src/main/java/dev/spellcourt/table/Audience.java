package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Who sees a log entry besides the GM: all players, none, or the player of the character with this id. */
public record Audience(@JsonValue String id) {
    public static final Audience ALL = new Audience("all");
    public static final Audience GM_ONLY = new Audience(Viewer.GM_ID);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Audience {}

    public boolean includes(Viewer viewer) {
        return viewer.isGm() || equals(ALL) || viewer.plays(id);
    }
}
