package dev.spellcourt.rulebook;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Catalog;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.Struct;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One version of one system under some house rules, compiled and ready to rule. It never changes; an edit makes a new one.
 *
 * @param sources the system's files, with all its variants
 * @param hasSecretsInItsFiles whether a list's column, an option or a field with a default is secret, or holds a secret
 * @param warnings what was noticed in reading the files, and stops nothing
 */
public record Rulebook(
        Sources sources,
        HouseRules house,
        String version,
        About about,
        Struct sheet,
        Struct world,
        Struct options,
        Map<String, Action> actions,
        Map<String, Chart> charts,
        Map<String, Catalog> lists,
        DiceSet dice,
        Timescale timescale,
        Code code,
        boolean hasSecretsInItsFiles,
        List<Amendment> amendedEntries,
        List<Fault> warnings,
        RulebookLoader loader) {
    public String id() {
        return sources.name();
    }

    /** @throws Unknown if the system has no such action */
    public Action action(String name) {
        return Unknown.pick("action", name, actions);
    }

    /** The same system under other house rules. It does not lint them. */
    public Rulebook under(HouseRules other) {
        return other.equals(house) ? this : loader.load(sources, other);
    }

    public Rulebook withVariants(List<String> variants) {
        return variants.isEmpty() ? this : loader.withVariants(this, variants);
    }

    /** The system under each of its variants. */
    public List<Rulebook> variants() {
        return BrokenRules.mapAll(
                Layer.variantsOf(sources).stream(), name -> under(HouseRules.NONE.withVariants(List.of(name))));
    }

    /** Roughly what it holds in memory: each character of a spreadsheet becomes part of a row, and each of DRL compiled code. */
    long estimatedBytes() {
        return 40L * (sources.characters("") + house.folder().characters(""))
                + 400L * house.folder().characters(".drl");
    }

    /** The action's example request as JSON; empty if it has none. */
    public JsonNode example(String action) {
        return RequestTypes.of(this, action).resolve(about.examples().getOrDefault(action, Json.object()));
    }

    /** The first entry of that name, if any. */
    public @Nullable Entry lookUp(String list, String name) {
        Catalog catalog = lists.get(list);
        if (catalog == null) {
            throw new IllegalArgumentException(
                    "there is no list \"%s\"; %s".formatted(list, Spelling.choices(list, lists.keySet())));
        }
        return catalog.lookUp(name);
    }

    /** As a cell names it: in any letter case, with spaces or hyphens. */
    public Optional<Chart> chartCalled(String name) {
        return Optional.ofNullable(charts.get(name))
                .or(() -> charts.values().stream()
                        .filter(chart -> Chart.looseName(chart.name()).equals(Chart.looseName(name)))
                        .findFirst());
    }
}
