package dev.spellcourt.table.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.facts.Aside;
import dev.spellcourt.facts.Names;
import dev.spellcourt.ruling.Approval;
import dev.spellcourt.ruling.Decision;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.ruling.Summary;
import dev.spellcourt.table.Audience;
import dev.spellcourt.table.Concealed;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.Parties;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.rules.Roster;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Works out what is {@link Concealed} of one ruling, from the NPCs and the hidden effects that it touches. */
public final class Concealment {
    private final Visibility visibility;
    private final Decision decision;
    private final boolean unstarted;
    private final Concealed concealed;

    public Concealment(Visibility visibility, List<String> seats, StoredRequest request, Decision decision) {
        this.visibility = visibility;
        this.decision = decision;
        Ruling ruling = decision.ruling();
        unstarted = Approval.isDenied(request.toRequest())
                || (ruling.rolls().isEmpty()
                        && ruling.needs() instanceof Ruling.Choice choice
                        && choice.who().equals(Viewer.GM_ID));
        Roster roster = visibility.sheets().roster();
        Parties parties = visibility.play().parties();
        Set<Integer> npcs = new TreeSet<>();
        Set<Integer> hidden = new TreeSet<>();
        Set<String> names = hiddenEffects(request, ruling);
        for (int seat = 0; seat < seats.size(); seat++) {
            if (roster.isNpc(seats.get(seat), parties)) {
                npcs.add(seat);
            }
            if (roster.isHidden(seats.get(seat), parties)) {
                hidden.add(seat);
                names.add(StringUtils.defaultIfBlank(
                        request.sheet(seat).path("name").asText(), "character " + seat));
                names.add(roster.identityOf(request.sheet(seat)));
            }
        }
        concealed = new Concealed(
                npcs,
                hidden,
                List.copyOf(names),
                decision.seatsOfRolls().keySet().stream()
                        .filter(roll -> npcs.contains(decision.seatsOfRolls().get(roll)))
                        .sorted()
                        .toList(),
                ruling.tags().stream()
                        .filter(tag -> decision.seatsOfTags().getOrDefault(tag, List.of(Set.of())).stream()
                                .noneMatch(matched -> Collections.disjoint(matched, hidden)))
                        .toList(),
                visibility.action().numberMayBePrivate(!parties.others().isEmpty()),
                null);
    }

    /** Not a name that an open effect has too, or that the action itself is about, since its absence would stand out. */
    private Set<String> hiddenEffects(StoredRequest request, Ruling ruling) {
        Set<String> hidden = new TreeSet<>();
        Set<String> open = new HashSet<>();
        for (int seat = -1; seat <= request.others().size(); seat++) {
            for (JsonNode effect : seat < 0
                    ? request.world().path(PlayerSheets.MARKS)
                    : request.sheet(seat).path(PlayerSheets.EFFECTS)) {
                if (PlayerSheets.isHidden(effect)) {
                    hidden.add(effect.path("name").asText());
                }
            }
            for (JsonNode effect : seat < 0
                    ? ruling.world().path(PlayerSheets.MARKS)
                    : ruling.sheet(seat).path(PlayerSheets.EFFECTS)) {
                String name = effect.path("name").asText();
                if (PlayerSheets.isHidden(effect)) {
                    hidden.add(name);
                } else {
                    open.add(Names.key(name));
                }
            }
        }
        if (visibility.action().isForPlayers()) {
            request.input()
                    .forEach(value -> open.add(Names.key(value.path("name").asText(value.asText()))));
        }
        hidden.removeIf(name -> name.isBlank() || open.contains(Names.key(name)));
        return hidden;
    }

    /** A step of the GM's that is all about something hidden is itself hidden, as is bookkeeping that the rules refused. */
    public Audience audience(Viewer by) {
        boolean aboutHidden = concealed.isNamedIn(decision.summary().phrase());
        boolean onlyTheGms = !visibility.action().isForPlayers();
        boolean slip = onlyTheGms && decision.ruling().status() == Ruling.Status.REFUSED;
        return slip || (aboutHidden && by.isGm() && (decision.ruling().needs() != null || onlyTheGms))
                ? Audience.GM_ONLY
                : visibility.audience(unstarted);
    }

    /** Null if all players get the whole summary, and nothing is concealed. */
    public @Nullable Concealed stored() {
        boolean outcomeOnly = visibility.disclosureOf(decision.ruling()) == LogEntry.Disclosure.OUTCOME;
        Concealed whole = concealed.withSummary(summary(outcomeOnly));
        Ruling ruling = decision.ruling();
        return !outcomeOnly
                        && ruling.status() != Ruling.Status.REFUSED
                        && whole.equals(Concealed.nothing(ruling.summary()))
                ? null
                : whole;
    }

    private @Nullable String summary(boolean outcomeOnly) {
        Summary whole = decision.summary();
        if (concealed.isNamedIn(whole.phrase()) || (outcomeOnly && !whole.open())) {
            return null;
        } else if (outcomeOnly) {
            return whole.withoutFigures().keeping(aside -> false).text();
        }
        boolean byNpc =
                visibility.play().actor() != null && concealed.npcSeats().contains(0);
        boolean knowsFigures = !concealed.number() && concealed.npcSeats().isEmpty();
        // One whom the GM has named in an answer is part of what happened, and becomes "someone".
        Concealed chosen = Concealed.ofNames(decision.ruling().choices().values().stream()
                .filter(concealed::isNamedIn)
                .toList());
        Summary told = whole.rewording(text -> chosen.masked(text, "someone"))
                .keeping(aside -> !concealed.isNamedIn(aside.text())
                        && (aside.who() == null || !concealed.hides(aside.who().getNumber()))
                        && (aside.heard() == Aside.Heard.ALWAYS
                                || (aside.heard() == Aside.Heard.IF_THEY_KNOW_THE_FIGURES && knowsFigures)));
        return (byNpc ? told.withoutFigures() : concealed.number() ? told.withoutNumber() : told).text();
    }
}
