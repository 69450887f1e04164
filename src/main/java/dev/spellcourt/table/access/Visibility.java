package dev.spellcourt.table.access;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.table.ActionRequest;
import dev.spellcourt.table.Audience;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.rules.Roster;

/** Decides, as an entry is logged, who sees it and how much of it. {@link PlayerView} then keeps to that. */
public record Visibility(FittedSheets sheets, ActionRequest play) {

    Action action() {
        return sheets.book().action(play.action());
    }

    /** What a hidden NPC does is as private as what the GM marks so. */
    public boolean isPrivate() {
        String actor = play.actor();
        return play.hidden() || (actor != null && sheets.roster().isHidden(actor, play.parties()));
    }

    /**
     * What the GM does to one character is that character's business.
     *
     * @param unstarted whether it waits for the GM before any die, or was turned down there; the GM may yet make it private
     */
    public Audience audience(boolean unstarted) {
        Action action = action();
        Roster roster = sheets.roster();
        String actor = play.actor();
        boolean forEveryone = action.roleOfTheRest()
                .filter(role -> actor == null || !action.isBystander(role))
                .isPresent();
        if (isPrivate() || (action.readsSecrets() && !action.isForPlayers() && !forEveryone)) {
            return Audience.GM_ONLY;
        } else if (actor == null) {
            return Audience.ALL;
        }
        boolean shared =
                action.isForPlayers() || forEveryone || !play.parties().others().isEmpty();
        if (shared && !(unstarted && play.byPlayer())) {
            return Audience.ALL;
        }
        return roster.isNpc(actor, play.parties()) ? Audience.GM_ONLY : new Audience(actor);
    }

    /** An edit of secret fields alone is hidden. */
    public static Audience audienceOfEdit(StoredSheet before, StoredSheet after, Struct shape, Audience ifSeen) {
        return PlayerSheets.open(shape.filled(before.fields()), shape)
                        .equals(PlayerSheets.open(shape.filled(after.fields()), shape))
                ? Audience.GM_ONLY
                : ifSeen;
    }

    /** A refusal that came before any rule could look at a secret may give its reason. */
    public LogEntry.Disclosure disclosureOf(Ruling ruling) {
        Action action = action();
        return action.firstSecretPhase()
                .map(secret -> ruling.status() == Ruling.Status.REFUSED
                                && ruling.trace().stream()
                                        .map(fired -> requireNonNullElse(
                                                action.rule(fired.rule()).phase(), Phase.PREPARE))
                                        .allMatch(phase -> phase.compareTo(secret) < 0)
                        ? LogEntry.Disclosure.SUMMARY
                        : LogEntry.Disclosure.OUTCOME)
                .orElse(LogEntry.Disclosure.OPEN);
    }
}
