package dev.spellcourt.table.access;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.ChartReading;
import dev.spellcourt.authoring.SystemDescription;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.schema.Catalog;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;
import java.util.List;
import java.util.Map;

/** The rules as a player may read them: without secrets. */
record PlayerRulesView(Rulebook book) implements RulesView {
    @Override
    public SystemDescription description() {
        return SystemDescription.of(book, this::example);
    }

    @Override
    public Chart chart(String name) {
        return Unknown.pick("chart", name, book.charts()).withoutSecrets();
    }

    @Override
    public ChartReading reading(String name, int plus) {
        return ChartReading.of(book, chart(name), plus);
    }

    @Override
    public List<String> differences() {
        return new HouseDifferences(book).all();
    }

    @Override
    public Grid list(String name) {
        Catalog list = Unknown.pick("list", name, book.lists());
        List<String> open = list.entry().properties().values().stream()
                .filter(column -> !column.is(Property.Trait.SECRET))
                .map(Property::name)
                .toList();
        return Grid.of(list, open, list.entry()::withoutSecrets, ChartHeadings::isForGm);
    }

    /** An example is made up, except where it sets options or spells out an entry as the files have it. */
    @Override
    public JsonNode example(String action) {
        JsonNode example = book.example(action);
        if (!book.hasSecretsInItsFiles()) {
            return example;
        }
        ObjectNode open = Json.object();
        Map.of("actor", book.sheet(), "input", book.action(action).input())
                .forEach((part, shape) -> open.set(part, shape.withoutSecrets(example.path(part))));
        return open;
    }
}
