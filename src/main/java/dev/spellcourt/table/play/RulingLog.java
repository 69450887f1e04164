package dev.spellcourt.table.play;

import dev.spellcourt.ruling.Decision;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.table.ActionError;
import dev.spellcourt.table.ActionRequest;
import dev.spellcourt.table.Audience;
import dev.spellcourt.table.Change;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.Concealment;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.access.Visibility;
import dev.spellcourt.table.log.TableLog;
import dev.spellcourt.table.log.UntouchedSheets;
import dev.spellcourt.table.rules.FittedSheets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Logs a ruling for those who may see it. */
record RulingLog(TableContext context, FittedSheets sheets, Participants participants) {

    /**
     * @param about the entry that it goes on from
     * @param changes what the caller has made of it
     */
    LogEntry.Ruled append(
            EntryHead.Kind kind,
            ActionRequest play,
            Decision decision,
            @Nullable String about,
            List<Change.OfSheet> changes,
            @Nullable ActionError error) {
        Ruling ruling = decision.ruling().withNotesForGm(participants.warnings(sheets));
        StoredRequest request = participants.request().withRolls(ruling.rolls());
        Visibility visibility = new Visibility(sheets, play);
        Concealment concealment = new Concealment(visibility, participants.seats(), request, decision);
        Audience audience = concealment.audience(context.viewer());
        LogEntry.Ruled entry = context.log()
                .append(
                        new TableLog.Draft(
                                kind,
                                audience,
                                ruling.summary(),
                                ruling.rulesVersion(),
                                about,
                                changes.stream()
                                        .map(Change.OfSheet::withoutAfter)
                                        .toList(),
                                ruling.status() == Ruling.Status.RESOLVED),
                        head -> new UntouchedSheets(context.table())
                                .takeOut(new LogEntry.Ruled(
                                        head,
                                        play,
                                        participants.seats(),
                                        visibility.disclosureOf(ruling),
                                        request,
                                        ruling,
                                        List.of(),
                                        error,
                                        concealment.stored())));
        if (!play.hidden() && ruling.status() == Ruling.Status.RESOLVED) {
            tellOfEndedEffects(ruling, audience);
        }
        return entry;
    }

    /** A player who may not see the action still learns that an effect on their character has ended with it. */
    private void tellOfEndedEffects(Ruling ruling, Audience audience) {
        for (Ruling.EffectOn ended : ruling.ended()) {
            if (ended.seat() != null && ended.seat() > 0 && ended.hidden() == null) {
                String id = participants.seats().get(ended.seat());
                if (!audience.includes(new Viewer.Player(id)) && sheets.roster().hasPlayer(id)) {
                    context.log()
                            .note(
                                    EntryHead.Kind.SHEET,
                                    new Audience(id),
                                    "\"%s\" ends on %s.".formatted(ended.effect(), ended.on()),
                                    List.of());
                }
            }
        }
    }
}
