package dev.spellcourt.rulebook.data;

import dev.spellcourt.facts.Span;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.WholeNumber;
import java.util.List;
import java.util.stream.Stream;

/** Reads a system's own units of time, and its ladder of durations. */
public final class TimeFiles {
    private TimeFiles() {}

    public static Timescale read(List<Sources> layers) {
        Timescale timescale = Timescale.STANDARD;
        for (Spreadsheet.Line line : lines(layers, "time/units.csv", "unit", "plural", "seconds")
                .flatMap(List::stream)
                .toList()) {
            timescale = timescale.withUnit(new Timescale.Unit(
                    line.required("unit"),
                    line.required("plural"),
                    line.read("seconds", new WholeNumber(1, 100_000_000))));
        }
        Shape<Span> step = spans(timescale, true);
        return timescale.withLadder(
                lines(layers, "time/ladder.csv", "duration").reduce((lower, upper) -> upper).orElse(List.of()).stream()
                        .map(line -> line.read("duration", step))
                        .toList());
    }

    /** Spans as text. Unless they must be timed, words such as "instant" are spans too. */
    public static Shape<Span> spans(Timescale timescale, boolean timed) {
        return Text.SHORT.as(
                text -> {
                    try {
                        return timed ? timescale.span(text).requireTimed() : timescale.span(text);
                    } catch (IllegalArgumentException e) {
                        throw new BadInput("cannot be used: " + e.getMessage());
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
