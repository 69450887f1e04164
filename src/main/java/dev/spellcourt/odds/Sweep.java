package dev.spellcourt.odds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.WholeNumber;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The odds of one request as one or two of its fields run through some values. */
public record Sweep(JsonNode request, List<Axis> over) {
    private static final int MAX_CELLS = 400;
    private static final int MAX_FIGURES = 200_000;

    /** The field is a path such as {@code input.level}. */
    public record Axis(String field, List<JsonNode> values) {
        static Axis read(JsonNode json) {
            Envelope axis = Envelope.of(json, List.of("field", "from", "to", "values"));
            String field = axis.required("field", Text.SHORT);
            if (axis.has("values")) {
                return new Axis(
                        field, axis.required("values", new ListOf<>(new Parsed<>(value -> value), 1, MAX_CELLS)));
            }
            long from = axis.required("from", WholeNumber.SMALL);
            return new Axis(
                    field,
                    LongStream.rangeClosed(from, axis.required("to", new WholeNumber(from, from + MAX_CELLS - 1)))
                            .mapToObj(WholeNumber::node)
                            .toList());
        }
    }

    /** The values are those of the fields, in the order of the axes. */
    public record Cell(List<JsonNode> at, Odds odds) {}

    public static Sweep read(JsonNode json) {
        Envelope fields = Envelope.of(json, List.of("request", "over"));
        fields.required("request", new Parsed<>(Request::read));
        Sweep sweep =
                new Sweep(fields.get("request"), fields.required("over", new ListOf<>(new Parsed<>(Axis::read), 1, 2)));
        if (sweep.size() > MAX_CELLS) {
            throw new BadInput("over", "makes %d cells, and at most %d are allowed".formatted(sweep.size(), MAX_CELLS));
        }
        return sweep;
    }

    public int size() {
        return over.stream().mapToInt(axis -> axis.values().size()).reduce(1, Math::multiplyExact);
    }

    /** Calls back, from any thread, as each cell is done, and returns them all in order. */
    public List<Cell> run(Rulebook book, String action, Consumer<Cell> progress) {
        Budget budget = Budget.current();
        AtomicInteger figures = new AtomicInteger();
        List<List<JsonNode>> points = over.get(0).values().stream()
                .flatMap(first -> over.size() == 1
                        ? Stream.of(List.of(first))
                        : over.get(1).values().stream().map(second -> List.of(first, second)))
                .toList();
        return points.parallelStream()
                .map(at -> {
                    ObjectNode varied = request.deepCopy();
                    IntStream.range(0, at.size())
                            .forEach(i -> Json.set(varied, over.get(i).field(), at.get(i)));
                    Cell cell = new Cell(at, budget.run(() -> Odds.of(book, action, Request.read(varied))));
                    if (figures.addAndGet(cell.odds().size()) > MAX_FIGURES) {
                        throw new TooLarge("the sweep would give more than " + MAX_FIGURES + " figures");
                    }
                    progress.accept(cell);
                    return cell;
                })
                .toList();
    }
}
