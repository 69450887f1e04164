package dev.spellcourt.facts;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** When and where the action happens. */
public final class World {
    @Stored("Game time in seconds, from any moment that the table likes.")
    private long time;

    @Stored("Where the characters are, unless their sheets say otherwise.")
    private String place = "";

    @Stored("What lasts on places. Each mark names its own.")
    private List<Effect> marks = new ArrayList<>();

    private Timescale timescale = Timescale.STANDARD;

    private String placeOfAction = "";
    private BiFunction<String, String, @Nullable Entry> lists = (list, name) -> null;

    /** @param elsewhere where the action happens, if not in the usual place */
    public void open(
            Timescale timescale, BiFunction<String, String, @Nullable Entry> lists, @Nullable String elsewhere) {
        this.timescale = timescale;
        this.lists = lists;
        this.placeOfAction = requireNonNullElse(elsewhere, place);
        this.marks = new ArrayList<>(marks);
        marks.forEach(mark -> mark.seenFrom(placeOfAction));
    }

    public String usualPlace() {
        return place;
    }

    public List<Effect> marks() {
        return marks;
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    /** Where the action happens. */
    public String getPlace() {
        return placeOfAction;
    }

    /** The first entry of that name in a list, or null. */
    public @Nullable Entry lookUp(String list, String name) {
        return lists.apply(list, name);
    }

    /** Such as "2 days and 3 hours". */
    public String inWords(long seconds) {
        return timescale.inWords(seconds);
    }

    /** Reads a length of time such as {@code "3 rounds"}. */
    public Span span(String text) {
        return timescale.span(text).requireTimed();
    }
}
