package dev.spellcourt.ruling;

import dev.spellcourt.facts.Aside;
import dev.spellcourt.facts.CheckTotal;
import dev.spellcourt.facts.Outcome;
import dev.spellcourt.facts.Sheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The sentence of a ruling in its parts, so that a reader can be told only some.
 *
 * @param open whether players hear the phrase even if the action read a secret
 * @param total null if the outcome names no check
 * @param number the words that follow the total
 */
public record Summary(String phrase, boolean open, @Nullable Integer total, String number, List<Clause> clauses) {
    /** @param name that of the character in the aside, if it has one */
    public record Clause(Aside aside, String name) {}

    static Summary of(String phrase) {
        return new Summary(phrase, false, null, "", List.of());
    }

    static Summary of(Outcome outcome, Findings findings, RequestFacts facts) {
        List<Clause> clauses = new ArrayList<>(0);
        for (Findings.Attributed<Aside> found : findings.all(Aside.class)) {
            Sheet who = found.fact().who();
            clauses.add(new Clause(found.fact(), who == null ? "" : facts.nameOf(who.getNumber())));
        }
        if (outcome.check() == null) {
            return new Summary(outcome.phrase(), outcome.open(), null, "", clauses);
        }
        CheckTotal.Parts parts = outcome.check().parts();
        return new Summary(
                outcome.phrase(),
                outcome.open(),
                parts.shownTotal(),
                " against " + parts.shownAgainst() + (parts.under() ? " or less" : ""),
                clauses);
    }

    public Summary withoutNumber() {
        return new Summary(total == null ? phrase : phrase + ", with a total of " + total, open, null, "", clauses);
    }

    public Summary withoutFigures() {
        return new Summary(phrase, open, null, "", clauses);
    }

    public Summary rewording(UnaryOperator<String> words) {
        return new Summary(
                phrase,
                open,
                total,
                number,
                clauses.stream()
                        .map(clause -> new Clause(
                                new Aside(
                                        words.apply(clause.aside().text()),
                                        clause.aside().who(),
                                        clause.aside().plural(),
                                        clause.aside().heard()),
                                clause.name()))
                        .toList());
    }

    public Summary keeping(Predicate<Aside> told) {
        return new Summary(
                phrase,
                open,
                total,
                number,
                clauses.stream().filter(clause -> told.test(clause.aside())).toList());
    }

    public String text() {
        StringBuilder sentence = new StringBuilder(StringUtils.capitalize(phrase));
        if (total != null) {
            sentence.append(", ").append(total).append(number);
        }
        Map<Object, List<Clause>> alike = new LinkedHashMap<>();
        for (Clause clause : clauses) {
            Aside aside = clause.aside();
            alike.computeIfAbsent(
                            aside.who() == null ? alike.size() : aside.text() + "\n" + aside.plural(),
                            first -> new ArrayList<>())
                    .add(clause);
        }
        alike.values().forEach(group -> sentence.append("; ").append(joined(group)));
        String text = sentence.toString();
        return text.endsWith("?") || text.endsWith(".") ? text : text + ".";
    }

    private static String joined(List<Clause> group) {
        Aside aside = group.get(0).aside();
        if (aside.who() == null) {
            return aside.text();
        }
        List<String> names = group.stream()
                .sorted(Comparator.comparingInt(
                        clause -> Sheet.seatOf(clause.aside().who())))
                .map(Clause::name)
                .distinct()
                .toList();
        int last = names.size() - 1;
        String listed = (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ") + names.get(last);
        return aside.plural() == null
                ? aside.text() + " " + listed
                : listed + " " + (last == 0 ? aside.text() : aside.plural());
    }
}
