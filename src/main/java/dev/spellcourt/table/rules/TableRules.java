package dev.spellcourt.table.rules;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.Audience;
import dev.spellcourt.table.Change;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.RulesSave;
import dev.spellcourt.table.RulesState;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.log.TableLog;
import dev.spellcourt.table.store.TableTransaction;
import java.util.Comparator;
import java.util.List;

/** The rules that a table plays under: its house rules, over the last version of its system that they work with. */
public record TableRules(TableTransaction table, RuleVersions versions) {
    public RulesState state() {
        return table.get(DocumentKind.RULES).orElseThrow();
    }

    public Rulebook book() {
        return versions.bookOf(table.id(), state().version());
    }

    public HouseRules houseRules() {
        return houseRulesOf(state().version());
    }

    private HouseRules houseRulesOf(String version) {
        return requireNonNullElse(versions.find(version).house(), HouseRules.NONE);
    }

    /**
     * The table's rules with this edit, on its system's latest version. Nothing is saved.
     *
     * @throws BrokenRules if they do not pass the {@link RuleCheck}
     */
    public Rulebook draft(HouseRules.Edit edit) {
        return RuleCheck.houseRules(
                versions.book(table.latestSystemVersion().orElse(state().base())),
                houseRules().amended(edit));
    }

    /** Call {@link #draft} first, outside the table's queue: compiling takes time, and its result is cached. */
    public void save(HouseRules.Edit edit) {
        Rulebook book = draft(edit);
        RulesState before = state();
        if (!book.version().equals(before.version()) || before.refused() != null) {
            adopt(book);
            log().note(
                            EntryHead.Kind.HOUSE_RULES,
                            Audience.ALL,
                            "The GM changes the house rules.",
                            List.of(Change.OfRules.of(before, state())));
        }
    }

    /** Stores the version, and makes it the table's. */
    public void adopt(Rulebook book) {
        versions.keep(book);
        int number = table.get(DocumentKind.SAVE_COUNT).orElse(0) + 1;
        table.put(DocumentKind.SAVE_COUNT, number);
        table.put(DocumentKind.SAVE, Integer.toString(number), new RulesSave(number, book.version(), TableLog.now()));
        table.put(
                DocumentKind.RULES,
                new RulesState(book.version(), book.sources().version(), null, List.of()));
    }

    public History history() {
        return new History(
                table.all(DocumentKind.SAVE).values().stream()
                        .sorted(Comparator.comparingLong(RulesSave::number))
                        .toList(),
                version -> {
                    HouseRules house = houseRulesOf(version);
                    return new History.Content(house.variants(), house.options(), house.files());
                });
    }

    public boolean isBehindItsSystem() {
        return table.latestSystemVersion()
                .filter(latest -> !latest.equals(requireNonNullElse(state().refused(), state().base())))
                .isPresent();
    }

    /** Moves to the system's latest version, or tells the GM why it cannot. */
    public void followSystem() {
        if (!isBehindItsSystem()) {
            return;
        }
        try {
            adopt(draft(HouseRules.Edit.NONE));
            log().note(EntryHead.Kind.SYSTEM, Audience.ALL, "The system's rules have changed.", List.of());
        } catch (BrokenRules | BadInput broken) {
            List<Fault> faults = broken instanceof BrokenRules rules
                    ? rules.faults()
                    : List.of(new Fault("house-rules", 0, "", String.valueOf(broken.getMessage()), ""));
            table.put(
                    DocumentKind.RULES,
                    new RulesState(
                            state().version(),
                            state().base(),
                            table.latestSystemVersion().orElseThrow(),
                            faults));
            log().note(
                            EntryHead.Kind.BROKEN_RULES,
                            Audience.GM_ONLY,
                            "The system's rules have changed, and the house rules no longer fit them. The table plays on under the last rules that worked. "
                                    + faults.get(0),
                            List.of());
        }
    }

    private TableLog log() {
        return new TableLog(table, Viewer.gm());
    }
}
