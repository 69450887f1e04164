package dev.spellcourt.facts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One character's part in a ruling, and what every sheet holds whatever the game. */
public final class Seat {
    public static final String ACTOR = "actor";

    /** The part of one who is sent along in case a rule asks for them. Every action has it. */
    public static final String BYSTANDER = "bystander";

    private static final String NAMELESS = "a nameless character";

    @Stored("What rulings call the character.")
    private @Nullable String name;

    @Stored(value = "What other sheets know the character by. Without this, its name.", hideable = true)
    private @Nullable String id;

    @Stored(value = "Where the character is. Without this, in the world's place.", hideable = true)
    private @Nullable String place;

    @Stored("What lasts on the character: conditions, bonuses, running spells.")
    private List<Effect> effects = new ArrayList<>();

    private int number;
    private String role = ACTOR;
    private @Nullable Sheet sheet;
    private String location = "";
    private boolean here;
    private int lastLink;

    /** Assigns a character's number, role and sheets. The first of the sheets stands for the character as a whole. */
    public void take(int number, String role, List<Sheet> sheets) {
        this.number = number;
        this.role = role;
        this.sheet = sheets.isEmpty() ? null : sheets.get(0);
        this.effects = new ArrayList<>(effects);
        sheets.forEach(part -> part.sitAt(this));
        for (Effect effect : effects) {
            effect.restOn(sheet);
            lastLink = Math.max(lastLink, effect.targets().isEmpty() ? 0 : effect.link());
        }
    }

    /** One who is named in an action, and has no place of their own, is taken to be where it happens. */
    public void locate(World world, boolean named) {
        location = requireNonNullElse(place, world.usualPlace());
        here = number == 0 || (named && place == null) || Names.same(location, world.getPlace());
    }

    public static String identityOf(@Nullable String id, @Nullable String name) {
        return id != null ? id : name == null || name.isBlank() ? NAMELESS : name;
    }

    public String identity() {
        return identityOf(id, name);
    }

    public List<Effect> effects() {
        return effects;
    }

    public @Nullable String ownPlace() {
        return place;
    }

    public boolean isHere() {
        return here;
    }

    String location() {
        return location;
    }

    int nextLink() {
        return ++lastLink;
    }

    @Nullable
    String name() {
        return name;
    }

    public int number() {
        return number;
    }

    public String role() {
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
