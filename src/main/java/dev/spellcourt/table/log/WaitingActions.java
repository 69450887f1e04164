package dev.spellcourt.table.log;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StillWaiting;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.store.TableTransaction;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The actions that wait at a table. Each has a slot, named after its actor. One that has thrown dice locks the clock and the
 * sheets of all its seats.
 */
public record WaitingActions(TableTransaction table) {
    private static final String EVERYONE = "everyone";
    /** Marks the slot for an action that the GM takes on a character who is already waiting. */
    private static final String SECOND = "-gm";

    public record Waiting(String slot, LogEntry.OfAction entry) {}

    /** Entries are read as they are needed, since each may be large. */
    public Stream<Waiting> all() {
        return table.all(DocumentKind.WAITING).keySet().stream().flatMap(slot -> in(slot).stream());
    }

    /** By its actor, its slot, the id of its entry, or the character whom it waits for. */
    public Optional<Waiting> find(String name) {
        return Stream.concat(
                        slotsOf(name),
                        table.all(DocumentKind.WAITING).entrySet().stream()
                                .filter(held -> held.getValue().equals(name))
                                .map(Map.Entry::getKey))
                .flatMap(slot -> in(slot).stream())
                .findFirst()
                .or(() -> all().filter(waiting ->
                                waiting.entry().awaited().filter(name::equals).isPresent())
                        .findFirst());
    }

    /** Those of one actor; of everyone, for null. */
    public Stream<Waiting> of(@Nullable String actor) {
        return slotsOf(actor).flatMap(slot -> in(slot).stream());
    }

    public static Stream<String> slotsOf(@Nullable String actor) {
        String first = requireNonNullElse(actor, EVERYONE);
        return Stream.of(first, first + SECOND);
    }

    private Optional<Waiting> in(String slot) {
        return table.get(DocumentKind.WAITING, slot)
                .flatMap(table::entry)
                .map(logged -> new Waiting(slot, (LogEntry.OfAction) logged.entry()));
    }

    /**
     * The slot in which a new action would wait.
     *
     * @param actorsOwn whether the character takes the action, and not the GM on the character
     * @throws StillWaiting if an earlier action is in the way
     */
    public String freeSlot(@Nullable String actor, boolean actorsOwn) {
        List<Waiting> earlier = of(actor).toList();
        if (earlier.size() > (actorsOwn ? 0 : 1)) {
            throw new StillWaiting(
                    "An earlier action is still waiting.",
                    earlier.get(0).entry().head(),
                    earlier.get(0).slot());
        }
        return slotsOf(actor)
                .filter(slot -> table.get(DocumentKind.WAITING, slot).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** Keeps the entry in the slot if it waits, and else frees the slot. */
    public void update(String slot, LogEntry.OfAction entry) {
        if (entry.needs() != null) {
            table.put(DocumentKind.WAITING, slot, entry.head().id());
        } else if (table.get(DocumentKind.WAITING, slot).isPresent()) {
            table.put(DocumentKind.WAITING, slot, null);
        }
    }

    public LogEntry cancel(Waiting waiting) {
        EntryHead head = waiting.entry().head();
        table.put(DocumentKind.WAITING, waiting.slot(), null);
        return new TableLog(table, Viewer.gm())
                .noteAbout(
                        head,
                        EntryHead.Kind.CANCELLED,
                        "The GM cancels the action \"%s\"."
                                .formatted(waiting.entry().play().action()));
    }

    public Optional<StillWaiting> lockOnSheets(Collection<String> characters) {
        return lock(entry -> !Collections.disjoint(entry.seats(), characters), "a sheet that it may change");
    }

    public Optional<StillWaiting> lockOnClock() {
        return lock(entry -> true, "the clock");
    }

    private Optional<StillWaiting> lock(Predicate<LogEntry.OfAction> holds, String what) {
        return all().filter(waiting -> waiting.entry().hasThrownDice() && holds.test(waiting.entry()))
                .findFirst()
                .map(waiting -> {
                    LogEntry.OfAction entry = waiting.entry();
                    String name =
                            requireNonNull(entry.request()).actor().path("name").asText("");
                    return new StillWaiting(
                            "Dice have been thrown for %s\"%s\" in entry %s, so %s stays as it is until that ends."
                                    .formatted(
                                            name.isBlank() || entry.play().actor() == null ? "" : name + "'s ",
                                            entry.play().action(),
                                            entry.head().id(),
                                            what),
                            entry.head(),
                            waiting.slot());
                });
    }
}
