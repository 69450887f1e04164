package dev.spellcourt.discord;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.authoring.SystemDescription;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Flag;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.WholeNumber;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.access.TableView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;

/**
 * An action as someone has typed it into a command.
 *
 * @param options what was typed, by the option's name
 */
record TypedAction(SystemDescription.OfAction action, Map<String, String> options) {
    /** @throws Denied if the table's game has no such action for players */
    static TypedAction of(CommandInteractionPayload command, TableView view) {
        String name = requireNonNullElse(command.getSubcommandName(), command.getName());
        return new TypedAction(
                SlashCommands.playable(view.rules().description())
                        .filter(action -> SlashCommands.nameOf(action.id()).equals(name))
                        .findFirst()
                        .orElseThrow(() -> Denied.Reason.NOT_FOUND.because("This table's game has no such action.")),
                command.getOptions().stream()
                        .collect(Collectors.toMap(OptionMapping::getName, OptionMapping::getAsString)));
    }

    Commands.StartAction command() {
        Map<String, String> left = new HashMap<>(options);
        ObjectNode body = Json.object().put("actor", left.remove(SlashCommands.CHARACTER));
        String role = left.remove(SlashCommands.ROLE);
        SlashCommands.TARGETS.stream()
                .map(left::remove)
                .filter(Objects::nonNull)
                .forEach(target -> body.withArrayProperty("others")
                        .addObject()
                        .put("character", target)
                        .put(
                                "as",
                                role != null
                                        ? role
                                        : action.rolesForPlayers().stream()
                                                .findFirst()
                                                .orElse(null)));
        if (Boolean.parseBoolean(left.remove(SlashCommands.OWN_DICE))) {
            body.putObject("rolls");
        }
        ObjectNode input = body.putObject("input");
        for (SystemDescription.Input field : action.inputs()) {
            Optional.ofNullable(left.remove(SlashCommands.nameOf(field.name())))
                    .ifPresent(text -> input.set(field.name(), valueOf(field, text)));
        }
        // It belongs to another table's game, which shares the command.
        left.keySet().stream().findFirst().ifPresent(name -> {
            throw new BadInput(name, "is no part of this action at this table; leave it out");
        });
        return Json.convert(body.removeNulls(), Commands.StartAction.class);
    }

    private static JsonNode valueOf(SystemDescription.Input field, String text) {
        return switch (field.type()) {
            case "boolean" -> new Flag().fromCell(text);
            case "array" ->
                Json.array(Stream.of(text.split(",")).map(String::strip).toList());
            case "string" -> TextNode.valueOf(text);
            default -> WholeNumber.SMALL.fromCell(text);
        };
    }

    /** What can be typed into one option, as far as the viewer may know. A sheet's own names come before a list's. */
    Stream<String> suggestions(String option, TableView view) {
        if (option.equals(SlashCommands.ROLE)) {
            return action.rolesForPlayers().stream();
        }
        return action.inputs().stream()
                .filter(input -> SlashCommands.nameOf(input.name()).equals(option))
                .flatMap(input -> {
                    String actor = view.viewer().isGm()
                            ? options.get(SlashCommands.CHARACTER)
                            : view.viewer().id();
                    List<String> held = actor == null || input.suggest() == null
                            ? List.of()
                            : namesIn(requireNonNull(view.character(actor).sheet())
                                            .path(input.suggest()))
                                    .toList();
                    return !held.isEmpty()
                            ? held.stream()
                            : input.list() != null ? view.rules().namesIn(input.list()) : input.choices().stream();
                });
    }

    private static Stream<String> namesIn(JsonNode held) {
        return held.isObject()
                ? held.propertyStream().map(Map.Entry::getKey)
                : held.valueStream().map(item -> item.path("name").asText(item.asText()));
    }
}
