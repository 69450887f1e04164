package dev.spellcourt.ruling;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Flag;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.MapOf;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.WholeNumber;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One action to rule on. The sheets, input, options and world are still JSON: only a rulebook can read them.
 *
 * @param rolls null if the server is to throw everything
 */
public record Request(
        JsonNode actor,
        JsonNode input,
        List<Other> others,
        JsonNode options,
        List<String> variants,
        JsonNode world,
        Map<String, String> choices,
        @Nullable Map<String, List<Integer>> rolls,
        boolean rollRest,
        @Nullable Long seed,
        Circumstances circumstances) {
    public static final int MAX_OTHERS = 500;
    public static final List<String> FIELDS = List.of(
            "actor",
            "input",
            "others",
            "options",
            "variants",
            "world",
            "choices",
            "rolls",
            "rollRest",
            "seed",
            "place",
            "private",
            "byPlayer");

    /** A number is as good an answer as its text. */
    public static final Shape<Map<String, String>> CHOICES =
            new MapOf<>(new Parsed<>(answer -> answer.isIntegralNumber() ? answer.asText() : Text.SHORT.read(answer)));

    public static final Shape<Map<String, List<Integer>>> ROLLS =
            new MapOf<>(new ListOf<>(new FaceShape(), 0, TableDice.MAX_FACES));
    public static final Shape<Long> SEED = new WholeNumber(Long.MIN_VALUE, Long.MAX_VALUE);

    private static final Shape<List<Other>> OTHERS = new ListOf<>(new Parsed<>(Other::read), 0, MAX_OTHERS);

    /**
     * Someone besides the actor, and the part that they play.
     *
     * @param player whether it is another player's character
     */
    public record Other(String as, JsonNode sheet, boolean player) {
        static Other read(JsonNode json) {
            Envelope other = Envelope.of(json, List.of("as", "sheet", "player"));
            return new Other(
                    other.required("as", Text.SHORT),
                    other.get("sheet"),
                    other.optional("player", new Flag()).orElse(false));
        }
    }

    /**
     * What a table knows of an action besides its sheets.
     *
     * @param place where it happens, if not where its actor is
     * @param hidden whether the GM keeps it from the players
     */
    public record Circumstances(@Nullable String place, boolean hidden, boolean byPlayer) {}

    Request withOthers(List<Other> all) {
        return new Request(actor, input, all, options, variants, world, choices, rolls, rollRest, seed, circumstances);
    }

    public Request withDice(@Nullable Map<String, List<Integer>> faces, boolean throwsRest, @Nullable Long newSeed) {
        return new Request(
                actor, input, others, options, variants, world, choices, faces, throwsRest, newSeed, circumstances);
    }

    /** @throws BadInput if the JSON is not a request */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Request read(JsonNode json) {
        Envelope request = Envelope.of(json, FIELDS);
        return new Request(
                request.get("actor"),
                request.get("input"),
                request.optional("others", OTHERS).orElse(List.of()),
                request.get("options"),
                request.optional("variants", HouseRules.VARIANTS).orElse(List.of()),
                request.get("world"),
                request.optional("choices", CHOICES).orElse(Map.of()),
                request.optional("rolls", ROLLS).orElse(null),
                request.optional("rollRest", new Flag()).orElse(false),
                request.optional("seed", SEED).orElse(null),
                new Circumstances(
                        request.optional("place", Text.SHORT).orElse(null),
                        request.optional("private", new Flag()).orElse(false),
                        request.optional("byPlayer", new Flag()).orElse(false)));
    }

    /** Without the fields and the roles that only the other rules declare, so that one request serves both sides of a comparison. */
    public Request withoutWhatOnly(Rulebook other, Rulebook book, String action) {
        Action own = book.action(action);
        Action theirs = other.action(action);
        UnaryOperator<JsonNode> sheet = json -> without(json, other.sheet(), book.sheet());
        return new Request(
                sheet.apply(actor),
                without(input, theirs.input(), own.input()),
                others.stream()
                        .filter(one -> own.roles().contains(one.as())
                                || !theirs.roles().contains(one.as()))
                        .map(one -> new Other(one.as(), sheet.apply(one.sheet()), one.player()))
                        .toList(),
                without(options, other.options(), book.options()),
                variants,
                without(world, other.world(), book.world()),
                choices,
                rolls,
                rollRest,
                seed,
                circumstances);
    }

    private static JsonNode without(JsonNode json, Struct theirs, Struct own) {
        return json instanceof ObjectNode fields
                ? fields.deepCopy()
                        .remove(theirs.properties().keySet().stream()
                                .filter(name -> !own.properties().containsKey(name))
                                .toList())
                : json;
    }
}
