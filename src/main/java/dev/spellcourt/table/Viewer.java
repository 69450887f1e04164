package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/** Whose key a request came with. */
public sealed interface Viewer {
    String GM_ID = "gm";

    record Gm() implements Viewer {
        @Override
        public String id() {
            return GM_ID;
        }
    }

    /** The id is that of the player's character. */
    record Player(String id) implements Viewer {}

    static Viewer gm() {
        return new Gm();
    }

    @JsonCreator
    static Viewer of(String id) {
        return id.equals(GM_ID) ? gm() : new Player(id);
    }

    @JsonValue
    String id();

    default boolean isGm() {
        return this instanceof Gm;
    }

    default boolean plays(@Nullable String character) {
        return this instanceof Player && id().equals(character);
    }
}
