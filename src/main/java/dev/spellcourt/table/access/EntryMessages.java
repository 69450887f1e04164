package dev.spellcourt.table.access;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.LogEntry;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Log entries as chat messages. It reads an entry only as the viewer's own view has made it. */
record EntryMessages(TableContext context) {
    String of(Views.Entry seen, boolean markdown) {
        ObjectNode entry = Json.tree(seen);
        ObjectNode told = entry.get("ruling") instanceof ObjectNode ruling
                ? ruling
                : Json.object()
                        .put("status", entry.path("kind").asText())
                        .put("summary", entry.path("summary").asText());
        entry.optional("error").ifPresent(error -> told.set("error", error));
        if (entry.path("undone").asBoolean()) {
            told.put("summary", "(Taken back.) " + told.path("summary").asText());
        }
        return Chat.of(
                told,
                subjectOf(
                        entry.at("/play/actor").textValue(),
                        entry.at("/play/action").asText()),
                requestOf(seen).toList(),
                markdown);
    }

    /** Such as "Vesna's cast". */
    String subjectOf(@Nullable String actor, String action) {
        return Chat.subject(nameOf(actor).orElse(""), action);
    }

    /** To a player, a hidden NPC is nobody. */
    private Optional<String> nameOf(@Nullable String id) {
        return Optional.ofNullable(id)
                .filter(any -> context.table().get(DocumentKind.CHARACTER, any).isPresent())
                .filter(any ->
                        context.viewer().isGm() || !context.sheets().roster().isHidden(any))
                .map(context.sheets()::nameOf);
    }

    /** What the GM needs in order to answer: what was asked for, and what a missing input means. */
    private Stream<String> requestOf(Views.Entry seen) {
        if (!(seen instanceof Views.WholeEntry whole
                && whole.logged().entry() instanceof LogEntry.OfAction action
                && action.needs() instanceof Ruling.Choice choice)) {
            return Stream.empty();
        }
        String given = Stream.concat(
                        action.play()
                                .input()
                                .propertyStream()
                                .map(field -> Chat.words(field.getKey()) + " " + Chat.plain(field.getValue())),
                        action.play().parties().others().stream()
                                .map(other -> nameOf(other.character()).orElse("someone") + " as " + other.as()))
                .collect(Collectors.joining("; "));
        Stream<String> meaning = Stream.ofNullable(
                        context.rules().book().actions().get(action.play().action()))
                .filter(any -> choice.input())
                .flatMap(rules -> Stream.ofNullable(rules.input().properties().get(choice.choice())))
                .map(Property::doc);
        return Stream.concat(Stream.of(given.isEmpty() ? "" : "Given: " + given), meaning)
                .filter(line -> !line.isEmpty());
    }
}
