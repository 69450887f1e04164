package dev.spellcourt.ruling;

import dev.spellcourt.facts.Finding;
import dev.spellcourt.facts.Invalid;
import dev.spellcourt.facts.Note;
import dev.spellcourt.facts.Refusal;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.drl.DrlRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the rules have found so far, each finding with the rule that made it. */
final class Docket {
    record Filed<T>(T fact, DrlRule rule) {}

    private final List<Filed<Finding>> findings = new ArrayList<>();
    private final Map<String, DrlRule> fired = new LinkedHashMap<>();
    private final List<Ruling.Remark> notes = new ArrayList<>();
    private boolean dismissed;

    void fired(DrlRule rule) {
        if (fired.put(rule.name(), rule) == null && rule.ruling() != null) {
            noteRuling(rule.ruling(), rule);
        }
    }

    void noteRuling(String text, DrlRule rule) {
        notes.add(new Ruling.Remark(Ruling.Remark.RULING, text, rule.name()));
    }

    void file(Finding finding, DrlRule rule) {
        findings.add(new Filed<>(finding, rule));
        dismissed |= finding instanceof Refusal || finding instanceof Invalid;
    }

    @SuppressWarnings("ReferenceEquality")
    void withdraw(Finding finding) {
        findings.removeIf(filed -> filed.fact() == finding);
        dismissed = !all(Refusal.class).isEmpty() || !all(Invalid.class).isEmpty();
    }

    /** Whether a rule has refused the action or rejected the request. */
    boolean isDismissed() {
        return dismissed;
    }

    <T extends Finding> List<Filed<T>> all(Class<T> kind) {
        List<Filed<T>> found = new ArrayList<>();
        for (Filed<Finding> filed : findings) {
            if (kind.isInstance(filed.fact())) {
                found.add(new Filed<>(kind.cast(filed.fact()), filed.rule()));
            }
        }
        return found;
    }

    List<Ruling.Remark> notes() {
        List<Ruling.Remark> all = new ArrayList<>(notes);
        all(Note.class)
                .forEach(note -> all.add(new Ruling.Remark(
                        Ruling.Remark.GM, note.fact().text(), note.rule().name())));
        return all;
    }

    Stream<Amendment> amendments() {
        return fired.values().stream().flatMap(rule -> Amendment.at(rule.place(), "rule", rule.name()));
    }

    List<Ruling.Fired> trace() {
        return fired.values().stream().map(Ruling.Fired::of).toList();
    }
}
