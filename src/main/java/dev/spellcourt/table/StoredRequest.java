package dev.spellcourt.table;

import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.OmittedIfEmpty;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A table's action as a request that needs no table: with the sheets and the world of its moment, and the faces thrown. */
public record StoredRequest(
        ObjectNode actor,
        ObjectNode input,
        @OmittedIfEmpty List<Other> others,
        ObjectNode world,
        @OmittedIfEmpty Map<String, String> choices,
        Map<String, List<Integer>> rolls) {
    /** The sheet is empty if it is stored in a {@link SheetGroup}. */
    public record Other(String as, @OmittedIfEmpty ObjectNode sheet) {}

    /** The actor's is seat 0. */
    public ObjectNode sheet(int seat) {
        return seat == 0 ? actor : others.get(seat - 1).sheet();
    }

    public StoredRequest withSheets(IntFunction<ObjectNode> bySeat, ObjectNode newWorld) {
        List<Other> newOthers = IntStream.range(0, others.size())
                .mapToObj(i -> new Other(others.get(i).as(), bySeat.apply(i + 1)))
                .toList();
        return new StoredRequest(bySeat.apply(0), input, newOthers, newWorld, choices, rolls);
    }

    public StoredRequest withAnswers(ObjectNode newInput, Map<String, String> newChoices) {
        return new StoredRequest(actor, newInput, others, world, newChoices, rolls);
    }

    public StoredRequest withRolls(Map<String, List<Integer>> faces) {
        return new StoredRequest(actor, input, others, world, choices, faces);
    }

    /** The server throws nothing for it. */
    public Request toRequest() {
        return new Request(
                actor,
                input,
                others.stream()
                        .map(other -> new Request.Other(other.as(), other.sheet()))
                        .toList(),
                MissingNode.getInstance(),
                List.of(),
                world,
                choices,
                rolls,
                false,
                null);
    }
}
