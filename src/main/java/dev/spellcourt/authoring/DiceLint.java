package dev.spellcourt.authoring;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.spellcourt.dice.BadNotation;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.RollDie;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the dice that rules and charts name, and that rules change a roll in a way and at a time that works. */
final class DiceLint {
    private static final String TEXT = RuleCalls.TEXT;
    private static final Pattern ROLL =
            Pattern.compile("new\\s++Roll(?:Die|OnChart)\\s*+\\((?:" + TEXT + "|[^,\";]++)(?:," + TEXT + ")?");
    private static final Pattern DIE_IN_CELL = Pattern.compile(
            "new\\s++Roll(?:Die|OnChart)\\s*+\\([^,;]++,\\s*+\\$\\w++\\.cell\\(" + TEXT + "\\)\\s*+[,)]");
    private static final Pattern TERM =
            Pattern.compile("Term\\.(?:toRoll|against|under)\\s*+\\(\\s*+([^;]*)\\)\\s*+\\)\\s*+;");
    private static final Pattern OF = Pattern.compile("\\.of\\(\\s*+\"([^\"]*+)\"");
    private static final Pattern BEFORE_THE_THROW =
            Pattern.compile("(?:Term\\.onChart|new\\s++(Advantage|Disadvantage))\\s*+\\(" + TEXT);
    private static final Pattern REROLL = Pattern.compile("new\\s++Reroll\\s*+\\((?:" + TEXT + ")?");
    private static final Pattern BOUND = Pattern.compile(
            "(\\$?\\w++)\\s*+:\\s*+(Roll|Landing)\\s*+\\((?:[^)]*?(?:name|chart)\\s*+==\\s*+\"([^\"]*+)\")?");

    private final Rulebook book;
    private final RuleCalls calls;
    private final List<RuleCalls.Call> rolls;
    private final List<Fault> faults = new ArrayList<>();

    private DiceLint(Rulebook book, RuleCalls calls) {
        this.book = book;
        this.calls = calls;
        this.rolls = calls.find(ROLL);
    }

    static List<Fault> faultsOf(Rulebook book, RuleCalls calls) {
        DiceLint lint = new DiceLint(book, calls);
        lint.rolls.stream()
                .filter(roll -> roll.parts().group(2) != null)
                .forEach(roll -> lint.requireDice(roll.part(2), roll.place()));
        calls.find(DIE_IN_CELL).forEach(lint::checkCells);
        book.charts().values().forEach(chart -> chart.rows().forEach(row -> lint.checkRow(chart, row)));
        calls.find(BOUND).forEach(lint::checkNotDeleted);
        calls.find(TERM).forEach(lint::checkTerm);
        calls.find(BEFORE_THE_THROW).stream()
                .filter(call -> !lint.isDeclared(call.part(1)))
                .forEach(lint::checkBeforeTheThrow);
        calls.find(REROLL).stream().filter(call -> !lint.isDeclared("Reroll")).forEach(lint::checkReroll);
        return lint.faults;
    }

    private boolean isDeclared(String type) {
        return book.code().declarations().type(type).isPresent();
    }

    private void requireDice(String text, SourceLine place) {
        try {
            book.dice().parse(text);
        } catch (BadNotation e) {
            add(place, String.valueOf(e.getMessage()), e.hint());
        }
    }

    private void checkCells(RuleCalls.Call call) {
        String column = Names.key(call.part(1));
        for (DrlRule.Match pattern : call.rule().patterns()) {
            book.charts().values().stream()
                    .filter(chart -> pattern.type().equals("Row")
                            && pattern.textsFor("chart").contains(chart.name()))
                    .flatMap(chart -> chart.rows().stream())
                    .filter(row -> row.cells().containsKey(column)
                            && (pattern.textsFor("key").isEmpty()
                                    || pattern.textsFor("key").contains(row.key())))
                    .forEach(row -> requireDice(row.cells().getOrDefault(column, ""), row.place()));
        }
    }

    private void checkRow(Chart chart, Chart.ChartRow row) {
        row.otherBlanks().stream()
                .map(blank -> blank.group(1))
                .filter(DiceSet::looksLikeDice)
                .forEach(dice -> requireDice(dice, row.place()));
        for (Chart.FurtherRolls further : row.then()) {
            Chart next = book.chartCalled(further.chart()).orElse(null);
            if (next == null && isMisspelt(further.chart(), book)) {
                add(
                        row.place(),
                        "There is no chart \"%s\" to roll on.".formatted(further.chart()),
                        "Under \"then\", write a chart, perhaps with a count: minor x2. Here "
                                + Spelling.choices(
                                        further.chart(), book.charts().keySet()));
            } else if (next != null && next.die() == null && !next.name().equals(chart.name())) {
                add(
                        row.place(),
                        "The chart %s names no die to roll on it with.".formatted(next.name()),
                        "In that file, replace the heading \"from\" by the die, such as d20.");
            }
        }
    }

    private static boolean isMisspelt(String chart, Rulebook book) {
        return Spelling.nearest(Names.key(chart), book.charts().keySet()).isPresent();
    }

    /** Tables that lead to each other are imported one at a time, so one that is not there yet stops no save. */
    static Stream<Fault> chartsStillMissing(Rulebook book, Chart chart) {
        Set<String> seen = new HashSet<>();
        return chart.rows().stream()
                .flatMap(
                        row -> row.then().stream()
                                .map(Chart.FurtherRolls::chart)
                                .filter(name ->
                                        seen.add(name) && book.chartCalled(name).isEmpty() && !isMisspelt(name, book))
                                .map(
                                        name -> row.place()
                                                .fault(
                                                        "There is no chart \"%s\" yet for row %s to roll on."
                                                                .formatted(name, row.range()),
                                                        "Import or add one of that name. Until then, the ruling tells the GM to roll on it.")));
    }

    private void checkNotDeleted(RuleCalls.Call bound) {
        String name = bound.part(3).isEmpty() ? "NAME" : bound.part(3);
        calls.in(
                        bound.rule(),
                        Pattern.compile(
                                "\\b(?:delete|retract)\\s*+\\(\\s*+" + Pattern.quote(bound.part(1)) + "\\s*+\\)"))
                .forEach(delete -> add(
                        delete.place(),
                        "A %s cannot be deleted: what was thrown would still count.".formatted(bound.part(2)),
                        bound.part(2).equals("Roll")
                                ? "To throw it again, put this rule and any that offers the choice in @phase(react), and in place of the delete and the new RollDie write: insert( new Reroll( \"%s\" ) );"
                                        .formatted(name)
                                : "To throw twice and keep the lower, drop the second RollOnChart and this rule, and in @phase(modify) write: insert( new Disadvantage( \"%s\" ) ); Advantage keeps the higher, and a Step moves to the next row."
                                        .formatted(name)));
    }

    private void checkTerm(RuleCalls.Call term) {
        Matcher of = OF.matcher(term.parts().group());
        String roll = of.find() ? of.group(1) : RollDie.CHECK;
        if (term.parts().group().contains(".of(") && roll.equals(RollDie.CHECK)) {
            return;
        }
        Phase phase = term.rule().phase();
        if (phase == null || phase.compareTo(Phase.MODIFY) <= 0) {
            return;
        }
        lastPhaseThrown(term.rule(), roll)
                .filter(thrown -> isAfter(term.rule(), thrown == Phase.ROLL ? Phase.REACT : thrown))
                .ifPresent(thrown -> {
                    String onCharts = rollsBeside(term.rule())
                            .filter(call -> book.charts().containsKey(call.part(1))
                                    && !isAfter(
                                            term.rule(),
                                            requireNonNullElse(call.rule().phase(), Phase.REPORT)))
                            .map(call -> call.part(1))
                            .distinct()
                            .limit(3)
                            .map(chart -> " To add to the roll on %s, write: insert( Term.onChart( \"%1$s\", %s) );"
                                    .formatted(chart, term.part(1)))
                            .collect(joining());
                    add(
                            term.place(),
                            "The total of \"%s\" is taken before this phase, so the term would come too late."
                                    .formatted(roll),
                            "To add to it, use @phase(modify), or @phase(react) after seeing the die." + onCharts);
                });
    }

    private void checkBeforeTheThrow(RuleCalls.Call call) {
        String name = call.part(2);
        if (call.part(1).isEmpty() && !book.charts().containsKey(name)) {
            add(
                    call.place(),
                    "There is no chart \"%s\".".formatted(name),
                    "Here " + Spelling.choices(name, book.charts().keySet()));
        } else if (!call.part(1).isEmpty()) {
            requireRoll(call, name);
        }
        lastPhaseThrown(call.rule(), name)
                .filter(thrown -> isAfter(call.rule(), thrown))
                .ifPresent(thrown -> add(
                        call.place(),
                        "\"%s\" is thrown in @phase(%s), so this would come too late.".formatted(name, thrown.word()),
                        "Use that phase or an earlier one, such as @phase(modify)."));
    }

    private void checkReroll(RuleCalls.Call call) {
        if (call.rule().phase() != Phase.REACT) {
            add(
                    call.place(),
                    "A Reroll works only in @phase(react).",
                    "Write @phase(react) after the name of this rule, and of any that offers the choice.");
        } else if (call.parts().group(1) != null) {
            String name = call.part(1);
            requireRoll(call, name);
            lastPhaseThrown(call.rule(), name)
                    .filter(last -> rollsBeside(call.rule())
                            .noneMatch(roll ->
                                    roll.part(1).equals(name) && roll.rule().phase() == Phase.ROLL))
                    .ifPresent(thrown -> add(
                            call.place(),
                            "\"%s\" is thrown in @phase(%s), and only the rolls of @phase(roll) can be thrown again."
                                    .formatted(name, thrown.word()),
                            "To throw it twice, write in @phase(modify): insert( new Advantage( \"%s\" ) ); or Disadvantage for the lower."
                                    .formatted(name)));
        }
    }

    /** A name can be checked only if every roll beside it has its own spelled out. */
    private void requireRoll(RuleCalls.Call call, String name) {
        List<String> known = Stream.concat(
                        rolls.stream()
                                .filter(roll -> roll.parts().group(1) != null)
                                .map(roll -> roll.part(1)),
                        book.charts().keySet().stream())
                .distinct()
                .toList();
        if (!known.contains(name)
                && rollsBeside(call.rule())
                        .allMatch(roll -> roll.parts().group(1) != null
                                || roll.parts().group().contains("OnChart"))) {
            add(call.place(), "There is no roll \"%s\".".formatted(name), "Here " + Spelling.choices(name, known));
        }
    }

    /** Empty unless a rule of the same actions spells the roll out, and each such rule has a phase. */
    private Optional<Phase> lastPhaseThrown(DrlRule rule, String roll) {
        List<DrlRule> asking = rollsBeside(rule)
                .filter(call -> call.part(1).equals(roll))
                .map(RuleCalls.Call::rule)
                .toList();
        return asking.stream().anyMatch(asker -> asker.phase() == null)
                ? Optional.empty()
                : asking.stream().map(asker -> requireNonNull(asker.phase())).max(Comparator.naturalOrder());
    }

    /** The rolls of the actions in which the rule can fire. */
    private Stream<RuleCalls.Call> rollsBeside(DrlRule rule) {
        List<Action> actions = book.actions().values().stream()
                .filter(action -> action.hasRule(rule))
                .toList();
        return rolls.stream().filter(roll -> actions.stream().anyMatch(action -> action.hasRule(roll.rule())));
    }

    private static boolean isAfter(DrlRule rule, Phase phase) {
        return rule.phase() != null && rule.phase().compareTo(phase) > 0;
    }

    private void add(SourceLine place, String message, String hint) {
        if (faults.size() < BrokenRules.MOST_REPORTED) {
            faults.add(place.fault(message, hint));
        }
    }
}
