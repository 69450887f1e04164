package dev.spellcourt.api;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.Audit;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Layer;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.RequestSchema;
import dev.spellcourt.schema.Json;
import java.util.Comparator;
import java.util.List;

/** A system as other programs see it. */
final class Description {
    private Description() {}

    static ObjectNode brief(Rulebook book) {
        return Json.object()
                .put("id", book.id())
                .put("name", book.about().name())
                .put("description", book.about().description())
                .put("credit", book.about().credit())
                .put("rulesVersion", book.version())
                .set("actions", Json.array(book.actions().keySet()));
    }

    static ObjectNode full(Rulebook book) {
        ObjectNode system = brief(book);
        ArrayNode actions = system.putArray("actions");
        // In the order of the examples, which is the designer's.
        List<String> order = List.copyOf(book.about().examples().keySet());
        for (Action action : book.actions().values().stream()
                .sorted(Comparator.comparingInt(one -> Math.floorMod(order.indexOf(one.name()), order.size() + 1)))
                .toList()) {
            actions.addObject()
                    .put("id", action.name())
                    .put("description", action.doc())
                    .put("forPlayers", action.isForPlayers())
                    .put("forEveryone", action.roleOfTheRest().isPresent())
                    .put("secret", action.readsSecrets())
                    .<ObjectNode>set("rolesForPlayers", Json.array(action.rolesForPlayers()))
                    .<ObjectNode>set("roles", Json.array(action.roles()))
                    .<ObjectNode>set("schema", RequestSchema.of(book, action))
                    .set("example", book.example(action.name()));
        }
        system.set("charts", Json.array(book.charts().keySet()));
        ObjectNode variants = system.putObject("variants");
        Layer.variantsOf(book.sources())
                .forEach(name ->
                        variants.put(name, Layer.variant(book.sources(), name).description()));
        system.set("dangers", Json.tree(book.about().dangers()));
        system.set("lists", Json.array(book.lists().keySet()));
        return system.set("timeUnits", Json.tree(book.timescale().units()));
    }

    /** The answer to a save, or to its dry run. */
    static ObjectNode verdict(Rulebook book, Audit audit) {
        return Json.object().put("rulesVersion", book.version()).set("warnings", Json.tree(audit.warningsOnSaving()));
    }
}
