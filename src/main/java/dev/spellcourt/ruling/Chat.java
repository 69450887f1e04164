package dev.spellcourt.ruling;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.facts.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A ruling as a message that a bot can post as it is. It takes JSON, since a player's view of a ruling holds only a part. */
public final class Chat {
    public static final int MAX_LENGTH = 2_000;
    /** Escapes differ from one chat to the next, so each sign that any of them acts on gives way to one that looks like it. */
    private static final String SIGNS = "*_~`|@#<>[]\\&";

    private static final String LOOKALIKES = "∗ˍ∼ʼ¦＠＃‹›⟦⟧∖＆";

    private Chat() {}

    public static String of(JsonNode ruling, boolean markdown) {
        String verdict = inert(StringUtils.capitalize(
                ruling.path("outcome").asText(ruling.path("status").asText().replace('-', ' '))));
        String head = (markdown ? "**" + StringUtils.truncate(verdict, 100) + "**" : verdict) + ": "
                + inert(ruling.path("summary").asText());
        String message = Stream.concat(
                        Stream.of(head), reasons(ruling).map(line -> (markdown ? "- " : "") + inert(line)))
                .collect(joining("\n"));
        int end = MAX_LENGTH - 1;
        return message.length() <= MAX_LENGTH
                ? message
                : message.substring(0, Character.isLowSurrogate(message.charAt(end)) ? end - 1 : end) + "…";
    }

    /** What follows the summary, line by line. */
    public static Stream<String> reasons(JsonNode ruling) {
        List<String> lines = new ArrayList<>();
        addAll(
                lines,
                "Error: ",
                ruling.path("error").path("detail").asOptional().stream().map(JsonNode::asText));
        addChecks(lines, ruling);
        ruling.path("draws")
                .forEach(draw -> lines.add("On %s, row %s: %s"
                        .formatted(
                                draw.path("chart").asText(),
                                draw.path("row").asText(),
                                draw.path("text").asText())));
        addAll(
                lines,
                "Figures: ",
                ruling.path("values")
                        .propertyStream()
                        .map(value -> String.join(" ", StringUtils.splitByCharacterTypeCamelCase(value.getKey()))
                                        .toLowerCase(Locale.ROOT)
                                + " " + plain(value.getValue())));
        addAll(
                lines,
                "Ended: ",
                ruling.path("ended")
                        .valueStream()
                        .map(ended -> ended.path("effect").asText() + " on "
                                + ended.path("on").asText()));
        addAll(
                lines,
                "Dice: ",
                ruling.path("rolls").propertyStream().map(roll -> roll.getKey() + " " + plain(roll.getValue())));
        addAll(lines, "Not used: ", ruling.path("unusedRolls").valueStream().map(JsonNode::asText));
        addAll(
                lines,
                "House rules: ",
                ruling.path("houseRules")
                        .valueStream()
                        .map(rule -> rule.path("name").asText()));
        return lines.stream();
    }

    private static void addChecks(List<String> lines, JsonNode ruling) {
        JsonNode check = ruling.path("check");
        if (check.isObject()) {
            lines.add("Roll: " + sum(check.path("terms"), Term.ROLL) + " = " + check.path("total"));
            lines.add((check.has("under") ? "At most: " : "Against: ") + sum(check.path("terms"), Term.AGAINST) + " = "
                    + check.path("against"));
        }
        ruling.path("checks")
                .forEach(other -> lines.add("%s, %s: %s = %s against %s%s"
                        .formatted(
                                StringUtils.capitalize(other.path("by").asText()),
                                other.path("roll").asText(),
                                sum(other.path("terms"), Term.ROLL),
                                other.path("total"),
                                other.path("against"),
                                other.has("under") ? " or less" : "")));
        addAll(
                lines,
                "Thrown again: ",
                ruling.path("rethrows")
                        .valueStream()
                        .map(again -> "%s with %s, %s; %s stands"
                                .formatted(
                                        again.path("roll").asText(),
                                        again.path("why").asText(),
                                        plain(again.path("totals")),
                                        again.path("stands"))));
    }

    private static void addAll(List<String> lines, String label, Stream<String> items) {
        String line = items.collect(joining("; "));
        if (!line.isEmpty()) {
            lines.add(label + line);
        }
    }

    private static String plain(JsonNode value) {
        return value.isArray() ? value.valueStream().map(JsonNode::asText).collect(joining(", ")) : value.asText();
    }

    private static String sum(JsonNode terms, String side) {
        return terms.valueStream()
                .filter(term -> term.path("side").asText().equals(side))
                .map(term -> term.path("amount") + " (" + term.path("reason").asText() + ")")
                .collect(joining(" + "))
                .replace("+ -", "− ");
    }

    private static String inert(String text) {
        return StringUtils.replaceChars(text, SIGNS, LOOKALIKES)
                .replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+", " ")
                .replaceAll(":(?=\\S)", "꞉")
                .replaceAll("(?<=\\w)\\.(?=\\p{L}{2})", "․");
    }
}
