package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.store.RuleStore;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that a table plays under: its house rules, over the last edition of its system that they work with. */
public record TableRules(Visit visit) {
    static final String KIND = "rules";
    static final String VERSIONS = "version";

    /** The version and its base; and if the house rules do not work with a later edition, that edition and the faults. */
    JsonNode state() {
        return visit.table().get(KIND, KIND).orElseThrow();
    }

    JsonNode faults() {
        return state().has("faults") ? state().get("faults") : Json.array();
    }

    private HouseRules house(String version) {
        return requireNonNullElse(visit.editions().find(version).house(), HouseRules.NONE);
    }

    public Tagged show() {
        visit.requireGm();
        ObjectNode view = Json.tree(house(visit.rulesVersion()));
        return Tagged.ofRules(view.set("faults", faults()), visit.rulesVersion());
    }

    /**
     * The table's rules with these changes, on its system's latest edition. Nothing is saved.
     *
     * @throws BrokenRules if they do not pass the {@link RuleCheck}
     */
    public Rulebook draft(JsonNode changes) {
        visit.requireGm();
        return RuleCheck.houseRules(latestBase(), house(visit.rulesVersion()).amended(changes));
    }

    private Rulebook latestBase() {
        return visit.editions()
                .book(requireNonNullElse(
                        visit.table().row().edition(), state().path("base").asText()));
    }

    /** The changes have been checked, away from the table, since compiling takes time. */
    public Tagged save(JsonNode changes, @Nullable String ifMatch) {
        show().requireMatch(ifMatch);
        Rulebook book = draft(changes);

        if (!book.version().equals(visit.rulesVersion()) || state().has("faults")) {
            new Journal(visit)
                    .change(KIND, KIND, record(book))
                    .note("house-rules", LogEntry.ALL, "The GM changes the house rules.");
        }
        return show();
    }

    void adopt(Rulebook book) {
        visit.table().put(KIND, KIND, record(book));
    }

    /** Stores the version, and gives the state of a table that plays under it. */
    private ObjectNode record(Rulebook book) {
        visit.editions().keep(book);
        Sitting table = visit.table();
        int number = table.get(VERSIONS, "count").map(JsonNode::asInt).orElse(0) + 1;
        table.put(VERSIONS, "count", IntNode.valueOf(number));
        table.put(
                VERSIONS,
                Integer.toString(number),
                Json.tree(new RuleStore.Saved(number, book.version(), Journal.now())));
        return Json.object()
                .put("version", book.version())
                .put("base", book.sources().version());
    }

    List<RuleStore.Saved> saves() {
        return visit.table().all(VERSIONS).values().stream()
                .filter(JsonNode::isObject)
                .map(save -> Json.read(save.toString(), RuleStore.Saved.class))
                .sorted(Comparator.comparingLong(RuleStore.Saved::number))
                .toList();
    }

    public History history() {
        visit.requireGm();
        return new History(saves(), version -> Json.tree(house(version)));
    }

    boolean isBehind() {
        String edition = visit.table().row().edition();
        return edition != null
                && !edition.equals(state().path(state().has("refused") ? "refused" : "base")
                        .asText());
    }

    /** Moves to the system's latest edition, or tells the GM why it cannot. */
    void catchUp() {
        if (!isBehind()) {
            return;
        }
        try {
            Rulebook book = draft(Json.object());

            adopt(book);
            new Journal(visit).note("system", LogEntry.ALL, "The system's rules have changed.");
        } catch (BrokenRules | BadInput broken) {
            List<Fault> faults = broken instanceof BrokenRules rules
                    ? rules.faults()
                    : List.of(new Fault("house-rules", 0, "", String.valueOf(broken.getMessage()), ""));
            visit.table()
                    .put(
                            KIND,
                            KIND,
                            state().<ObjectNode>deepCopy()
                                    .put("refused", visit.table().row().edition())
                                    .set("faults", Json.tree(faults)));
            new Journal(visit)
                    .note(
                            "broken-rules",
                            Visit.GM,
                            "The system's rules have changed, and the house rules no longer fit them. The table plays on under the last rules that worked. "
                                    + faults.get(0));
        }
    }
}
