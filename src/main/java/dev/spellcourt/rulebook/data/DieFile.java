package dev.spellcourt.rulebook.data;

import dev.spellcourt.dice.Die;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a die from a spreadsheet: for each state and face, what is added, what is marked and what follows. */
public final class DieFile {
    private DieFile() {}

    /** @throws BrokenRules unless every state covers each of its faces once, and every throw can end */
    public static Die read(Source source) {
        List<Spreadsheet.Line> lines = Spreadsheet.read(source, "state", "from", "add");
        Map<String, List<Die.Step>> states = new HashMap<>();
        for (Spreadsheet.Line line : lines.stream()
                .sorted(Comparator.comparingInt(line -> Range.of(line).from()))
                .toList()) {
            List<Die.Step> faces =
                    states.computeIfAbsent(Names.key(line.required("state")), state -> new ArrayList<>());
            Range range = Range.of(line);
            if (range.from() != faces.size() + 1 || range.to() > Die.MAX_SIDES) {
                throw line.place()
                        .broken(
                                "The next face of this state is " + (faces.size() + 1) + ", not " + range + ".",
                                "Cover each face once, from 1 up to at most " + Die.MAX_SIDES + ".");
            }
            IntStream.rangeClosed(range.from(), range.to()).forEach(face -> faces.add(step(line, face)));
        }
        if (!states.containsKey(Die.START)) {
            throw source.at(1).broken("The die has no state \"" + Die.START + "\".", "Every throw begins there.");
        }
        Set<String> ending = statesThatCanEnd(states);
        for (Spreadsheet.Line line : lines) {
            line.optional("next")
                    .map(Names::key)
                    .filter(next -> !ending.contains(next))
                    .ifPresent(next -> {
                        throw states.containsKey(next)
                                ? line.place()
                                        .broken(
                                                "A throw that reaches \"" + next + "\" never ends.",
                                                "Leave \"next\" empty for some face.")
                                : line.place()
                                        .broken(
                                                "There is no state \"" + next + "\".",
                                                "Here " + Spelling.choices(next, states.keySet()));
                    });
        }
        return new Die(source.stem(), states);
    }

    private static Die.Step step(Spreadsheet.Line line, int face) {
        return new Die.Step(
                Names.same(line.required("add"), "face") ? face : line.read("add", WholeNumber.SMALL.asInt()),
                line.optional("marks").stream()
                        .flatMap(marks -> Stream.of(Names.key(marks).split(" ")))
                        .collect(Collectors.toUnmodifiableSet()),
                line.optional("next").map(Names::key).orElse(null));
    }

    private static Set<String> statesThatCanEnd(Map<String, List<Die.Step>> states) {
        Set<String> ending = new HashSet<>();
        boolean grew = true;
        while (grew) {
            grew = ending.addAll(states.entrySet().stream()
                    .filter(state -> state.getValue().stream()
                            .anyMatch(step -> step.next() == null || ending.contains(step.next())))
                    .map(Map.Entry::getKey)
                    .toList());
        }
        return ending;
    }
}
