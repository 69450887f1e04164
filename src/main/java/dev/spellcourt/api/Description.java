package dev.spellcourt.api;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.ruling.RequestSchema;
import dev.spellcourt.schema.Catalog;
import dev.spellcourt.schema.Json;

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
        for (Action action : book.actions().values()) {
            actions.addObject()
                    .put("id", action.name())
                    .put("description", action.doc())
                    .put("forPlayers", action.isForPlayers())
                    .<ObjectNode>set("roles", Json.array(action.roles()))
                    .<ObjectNode>set("schema", RequestSchema.of(book, action))
                    .set("example", book.about().examples().getOrDefault(action.name(), Json.object()));
        }
        system.set("charts", Json.array(book.charts().keySet()));
        system.set("lists", Json.array(book.lists().keySet()));
        return system.set("timeUnits", Json.MAPPER.valueToTree(book.timescale().units()));
    }

    static ObjectNode chart(Chart chart) {
        ObjectNode json = Json.object().put("id", chart.name());
        for (Chart.ChartRow row : chart.rows()) {
            json.withArrayProperty("rows")
                    .addObject()
                    .put("row", row.range().toString())
                    .put("key", row.key())
                    .put("text", row.text())
                    .set("cells", Json.MAPPER.valueToTree(row.cells()));
        }
        return json;
    }

    static ObjectNode list(Catalog catalog) {
        return Json.object()
                .put("id", catalog.name())
                .set("entries", Json.array().addAll(catalog.rows()));
    }
}
