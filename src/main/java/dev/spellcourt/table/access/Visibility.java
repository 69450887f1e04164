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

/** Decides, as an entry is logged, who sees it and how much of it. {@link PlayerView} then keeps to that. */
public final class Visibility {
    private Visibility() {}

    /** What the GM does to one character is that character's business. */
    public static Audience audienceOf(Action action, ActionRequest play) {
        String actor = play.actor();
        if (play.hidden()
                || (action.readsSecrets()
                        && !action.isForPlayers()
                        && action.roleOfTheRest().isEmpty())) {
            return Audience.GM_ONLY;
        }
        return action.isForPlayers() || !action.roles().isEmpty() || actor == null ? Audience.ALL : new Audience(actor);
    }

    /** An edit of secret fields alone is hidden. */
    public static Audience audienceOfEdit(StoredSheet before, StoredSheet after, Struct shape, Audience ifSeen) {
        return PlayerView.open(before, shape).equals(PlayerView.open(after, shape)) ? Audience.GM_ONLY : ifSeen;
    }

    /** A refusal that came before any rule could look at a secret may give its reason. */
    public static LogEntry.Disclosure disclosureOf(Action action, Ruling ruling) {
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
