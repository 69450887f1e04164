package dev.spellcourt.table.log;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.SheetGroup;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.store.TableTransaction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Keeps out of a log entry the sheets that its ruling left as they were, if there are many. They are stored in groups, each
 * under the hash of its content, so entry after entry refers to the same groups and a replay still has them all.
 */
public record UntouchedSheets(TableTransaction table) {
    private static final int FEWEST = 16;
    /** Ids begin with the order of joining, in hex, so this makes groups of 16 that stay as others come and go. */
    private static final int GROUP_PREFIX = 5;

    public LogEntry.Ruled takeOut(LogEntry.Ruled entry) {
        List<String> seats = entry.seats();
        Set<Integer> untouched = IntStream.range(1, seats.size())
                .filter(seat ->
                        entry.request().sheet(seat).equals(entry.ruling().sheet(seat)))
                .boxed()
                .collect(toSet());
        if (untouched.size() < FEWEST) {
            return entry;
        }
        Map<String, Map<String, ObjectNode>> groups = new TreeMap<>();
        untouched.forEach(seat -> groups.computeIfAbsent(
                        StringUtils.left(seats.get(seat), GROUP_PREFIX), prefix -> new TreeMap<>())
                .put(seats.get(seat), entry.request().sheet(seat)));
        return withSheets(
                entry,
                (seat, sheet) -> untouched.contains(seat) ? Json.object() : sheet,
                groups.values().stream().map(SheetGroup::new).map(this::store).toList());
    }

    private String store(SheetGroup group) {
        String id = Hash.of(List.of(Json.write(group)));
        if (table.get(DocumentKind.UNTOUCHED, id).isEmpty()) {
            table.put(DocumentKind.UNTOUCHED, id, group);
        }
        return id;
    }

    public LogEntry.Ruled putBack(LogEntry.Ruled entry) {
        if (entry.untouched().isEmpty()) {
            return entry;
        }
        Map<String, ObjectNode> sheets = new HashMap<>();
        entry.untouched()
                .forEach(id -> sheets.putAll(
                        table.get(DocumentKind.UNTOUCHED, id).orElseThrow().sheets()));
        return withSheets(
                entry, (seat, sheet) -> sheets.getOrDefault(entry.seats().get(seat), sheet), List.of());
    }

    private static LogEntry.Ruled withSheets(
            LogEntry.Ruled entry, BiFunction<Integer, ObjectNode, ObjectNode> replace, List<String> groups) {
        StoredRequest request = entry.request();
        return new LogEntry.Ruled(
                entry.head(),
                entry.play(),
                entry.seats(),
                entry.disclosure(),
                request.withSheets(seat -> replace.apply(seat, request.sheet(seat)), request.world()),
                entry.ruling()
                        .withSheetsOfOthers(
                                seat -> replace.apply(seat, entry.ruling().sheet(seat))),
                groups,
                entry.error(),
                entry.concealed());
    }
}
