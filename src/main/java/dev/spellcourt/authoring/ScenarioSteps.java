package dev.spellcourt.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.MapOf;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A scenario of several actions, each on the sheets and the world that the last one left. Characters are seated as at a table. */
final class ScenarioSteps {
    private static final List<String> FIELDS = List.of("name", "characters", "world", "options", "variants", "steps");
    private static final List<String> STEP_FIELDS = List.of(
            "action",
            "actor",
            "others",
            "input",
            "rolls",
            "rollRest",
            "seed",
            "choices",
            "place",
            "private",
            "byPlayer",
            "expect");

    private final Scenario scenario;
    private final Rulebook book;
    private final ObjectNode characters = Json.object();
    private JsonNode world;

    ScenarioSteps(Scenario scenario, Rulebook book) {
        this.scenario = scenario;
        this.book = book;
        world = scenario.request().path("world");
        scenario.request()
                .path("characters")
                .forEachEntry((name, sheet) -> characters.set(
                        name,
                        Json.object()
                                .put("name", name)
                                .setAll(sheet instanceof ObjectNode fields ? fields : Json.object())));
    }

    /** @throws BadInput unless it has the form of such a scenario */
    static String nameOf(JsonNode json) {
        Envelope fields = Envelope.of(json, FIELDS);
        fields.required("characters", new MapOf<>(new Parsed<>(sheet -> {
            if (!sheet.isObject()) {
                throw BadInput.expected("a sheet", sheet);
            }
            return sheet;
        })));
        List<Envelope> steps =
                fields.required("steps", new ListOf<>(new Parsed<>(step -> Envelope.of(step, STEP_FIELDS)), 1, 1_000));
        if (steps.stream().allMatch(step -> step.get("expect").isEmpty())) {
            throw new BadInput("steps", "must expect something of at least one ruling");
        }
        return fields.required("name", Text.SHORT);
    }

    /** It stops at the first step that fails. */
    Scenario.Result run() {
        List<String> fired = new ArrayList<>();
        int number = 0;
        for (JsonNode step : scenario.request().path("steps")) {
            Budget.check();
            number++;
            try {
                Scenario.Result result = run(new Envelope(step), scenario.name() + ", step " + number);
                fired.addAll(result.fired());
                if (result.fault().isPresent()) {
                    return new Scenario.Result(result.fault(), fired);
                }
            } catch (BadInput | Unknown e) {
                return new Scenario.Result(scenario.failed("in step " + number + ", " + e.getMessage(), ""), fired);
            }
        }
        return new Scenario.Result(Optional.empty(), fired);
    }

    private Scenario.Result run(Envelope step, String name) {
        List<String> variants = new Envelope(scenario.request())
                .optional("variants", HouseRules.VARIANTS)
                .orElse(List.of());
        Action action = book.withVariants(variants).action(step.required("action", Text.SHORT));
        List<String> names = characters.propertyStream().map(Map.Entry::getKey).toList();
        OneOf character = new OneOf(names);
        Map<String, String> named = new LinkedHashMap<>();
        step.optional("others", new ListOf<>(new Parsed<>(other -> Envelope.of(other, List.of("as", "character")))))
                .orElse(List.of())
                .forEach(other -> named.put(other.required("character", character), other.required("as", Text.SHORT)));
        String actor = action.roleOfTheRest().isPresent()
                ? step.optional("actor", character).orElse(null)
                : step.required("actor", character);
        Map<String, String> roles = action.seating(actor, named, () -> names);
        names.forEach(other -> roles.putIfAbsent(other, Seat.BYSTANDER));
        List<String> seats = List.copyOf(roles.keySet());

        ObjectNode request = step.node().<ObjectNode>deepCopy().retain(Request.FIELDS);
        request.set("actor", seats.isEmpty() ? Json.object() : characters.get(seats.get(0)));
        ArrayNode others = request.putArray("others");
        seats.stream()
                .skip(1)
                .forEach(other -> others.addObject().put("as", roles.get(other)).set("sheet", characters.get(other)));
        request.<ObjectNode>set("world", world)
                .<ObjectNode>set("options", scenario.request().path("options"))
                .set("variants", Json.array(variants));
        if (actor == null && !step.has("place")) {
            request.put("place", world.path("place").asText(""));
        }
        if (!step.has("rolls") && !step.has("seed")) {
            request.putObject("rolls");
        }
        ObjectNode expect = Json.object().put("status", Ruling.Status.RESOLVED.word());
        step.get("expect").forEachEntry(expect::set);
        return new Scenario(name, scenario.place(), action.name(), request, expect)
                .run(book, ruling -> keep(ruling, seats));
    }

    /** Gives the ruling, with every sheet by name under "characters". */
    private JsonNode keep(Ruling ruling, List<String> seats) {
        for (int seat = 0; seat < seats.size(); seat++) {
            characters.set(seats.get(seat), ruling.sheet(seat));
        }
        world = ruling.world();
        return Json.<ObjectNode>tree(ruling).set("characters", characters);
    }
}
