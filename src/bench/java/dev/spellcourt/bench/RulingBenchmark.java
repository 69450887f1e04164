package dev.spellcourt.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Amar casts in process, each with its default ruling, trace and sheets included. Not forked, so that it stays warm between turns. */
@State(Scope.Benchmark)
@Fork(0)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 1, time = 2)
public class RulingBenchmark {
    private static final JsonNode[] REQUESTS =
            Casts.stream(Books.AMAR, Casts.STREAM).toArray(JsonNode[]::new);
    private static final Map<String, Rulebook> BOOKS = Map.of(
            "shipped", Books.AMAR,
            "house", Books.AMAR.under(Books.house("luck.drl", Casts.houseRule(1))),
            "unrelated", Casts.amarAmongUnrelatedRules(10),
            "cut", Casts.amarCutToTheStream());

    @Param({"shipped", "house", "unrelated", "cut"})
    public String rules;

    /** Each thread's place in the stream. */
    @State(Scope.Thread)
    public static class Cursor {
        int next;
    }

    @Benchmark
    public Ruling cast(Cursor cursor) {
        return Judge.rule(BOOKS.get(rules), "cast", Request.read(REQUESTS[cursor.next++ % Casts.STREAM]));
    }
}
