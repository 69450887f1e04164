package dev.spellcourt.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declared type that extends this one is a row of a list, such as a spell. Its fields are the list's columns. */
public abstract class Entry {
    @Stored("What it is called.")
    private @Nullable String name;

    private int position;
    private List<Entry> namesakes = List.of();

    /** Places a row among the rows of its list that share its name, itself included. */
    public void listAmong(List<Entry> namesakes, int position) {
        this.namesakes = namesakes;
        this.position = position;
    }

    public List<Entry> namesakes() {
        return isListed() ? namesakes : List.of(this);
    }

    public @Nullable String getName() {
        return name;
    }

    /** The name, or the given words if it has none. */
    public String called(String unnamed) {
        return name == null || name.isBlank() ? unnamed : name;
    }

    /** False if the request spelled the entry out instead of naming it. */
    public boolean isListed() {
        return !namesakes.isEmpty();
    }

    /** Its order among the rows that share its name, from 0. */
    public int getPosition() {
        return position;
    }
}
