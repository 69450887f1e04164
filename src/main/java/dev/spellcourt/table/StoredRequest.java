package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OmittedIfFalse;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table's action as a request that needs no table: with the sheets and the world of its moment, and the faces thrown. */
public record StoredRequest(
        ObjectNode actor,
        ObjectNode input,
        @OmittedIfEmpty List<Other> others,
        ObjectNode world,
        @OmittedIfEmpty Map<String, String> choices,
        Map<String, List<Integer>> rolls,
        @Nullable String place,
        @JsonProperty("private") @OmittedIfFalse boolean hidden,
        @OmittedIfFalse boolean byPlayer) {
    /** The sheet is empty if it is stored in a {@link SheetGroup}. */
    public record Other(
            String as,
            @OmittedIfEmpty ObjectNode sheet,
            @OmittedIfFalse boolean player) {}

    /** The actor's is seat 0. */
    public ObjectNode sheet(int seat) {
        return seat == 0 ? actor : others.get(seat - 1).sheet();
    }

    public StoredRequest withSheets(IntFunction<ObjectNode> bySeat, ObjectNode newWorld) {
        List<Other> newOthers = IntStream.range(0, others.size())
                .mapToObj(i -> new Other(
                        others.get(i).as(), bySeat.apply(i + 1), others.get(i).player()))
                .toList();
        return new StoredRequest(bySeat.apply(0), input, newOthers, newWorld, choices, rolls, place, hidden, byPlayer);
    }

    public StoredRequest withAnswers(ObjectNode newInput, Map<String, String> newChoices) {
        return new StoredRequest(actor, newInput, others, world, newChoices, rolls, place, hidden, byPlayer);
    }

    public StoredRequest withRolls(Map<String, List<Integer>> faces) {
        return new StoredRequest(actor, input, others, world, choices, faces, place, hidden, byPlayer);
    }

    public StoredRequest withBystanders(Collection<ObjectNode> sheets) {
        List<Other> all = new ArrayList<>(others);
        sheets.forEach(sheet -> all.add(new Other(Seat.BYSTANDER, sheet, false)));
        return new StoredRequest(actor, input, all, world, choices, rolls, place, hidden, byPlayer);
    }

    /** The server throws nothing for it. */
    public Request toRequest() {
        return new Request(
                actor,
                input,
                others.stream()
                        .map(other -> new Request.Other(other.as(), other.sheet(), other.player()))
                        .toList(),
                MissingNode.getInstance(),
                List.of(),
                world,
                choices,
                rolls,
                false,
                null,
                new Request.Circumstances(place, hidden, byPlayer));
    }
}
