package dev.spellcourt.table.access;

import dev.spellcourt.table.Denied;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.log.TableLog;
import dev.spellcourt.table.log.WaitingActions;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.rules.RuleVersions;
import dev.spellcourt.table.rules.TableRules;
import dev.spellcourt.table.store.TableTransaction;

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
