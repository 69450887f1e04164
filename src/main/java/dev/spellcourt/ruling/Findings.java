package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.facts.Finding;
import dev.spellcourt.facts.Invalid;
import dev.spellcourt.facts.Note;
import dev.spellcourt.facts.Refusal;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.drl.DrlRule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** What the rules have found so far, each finding with the rule that made it. */
final class Findings {
    record Filed<T>(T fact, DrlRule rule) {}

    private final IdentityHashMap<Class<?>, List<Filed<? extends Finding>>> findings = new IdentityHashMap<>(9);
    private final RulingSize size = new RulingSize();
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

    void noteRuling(String text, DrlRule rule) {
        size.add(text, rule);
        notes.add(new Ruling.Remark(Ruling.Remark.RULING, text, rule.name()));
    }

    void file(Finding finding, DrlRule rule) {
        size.add(finding, rule);
        findings.computeIfAbsent(finding.getClass(), kind -> new ArrayList<>()).add(new Filed<>(finding, rule));
    }

    @SuppressWarnings("ReferenceEquality")
    void withdraw(Finding finding) {
        findings.getOrDefault(finding.getClass(), new ArrayList<>()).removeIf(filed -> filed.fact() == finding);
    }

    /** Whether a rule has refused the action or rejected the request. */
    boolean isDismissed() {
        return !all(Refusal.class).isEmpty() || !all(Invalid.class).isEmpty();
    }

    /** Each finding is filed under its own class. */
    @SuppressWarnings("unchecked")
    <T extends Finding> List<Filed<T>> all(Class<T> kind) {
        return (List<Filed<T>>) (List<?>) requireNonNullElse(findings.get(kind), List.of());
    }

    List<Ruling.Remark> notes() {
        List<Ruling.Remark> all = new ArrayList<>(notes);
        all(Note.class)
                .forEach(note -> all.add(new Ruling.Remark(
                        Ruling.Remark.GM, note.fact().text(), note.rule().name())));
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
