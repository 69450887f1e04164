package dev.spellcourt.facts;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One character's part in a ruling, and what every sheet holds whatever the game. */
public final class Seat {
    public static final String ACTOR = "actor";

    @Stored("What rulings call the character.")
    private @Nullable String name;

    @Stored("What lasts on the character: conditions, bonuses, running spells.")
    private List<Effect> effects = new ArrayList<>();

    private int number;
    private String role = ACTOR;
    private @Nullable Sheet sheet;

    /** Assigns a character's number, role and sheets. The first of the sheets stands for the character as a whole. */
    public void take(int number, String role, List<Sheet> sheets) {
        this.number = number;
        this.role = role;
        this.sheet = sheets.isEmpty() ? null : sheets.get(0);
        this.effects = new ArrayList<>(effects);
        sheets.forEach(part -> part.sitAt(this));
        effects.forEach(effect -> effect.restOn(sheet));
    }

    public List<Effect> effects() {
        return effects;
    }

    @Nullable
    String name() {
        return name;
    }

    int number() {
        return number;
    }

    String role() {
        return role;
    }

    Sheet sheet() {
        return requireNonNull(sheet);
    }

    /** The character's name, or words for one who has none. */
    public String label() {
        return name != null && !name.isBlank() ? name : number == 0 ? "the actor" : "character " + number;
    }
}
