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
        return getSeat().label();
    }

    /** What to keep in a field in order to find the character again in a later ruling. */
    public String getIdentity() {
        return getSeat().identity();
    }

    /** Whether the character is where the action happens. */
    public boolean isHere() {
        return getSeat().isHere();
    }

    /** The character's name, or the given words if the sheet has none. */
    public String called(String unnamed) {
        String name = getSeat().name();
        return name == null || name.isBlank() ? unnamed : name;
    }

    /** The parts of one character's sheet are equal, so that {@code who == $target} holds whichever type the target was matched as. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other || (seat != null && other instanceof Sheet part && seat.equals(part.seat));
    }

    @Override
    public final int hashCode() {
        return seat == null ? 0 : seat.number();
    }

    /** The actor's is 0, and null stands for the actor. */
    public static int seatOf(@Nullable Sheet who) {
        return who == null ? 0 : who.getNumber();
    }
}
