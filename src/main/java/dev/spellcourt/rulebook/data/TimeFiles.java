package dev.spellcourt.rulebook.data;

import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Span;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.WholeNumber;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a system's own units of time, and its ladder of durations. */
public final class TimeFiles {
    /** Adding a unit copies those before it. */
    private static final int MAX_UNITS = 2_000;

    private TimeFiles() {}

    public static Timescale read(List<Sources> layers) {
        Timescale timescale = Timescale.STANDARD;
        List<Spreadsheet.Line> units = lines(layers, "time/units.csv", "unit", "plural", "seconds")
                .flatMap(List::stream)
                .toList();
        if (units.size() > MAX_UNITS) {
            throw units.get(MAX_UNITS).place().broken("There are more than " + MAX_UNITS + " units.", "Delete some.");
        }
        for (Spreadsheet.Line line : units) {
            // Every span holds a copy of its unit's name.
            timescale = timescale.withUnit(new Timescale.Unit(
                    line.read("unit", Text.SHORT),
                    line.read("plural", Text.SHORT),
                    line.read("seconds", new WholeNumber(1, 100_000_000))));
        }
        Shape<Span> step = spans(timescale, true, List.of());
        return timescale.withLadder(
                lines(layers, "time/ladder.csv", "duration").reduce((lower, upper) -> upper).orElse(List.of()).stream()
                        .map(line -> line.read("duration", step))
                        .toList());
    }

    /** Spans as text. Unless they must be timed, words such as "instant" are spans too. */
    public static Shape<Span> spans(Timescale timescale, boolean timed, List<String> words) {
        return Text.SHORT.as(
                text -> {
                    try {
                        Optional<String> word = words.stream()
                                .filter(allowed -> Names.same(allowed, text))
                                .findFirst();
                        return word.isPresent()
                                ? timescale.span(word.get())
                                : timed ? timescale.span(text).requireTimed() : timescale.span(text);
                    } catch (IllegalArgumentException e) {
                        throw new BadInput("cannot be used: " + e.getMessage()
                                + words.stream()
                                        .map(word -> "; or write " + word)
                                        .collect(Collectors.joining()));
                    }
                },
                Span::getText);
    }

    private static Stream<List<Spreadsheet.Line>> lines(List<Sources> layers, String path, String... columns) {
        return layers.stream()
                .flatMap(layer -> layer.file(path).stream())
                .map(source -> Spreadsheet.read(source, columns));
    }
}
