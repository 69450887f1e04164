package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/** A declared type that extends this one adds its fields to every character's sheet. */
public abstract class Sheet {
    private @Nullable Seat seat;

    void sitAt(Seat seat) {
        this.seat = seat;
    }

    /** Shared by all the parts of one character's sheet. */
    public Seat getSeat() {
        if (seat == null) {
            throw new IllegalStateException("it used a sheet made with \"new\", and sheets come only from the request");
        }
        return seat;
    }

    /** 0 for the actor; the others count from 1, in the order of the request. */
    public int getNumber() {
        return getSeat().number();
    }

    public boolean isActor() {
        return getNumber() == 0;
    }

    /** {@code "actor"}, or the {@code as} of the request. */
    public String getRole() {
        return getSeat().role();
    }

    public String getName() {
        return called(isActor() ? "the actor" : "character " + getNumber());
    }

    /** The character's name, or the given words if the sheet has none. */
    public String called(String unnamed) {
        String name = getSeat().name();
        return name == null || name.isBlank() ? unnamed : name;
    }
}
