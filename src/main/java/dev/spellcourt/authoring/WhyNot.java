package dev.spellcourt.authoring;

import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Why a rule did not fire for a request. The request is ruled again with the same dice, beside probes: copies of the rule that each
 * have one constraint more than the last, and that note the values which the next constraint reads.
 *
 * @param line of the first condition that did not hold, or else of the rule
 * @param met the values that the condition met, for each of up to five facts
 */
public record WhyNot(
        String rule,
        boolean fired,
        String summary,
        String file,
        int line,
        @Nullable String condition,
        List<String> met) {
    private static final int MOST_MET = 5;
    private static final String PROBE = "Why not, probe ";

    public static WhyNot of(Rulebook system, String action, Request request, String name) {
        Rulebook book = system.withVariants(request.variants());
        Optional<Code.Removal> removal = book.code().removals().stream()
                .filter(gone -> Names.same(gone.removed().drl().name(), name))
                .findFirst();
        Map<String, DrlRule> rules = book.code().rules().stream()
                .map(CompiledRule::drl)
                .collect(Collectors.toMap(DrlRule::name, rule -> rule));
        DrlRule rule = rules.values().stream()
                .filter(known -> Names.same(known.name(), name))
                .findFirst()
                .orElse(null);
        if (rule == null) {
            DrlRule by = removal.orElseThrow(() -> new BadInput(
                            "rule",
                            "must be the name of a rule"
                                    + Spelling.nearest(name, rules.keySet())
                                            .map(near -> ". Did you mean \"" + near + "\"?")
                                            .orElse(", as the reference gives it")))
                    .by();
            return about(
                    by, name, false, by.off() ? "It is switched off." : "It is replaced by \"" + by.name() + "\".");
        }
        Ruling ruling = Judge.rule(book, book.action(action), request);
        if (ruling.trace().stream().anyMatch(traced -> traced.rule().equals(rule.name()))) {
            return about(rule, rule.name(), true, "It fired.");
        }
        List<ConditionProbes.Probe> probes = ConditionProbes.of(rule, book.code());
        Map<String, String> files = new HashMap<>(book.house().files());
        files.put(
                "why-not.drl",
                IntStream.range(0, probes.size())
                        .mapToObj(i -> probes.get(i).drl(PROBE + i, rule.phase()))
                        .collect(Collectors.joining("\n")));
        Rulebook probed =
                book.under(new HouseRules(book.house().variants(), book.house().options(), files));
        Ruling again = Judge.rule(probed, probed.action(action), request.withDice(ruling.rolls(), false, null));
        IntFunction<List<String>> notesOf = probe -> again.notes().stream()
                .filter(note -> note.rule().equals(PROBE + probe))
                .map(Ruling.Remark::text)
                .toList();
        if (notesOf.apply(0).isEmpty()) {
            return about(rule, rule.name(), false, "The ruling ended before its phase: " + ruling.summary());
        }
        return IntStream.range(1, probes.size())
                .filter(i -> probes.get(i).failure() != null && notesOf.apply(i).isEmpty())
                .mapToObj(i -> failed(rule, probes.get(i), notesOf.apply(i - 1)))
                .findFirst()
                .orElseGet(
                        () -> about(
                                rule,
                                rule.name(),
                                false,
                                "Its conditions held only while other rules were firing first; one of those has changed what it matched."));
    }

    private static WhyNot failed(DrlRule rule, ConditionProbes.Probe probe, List<String> values) {
        List<String> met = values.stream()
                .filter(text -> !text.isBlank())
                .distinct()
                .limit(MOST_MET)
                .toList();
        return new WhyNot(
                rule.name(),
                false,
                probe.failure() + (met.isEmpty() ? "." : ": it met " + String.join("; and ", met) + "."),
                rule.place().source().name(),
                rule.place().line() + probe.condition().linesDown(),
                probe.condition().text(),
                met);
    }

    private static WhyNot about(DrlRule place, String name, boolean fired, String summary) {
        return new WhyNot(
                name,
                fired,
                summary,
                place.place().source().name(),
                place.place().line(),
                null,
                List.of());
    }
}
