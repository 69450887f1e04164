package dev.spellcourt.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Amar casts in process, each with its default ruling, trace and sheets included. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(time = 10)
@Measurement(iterations = 2, time = 2)
public class RulingBenchmark {
    @Param({"shipped", "house", "unrelated", "cut"})
    public String rules;

    private Rulebook book;
    private JsonNode[] requests;

    /** Each thread's place in the stream. */
    @State(Scope.Thread)
    public static class Cursor {
        int next;
    }

    @Setup
    public void load() {
        book = switch (rules) {
            case "house" -> Books.AMAR.under(Books.house("luck.drl", Casts.houseRule(1)));
            case "unrelated" -> Casts.amarAmongUnrelatedRules(10);
            case "cut" -> Casts.amarCutToTheStream();
            default -> Books.AMAR;
        };
        requests = Casts.stream(book, Casts.STREAM).toArray(JsonNode[]::new);
    }

    @Benchmark
    public Ruling cast(Cursor cursor) {
        return Judge.rule(book, "cast", Request.read(requests[cursor.next++ % Casts.STREAM]));
    }
}
