package dev.spellcourt.facts;

import java.util.ArrayList;
import java.util.List;

/** When and where the action happens. */
public final class World {
    @Stored("Game time in seconds, from any moment that the table likes.")
    private long time;

    @Stored("Where the action happens.")
    private String place = "";

    @Stored("What lasts on places. Each mark names its own.")
    private List<Effect> marks = new ArrayList<>();

    private Timescale timescale = Timescale.STANDARD;

    public void open(Timescale timescale) {
        this.timescale = timescale;
        this.marks = new ArrayList<>(marks);
        marks.forEach(mark -> mark.seenFrom(place));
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

    public String getPlace() {
        return place;
    }

    /** Reads a length of time such as {@code "3 rounds"}. */
    public Span span(String text) {
        return timescale.span(text).requireTimed();
    }
}
