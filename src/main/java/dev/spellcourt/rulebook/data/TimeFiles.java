package dev.spellcourt.rulebook.data;

import dev.spellcourt.facts.Span;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.WholeNumber;
import java.util.List;

/** Reads a system's own units of time, and its ladder of durations. */
public final class TimeFiles {
    private TimeFiles() {}

    public static Timescale read(Sources sources) {
        Timescale timescale = Timescale.STANDARD;
        for (Spreadsheet.Line line : lines(sources, "time/units.csv", "unit", "plural", "seconds")) {
            timescale = timescale.withUnit(new Timescale.Unit(
                    line.required("unit"),
                    line.required("plural"),
                    line.read("seconds", new WholeNumber(1, 100_000_000))));
        }
        Shape<Span> step = spans(timescale, true);
        return timescale.withLadder(lines(sources, "time/ladder.csv", "duration").stream()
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

    private static List<Spreadsheet.Line> lines(Sources sources, String path, String... columns) {
        return sources.file(path)
                .map(source -> Spreadsheet.read(source, columns))
                .orElse(List.of());
    }
}
