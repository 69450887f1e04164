package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.facts.Finding;
import dev.spellcourt.facts.Invalid;
import dev.spellcourt.facts.NeedsGm;
import dev.spellcourt.facts.Note;
import dev.spellcourt.facts.Outcome;
import dev.spellcourt.facts.Refusal;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Tag;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.drl.DrlRule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The findings that rules have inserted so far, each with its rule, and the trace of fired rules. */
final class Findings {
    record Attributed<T>(T fact, DrlRule rule) {}

    private final IdentityHashMap<Class<?>, List<Attributed<? extends Finding>>> byClass = new IdentityHashMap<>(9);
    private final RulingSize size = new RulingSize();
    private final Map<String, List<Set<Integer>>> seatsOfTags = new HashMap<>(0);
    private final BitSet seen = new BitSet();
    private final List<DrlRule> fired = new ArrayList<>(32);
    private final List<Ruling.Remark> notes = new ArrayList<>();

    /** The position is the rule's among those of the action. */
    void fired(int position, DrlRule rule) {
        if (!seen.get(position)) {
            seen.set(position);
            fired.add(rule);
            if (rule.ruling() != null) {
                noteRuling(rule.ruling(), rule);
            }
        }
    }

    /** Notes the characters whom the rule that gave a tag had matched. */
    void taggedFor(Tag tag, List<Object> matched) {
        seatsOfTags
                .computeIfAbsent(tag.name(), first -> new ArrayList<>())
                .add(matched.stream()
                        .filter(Sheet.class::isInstance)
                        .map(sheet -> ((Sheet) sheet).getNumber())
                        .collect(Collectors.toSet()));
    }

    Map<String, List<Set<Integer>>> seatsOfTags() {
        return seatsOfTags;
    }

    void noteRuling(String text, DrlRule rule) {
        size.add(text, rule);
        notes.add(new Ruling.Remark(Ruling.Remark.RULING, text, rule.name()));
    }

    void noteForGm(String text, DrlRule rule) {
        size.add(text, rule);
        notes.add(new Ruling.Remark(Ruling.Remark.GM, text, rule.name()));
    }

    /** For a rule whose work a layer has set aside. */
    void dropRulingOf(DrlRule rule) {
        notes.removeIf(note -> note.rule().equals(rule.name()) && note.text().equals(rule.ruling()));
    }

    void add(Finding finding, DrlRule rule) {
        size.add(finding, rule);
        byClass.computeIfAbsent(finding.getClass(), kind -> new ArrayList<>()).add(new Attributed<>(finding, rule));
    }

    @SuppressWarnings("ReferenceEquality")
    void remove(Finding finding) {
        byClass.getOrDefault(finding.getClass(), new ArrayList<>())
                .removeIf(attributed -> attributed.fact() == finding);
    }

    /** Whether a rule has refused the action or rejected the request. */
    boolean isRefusedOrInvalid() {
        return !all(Refusal.class).isEmpty() || !all(Invalid.class).isEmpty();
    }

    /** Whether a rule has given an outcome that ends the ruling with this phase. */
    boolean endsEarly() {
        for (Attributed<Outcome> outcome : all(Outcome.class)) {
            if (outcome.fact().early()) {
                return true;
            }
        }
        return false;
    }

    /** The cast is safe, since findings are keyed by their class. */
    @SuppressWarnings("unchecked")
    <T extends Finding> List<Attributed<T>> all(Class<T> kind) {
        return (List<Attributed<T>>) (List<?>) requireNonNullElse(byClass.get(kind), List.of());
    }

    List<Ruling.Remark> notes() {
        List<Ruling.Remark> all = new ArrayList<>(notes);
        all(Note.class)
                .forEach(note -> all.add(new Ruling.Remark(
                        Ruling.Remark.GM, note.fact().text(), note.rule().name())));
        all(NeedsGm.class)
                .forEach(need -> all.add(new Ruling.Remark(
                        Ruling.Remark.GM,
                        StringUtils.capitalize(StringUtils.stripEnd(need.fact().reason(), ".")) + ".",
                        need.rule().name())));
        return all;
    }

    Stream<Amendment> amendments() {
        return fired.stream().flatMap(rule -> Amendment.at(rule.place(), "rule", rule.name()));
    }

    List<Ruling.Fired> trace() {
        List<Ruling.Fired> trace = new ArrayList<>(fired.size());
        fired.forEach(rule -> trace.add(Ruling.Fired.of(rule)));
        return trace;
    }

    RulingSize size() {
        return size;
    }
}
