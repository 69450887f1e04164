package dev.spellcourt.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A request with the part of the answer that must match.
 *
 * @param expect part of the ruling, or {@code problem} with words that the error must contain
 * @param request or else its {@link ScenarioSteps}, and then it has no action
 */
public record Scenario(String name, SourceLine place, String action, JsonNode request, JsonNode expect) {
    private static final List<String> FIELDS = Stream.concat(
                    Stream.of("name", "action", "expect"), Request.FIELDS.stream())
            .toList();

    /** Each scenario holds its own copy of the fields that it is given. */
    private static final int MAX_GIVEN_CHARACTERS = 10_000_000;

    /** What running it showed. */
    public record Result(Optional<Fault> fault, List<String> fired) {}

    /** An item with only {@code given} holds what the items below it share; they override it field by field. */
    public static List<Scenario> readAll(Source file) {
        List<Scenario> scenarios = new ArrayList<>();
        JsonNode given = Json.object();
        int givenLength = 0;
        long repeated = 0;
        for (YamlFile.Item item : YamlFile.items(file)) {
            if (item.content().has("given") && item.content().size() == 1) {
                given = item.content().get("given");
                givenLength = given.toString().length();
                continue;
            }
            repeated += givenLength;
            if (repeated > MAX_GIVEN_CHARACTERS) {
                throw item.place()
                        .broken(
                                "Repeated for each scenario, what is given adds up to more than %d characters."
                                        .formatted(MAX_GIVEN_CHARACTERS),
                                "Give less, or split the file.");
            }
            scenarios.add(read(merged(given, item.content()), item.place()));
        }
        return scenarios;
    }

    private static Scenario read(JsonNode json, SourceLine place) {
        try {
            if (json.has("steps")) {
                return new Scenario(ScenarioSteps.nameOf(json), place, "", json, MissingNode.getInstance());
            }
            Envelope fields = Envelope.of(json, FIELDS);
            ObjectNode request = Json.object().setAll((ObjectNode) json);
            request.retain(Request.FIELDS);
            if (!request.has("rolls") && !request.has("seed")) {
                request.putObject("rolls");
            }
            if (fields.get("expect").isEmpty()) {
                throw new BadInput("expect", "must name at least one field of the ruling");
            }
            return new Scenario(
                    fields.required("name", Text.SHORT),
                    place,
                    fields.required("action", Text.SHORT),
                    request,
                    fields.get("expect"));
        } catch (BadInput e) {
            throw place.broken(
                    e.under("scenario").getMessage(),
                    "A scenario is a request with a name, an action and what to expect.");
        }
    }

    private static JsonNode merged(JsonNode base, JsonNode over) {
        if (!base.isObject() || !over.isObject()) {
            return over;
        }
        ObjectNode both = Json.object().setAll((ObjectNode) base);
        over.properties()
                .forEach(field -> both.set(field.getKey(), merged(base.path(field.getKey()), field.getValue())));
        return both;
    }

    /** A scenario file that expects this ruling: its faces, its outcome, its figures and its sheets. */
    public static String write(String action, JsonNode request, JsonNode ruling) {
        ObjectNode scenario = Json.object()
                .put("name", StringUtils.abbreviate(ruling.path("summary").asText(), Text.SHORT.maxLength()))
                .put("action", action);
        request.forEachEntry(scenario::set);
        scenario.remove(List.of("seed", "rollRest")).set("rolls", ruling.get("rolls"));
        ObjectNode expect = ruling.<ObjectNode>deepCopy()
                .retain("status", "outcome", "tags", "needs", "check", "checks", "draws", "values", "actor", "others");
        expect.findParents("terms").forEach(sum -> ((ObjectNode) sum).remove("terms"));
        return YamlFile.write(Json.array().add(scenario.<JsonNode>set("expect", expect)));
    }

    public Result run(Rulebook book) {
        return request.has("steps") ? new ScenarioSteps(this, book).run() : run(book, Json::tree);
    }

    /** @param shown what the expectation is compared with */
    Result run(Rulebook book, Function<Ruling, JsonNode> shown) {
        try {
            Ruling ruling = Judge.rule(book, action, Request.read(request));
            List<String> fired = ruling.trace().stream().map(Ruling.Fired::rule).toList();
            List<String> differences = Expectation.differences(expect, shown.apply(ruling));
            return new Result(
                    differences.isEmpty()
                            ? Optional.empty()
                            : failed(String.join("; ", differences), "The ruling was: " + ruling.summary()),
                    fired);
        } catch (BadInput | Unknown | RuleFailure e) {
            String problem = String.valueOf(e.getMessage());
            boolean expected = expect.has("problem")
                    && problem.contains(expect.get("problem").asText());
            return new Result(
                    expected ? Optional.empty() : failed(problem, ""),
                    e instanceof BadInput bad ? bad.rules() : List.of());
        }
    }

    Optional<Fault> failed(String how, String hint) {
        return Optional.of(place.fault("The scenario \"" + name + "\" failed: " + how, hint));
    }
}
