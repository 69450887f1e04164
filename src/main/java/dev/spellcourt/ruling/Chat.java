package dev.spellcourt.ruling;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.facts.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A ruling as a message that a bot can post as it is. It takes JSON, since a player's view of a ruling holds only a part. */
public final class Chat {
    public static final int MAX_LENGTH = 2_000;
    /** Escapes differ from one chat to the next, so each sign that any of them acts on gives way to one that looks like it. */
    private static final String SIGNS = "*_~`|@#<>[]\\&";

    private static final String LOOKALIKES = "∗ˍ∼ʼ¦＠＃‹›⟦⟧∖＆";

    private Chat() {}

    /** Who does what, such as "Vesna's cast". */
    public static String subject(String actor, String action) {
        return (actor.isBlank() ? "The " : actor + "'s ") + action.replace('-', ' ');
    }

    /** @param subject what a waiting ruling is called */
    public static String of(JsonNode ruling, String subject, boolean markdown) {
        return of(ruling, subject, List.of(), markdown);
    }

    /** With some lines before the reasons. */
    public static String of(JsonNode ruling, String subject, List<String> lines, boolean markdown) {
        boolean waits = ruling.path("status").asText().startsWith("awaiting");
        String verdict = waits
                ? "Waiting"
                : inert(StringUtils.capitalize(ruling.path("outcome")
                        .asText(ruling.path("status").asText().replace('-', ' '))));
        // Where nothing was at stake, as when the GM deals damage, "Success" would mislead.
        boolean routine = ruling.path("outcome").asText().equals("success")
                && !ruling.has("check")
                && ruling.path("draws").isEmpty();
        String head = (routine ? "" : (markdown ? "**" + StringUtils.truncate(verdict, 100) + "**" : verdict) + ": ")
                + inert((waits ? subject + " waits" + awaited(ruling) + ". " : "")
                        + ruling.path("summary").asText());
        String message = Stream.concat(
                        Stream.of(head),
                        Stream.concat(lines.stream(), reasons(ruling))
                                .map(line -> (markdown ? "- " : "") + inert(line)))
                .collect(joining("\n"));
        return shortened(message);
    }

    public static String shortened(String message) {
        int end = MAX_LENGTH - 1;
        return message.length() <= MAX_LENGTH
                ? message
                : message.substring(0, Character.isLowSurrogate(message.charAt(end)) ? end - 1 : end) + "…";
    }

    /** An onlooker is not told what it waits for. */
    private static String awaited(JsonNode ruling) {
        JsonNode needs = ruling.path("needs");
        if (needs.has("roll")) {
            return " for dice from " + needs.path("by").asText("its player");
        } else if (needs.path("who").asText().equals("gm")) {
            return " for the GM's " + (needs.path("choice").asText().equals(Approval.CHOICE) ? "approval" : "answer");
        }
        int seat = needs.path("seat").asInt();
        return needs.isMissingNode()
                ? ""
                : " for an answer from "
                        + (seat == 0
                                ? "its player"
                                : ruling.path("others")
                                        .path(seat - 1)
                                        .at("/sheet/name")
                                        .asText("another character's player"));
    }

    /** What follows the summary, line by line. */
    public static Stream<String> reasons(JsonNode ruling) {
        List<String> lines = new ArrayList<>();
        addAll(lines, "Answers: ", ruling.at("/needs/answers").valueStream().map(JsonNode::asText));
        addAll(
                lines,
                "Error: ",
                ruling.path("error").path("detail").asOptional().stream().map(JsonNode::asText));
        addChecks(lines, ruling);
        ruling.path("draws").forEach(draw -> lines.add(drawn(draw)));
        addAll(
                lines,
                "",
                ruling.path("values")
                        .propertyStream()
                        .flatMap(value -> Stream.of(ruling.path("labels")
                                        .path(value.getKey())
                                        .asText(words(value.getKey())))
                                .filter(label -> !label.isEmpty())
                                .map(label -> StringUtils.capitalize(label) + ": " + plain(value.getValue()))));
        ruling.path("changes")
                .valueStream()
                .collect(groupingBy(
                        change -> change.path("seat") + " " + change.path("on"), LinkedHashMap::new, toList()))
                .values()
                .forEach(changes -> addAll(
                        lines,
                        StringUtils.capitalize(changes.get(0).path("on").asText()) + ": ",
                        changes.stream().map(Chat::changed).filter(words -> !words.isEmpty())));
        addAll(lines, "Begins: ", ruling.path("began").valueStream().map(Chat::effect));
        addAll(lines, "Ends: ", ruling.path("ended").valueStream().map(Chat::effect));
        addAll(
                lines,
                "Dice: ",
                ruling.path("rolls")
                        .propertyStream()
                        .map(roll -> plain(roll.getValue()) + " ("
                                + roll.getKey().replaceAll("-\\d+", "").replace('-', ' ') + ")"));
        if (!ruling.path("unusedRolls").isEmpty() && !ruling.has("needs")) {
            lines.add("Some of the dice that were entered were not needed.");
        }
        addAll(
                lines,
                "House rules: ",
                ruling.path("houseRules")
                        .valueStream()
                        .map(rule -> rule.path("name").asText()));
        return lines.stream();
    }

    private static String drawn(JsonNode draw) {
        String steps = draw.path("steps")
                .valueStream()
                .map(step -> "; " + step.asText())
                .collect(joining());
        String total = draw.has("terms")
                ? sum(draw.path("terms"), Term.ROLL) + " = " + draw.path("total") + steps + ", so "
                : "";
        return "%s: %srow %s. %s"
                .formatted(
                        StringUtils.capitalize(draw.path("chart").asText().replace('-', ' ')),
                        total,
                        draw.path("row").asText(),
                        draw.path("text").asText());
    }

    /** Of a list it tells only what came and went. */
    private static String changed(JsonNode change) {
        String[] path = change.path("field").asText().split("\\.", 2);
        String field = words(path[0]) + (path.length > 1 ? " (" + path[1] + ")" : "");
        JsonNode from = change.path("from");
        JsonNode to = change.path("to");
        if (to.isBoolean()) {
            return (to.asBoolean() ? "now " : "no longer ") + field;
        } else if (!from.isArray() && !to.isArray()) {
            return field + " " + from.asText("none") + " → " + to.asText("none");
        }
        String items = Stream.concat(
                        namesOnlyIn(to, from).map(name -> "+ " + name),
                        namesOnlyIn(from, to).map(name -> "− " + name))
                .collect(joining(", "));
        return items.isEmpty() ? "" : field + " " + items;
    }

    private static Stream<String> namesOnlyIn(JsonNode list, JsonNode other) {
        Function<JsonNode, String> nameOf =
                item -> item.isObject() ? item.path("name").asText("one") : item.asText();
        List<String> names = list.valueStream().map(nameOf).collect(toCollection(ArrayList::new));
        other.valueStream().map(nameOf).forEach(names::remove);
        return names.stream();
    }

    private static String effect(JsonNode effect) {
        String on = effect.path("on").asText();
        return effect.path("effect").asText() + " on " + (on.isEmpty() ? "this place" : on)
                + (effect.has("kind") ? " (" + effect.path("kind").asText() + ")" : "")
                + (effect.has("hidden") ? " (hidden)" : "");
    }

    public static String words(String field) {
        return String.join(" ", StringUtils.splitByCharacterTypeCamelCase(field))
                .toLowerCase(Locale.ROOT);
    }

    private static void addChecks(List<String> lines, JsonNode ruling) {
        JsonNode check = ruling.path("check");
        if (check.isObject()) {
            lines.add("Roll: " + sum(check.path("terms"), Term.ROLL) + " = " + check.path("total"));
        }
        if (check.has("against")) {
            lines.add((check.has("under") ? "At most: " : "Against: ") + sum(check.path("terms"), Term.AGAINST) + " = "
                    + check.path("against"));
        }
        ruling.path("checks")
                .forEach(other -> lines.add("%s, %s: %s = %s%s%s"
                        .formatted(
                                StringUtils.capitalize(other.path("by").asText()),
                                other.path("roll").asText(),
                                sum(other.path("terms"), Term.ROLL),
                                other.path("total"),
                                other.has("against") ? " against " + other.path("against") : "",
                                other.has("against") && other.has("under") ? " or less" : "")));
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

    /** A part with a name goes by that. */
    public static String plain(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(Chat::plain).collect(joining(", "));
        } else if (value.isObject()) {
            return value.has("name")
                    ? value.get("name").asText()
                    : value.propertyStream()
                            .map(part -> part.getKey() + " " + plain(part.getValue()))
                            .collect(joining(", "));
        }
        return value.isBoolean() ? (value.booleanValue() ? "yes" : "no") : value.asText();
    }

    private static String sum(JsonNode terms, String side) {
        return terms.valueStream()
                .filter(term -> term.path("side").asText().equals(side))
                .map(term -> term.path("amount") + " (" + term.path("reason").asText() + ")")
                .collect(joining(" + "))
                .replace("+ -", "− ");
    }

    /** Text on one line that no chat acts on. */
    public static String inert(String text) {
        return StringUtils.replaceChars(text, SIGNS, LOOKALIKES)
                .replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+", " ")
                .replaceAll(":(?=\\S)", "꞉")
                .replaceAll("(?<=\\w)\\.(?=\\p{L}{2})", "․");
    }
}
