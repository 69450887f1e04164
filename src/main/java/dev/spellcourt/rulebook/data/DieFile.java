package dev.spellcourt.rulebook.data;

import static java.util.stream.Collectors.toMap;

import dev.spellcourt.dice.Die;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a die from a spreadsheet: for each state and face, what is added, what is marked and what follows. */
public final class DieFile {
    private record DieRow(String state, Die.Faces faces, SourceLine place) {}

    private DieFile() {}

    /** @throws BrokenRules unless every state covers each of its faces once, and every throw can end */
    public static Die read(Source source) {
        List<DieRow> rows = BrokenRules.mapAll(Spreadsheet.read(source, "state", "from", "add").stream(), DieFile::row);
        Map<String, Die.State> states = states(rows);
        if (!states.containsKey(Die.START)) {
            throw source.at(1).broken("The die has no state \"" + Die.START + "\".", "Every throw begins there.");
        }
        Set<String> ending = statesThatCanEnd(rows);
        for (DieRow row : rows) {
            String next = row.faces().next();
            if (next != null && !states.containsKey(next)) {
                throw row.place()
                        .broken(
                                "There is no state \"" + next + "\".",
                                "Here " + Spelling.choices(next, states.keySet()));
            }
            if (next != null && !ending.contains(next)) {
                throw row.place()
                        .broken(
                                "A throw that reaches \"" + next + "\" never ends.",
                                "Leave \"next\" empty for some face.");
            }
        }
        return new Die(states, Die.Form.ONE_BY_ONE);
    }

    private static DieRow row(Spreadsheet.Line line) {
        Range range = Range.of(line);
        if (line.optional("times").isPresent() && line.optional("next").isEmpty()) {
            throw line.place()
                    .broken(
                            "\"times\" multiplies what later faces add, and no face follows this one.",
                            "Give it a \"next\" state.");
        }
        return new DieRow(
                Names.key(line.required("state")),
                new Die.Faces(
                        range.from(),
                        range.to(),
                        added(line),
                        line.optional("times").isPresent() ? line.read("times", WholeNumber.SMALL.asInt()) : 1,
                        line.optional("marks").map(DieFile::marks).orElse(Set.of()),
                        line.optional("next").map(Names::key).orElse(null)),
                line.place());
    }

    /** Null for the face itself. A face that multiplies need add nothing. */
    private static @Nullable Integer added(Spreadsheet.Line line) {
        if (line.optional("add").isEmpty() && line.optional("times").isPresent()) {
            return 0;
        }
        return Names.same(line.required("add"), "face") ? null : line.read("add", WholeNumber.SMALL.asInt());
    }

    private static Set<String> marks(String cell) {
        return new TreeSet<>(List.of(StringUtils.split(Names.key(cell), " ,;")));
    }

    private static Map<String, Die.State> states(List<DieRow> rows) {
        Map<String, List<Die.Faces>> states = new HashMap<>();
        for (DieRow row : rows.stream()
                .sorted(Comparator.comparingInt(row -> row.faces().from()))
                .toList()) {
            List<Die.Faces> ranges = states.computeIfAbsent(row.state(), state -> new ArrayList<>());
            int nextFace = ranges.isEmpty()
                    ? (row.faces().from() == 0 ? 0 : 1)
                    : ranges.get(ranges.size() - 1).to() + 1;
            Range range = new Range(row.faces().from(), row.faces().to());
            if (range.from() != nextFace || range.to() > Die.MAX_SIDES) {
                throw row.place()
                        .broken(
                                "The next face of this state is " + nextFace + ", not " + range + ".",
                                "Cover each face once, from 0 or 1 up to at most " + Die.MAX_SIDES + ".");
            }
            ranges.add(row.faces());
        }
        return states.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, state -> new Die.State(List.copyOf(state.getValue()))));
    }

    /** Searches backwards from the faces that end a throw. */
    private static Set<String> statesThatCanEnd(List<DieRow> rows) {
        Map<String, List<String>> leadingTo = new HashMap<>();
        Deque<String> found = new ArrayDeque<>();
        for (DieRow row : rows) {
            String next = row.faces().next();
            (next == null ? found : leadingTo.computeIfAbsent(next, state -> new ArrayList<>())).add(row.state());
        }
        Set<String> ending = new HashSet<>();
        while (!found.isEmpty()) {
            String state = found.pop();
            if (ending.add(state)) {
                found.addAll(leadingTo.getOrDefault(state, List.of()));
            }
        }
        return ending;
    }
}
