package dev.spellcourt.table.access;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.log.TableLog;
import dev.spellcourt.table.log.WaitingActions;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.rules.RuleVersions;
import dev.spellcourt.table.rules.TableRules;
import dev.spellcourt.table.store.TableTransaction;
import org.jspecify.annotations.Nullable;

/** One authenticated viewer at one table, within one transaction. */
public final class TableContext {
    private final TableRules rules;
    private final Viewer viewer;

    TableContext(TableTransaction table, RuleVersions versions, Viewer viewer) {
        this.rules = new TableRules(table, versions);
        this.viewer = viewer;
    }

    public TableTransaction table() {
        return rules.table();
    }

    public Viewer viewer() {
        return viewer;
    }

    public TableRules rules() {
        return rules;
    }

    /** Under the table's rules as they are now. */
    public FittedSheets sheets() {
        return new FittedSheets(table(), rules.book());
    }

    public TableLog log() {
        return new TableLog(table(), viewer);
    }

    public WaitingActions waiting() {
        return new WaitingActions(table());
    }

    public TableView view() {
        return viewer.isGm() ? new GmView(this, viewer) : new PlayerView(this, viewer);
    }

    /** A character's id, from that or from its name. What names nobody comes back as it is. */
    public String characterId(String wanted) {
        return sheets().roster().lookupFor(viewer).idOf(wanted).orElse(wanted);
    }

    String messageOf(Views.Entry seen, boolean markdown) {
        ObjectNode entry = Json.tree(seen);
        ObjectNode told = entry.get("ruling") instanceof ObjectNode ruling
                ? ruling
                : entry.put("status", entry.path("kind").asText());
        entry.optional("error").ifPresent(error -> told.set("error", error));
        if (entry.path("undone").asBoolean()) {
            told.put("summary", "(Taken back.) " + told.path("summary").asText());
        }
        return Chat.of(
                told,
                subjectOf(
                        entry.at("/play/actor").textValue(),
                        entry.at("/play/action").asText()),
                markdown);
    }

    /** Such as "Vesna's cast". To a player, a hidden NPC is nobody. */
    String subjectOf(@Nullable String actor, String action) {
        boolean known = actor != null
                && table().get(DocumentKind.CHARACTER, actor).isPresent()
                && (viewer.isGm() || !sheets().roster().isHidden(actor));
        return Chat.subject(known ? sheets().nameOf(requireNonNull(actor)) : "", action);
    }

    TableContext asOnlooker() {
        return new TableContext(table(), rules.versions(), new Viewer.Player(""));
    }

    public TableContext requireGm() {
        if (!viewer.isGm()) {
            throw Denied.Reason.NOT_ALLOWED.because("Only the GM may do this.");
        }
        return this;
    }
}
