package dev.spellcourt.authoring;

import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.ChartColumns;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.Spelling;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Finds the cells of a chart with declared columns that would do nothing, or count twice. */
final class ColumnLint {
    private static final Pattern READ = Pattern.compile("\\.(?:cell|number)\\s*+\\(" + RuleCalls.TEXT);
    private static final Pattern TEXT = Pattern.compile("\"([^\"]*+)\"");

    private final Rulebook book;
    private final Chart chart;
    private final RuleCalls calls;
    /** Empty for a chart that a layer adds. */
    private final Optional<Chart> ofTheGame;

    private final Map<String, DrlType.DrlField> declared = new LinkedHashMap<>();
    /** Every text in a rule, any of which may name a column or a blank. */
    private final Set<String> named;

    ColumnLint(Rulebook book, Chart chart, RuleCalls calls) {
        this.book = book;
        this.chart = chart;
        this.calls = calls;
        ofTheGame = Optional.ofNullable(book.under(HouseRules.NONE).charts().get(chart.name()));
        chart.columns().fields().forEach(field -> declared.put(ChartColumns.headingOf(field), field));
        named = declared.isEmpty()
                ? Set.of()
                : calls.find(TEXT).stream().map(text -> Names.key(text.part(1))).collect(Collectors.toSet());
    }

    /** @param handled whether a rule names the row, and so may give its cells a meaning */
    Stream<Fault> faults(Predicate<Chart.ChartRow> handled) {
        return declared.isEmpty()
                ? Stream.empty()
                : Stream.of(
                                unreadColumns(true),
                                appliedTwice(),
                                chart.rows().stream()
                                        .filter(row -> ofTheGame.isPresent())
                                        .flatMap(this::unfilledBlanks),
                                chart.rows().stream().filter(handled.negate()).flatMap(this::lackingColumns))
                        .flatMap(faults -> faults);
    }

    /** A column of prose may be a note of the GM's; one with a figure or a word in it in a chart of the game, or a heading like a declared one, was meant to work. */
    Stream<Fault> unreadColumns(boolean meantToWork) {
        Map<String, Chart.ChartRow> unread = new LinkedHashMap<>();
        chart.rows().forEach(row -> row.cells().keySet().forEach(column -> unread.putIfAbsent(column, row)));
        // A layer may reword the text that quoted one of the game's own.
        ofTheGame
                .filter(own -> !book.house().isNone())
                .ifPresent(own -> own.rows()
                        .forEach(row -> unread.keySet().removeAll(row.cells().keySet())));
        unread.keySet()
                .removeIf(column -> declared.isEmpty()
                        || declared.containsKey(column)
                        || named.contains(column)
                        || ChartHeadings.OWN.contains(column)
                        || chart.rows().stream().anyMatch(row -> Strings.CI.contains(row.text(), "{" + column + "}")));
        return unread.entrySet().stream()
                .filter(column -> meantToWork
                        == (Spelling.nearest(column.getKey(), declared.keySet()).isPresent()
                                || (ofTheGame.isPresent()
                                        && !column.getValue()
                                                .cells()
                                                .getOrDefault(column.getKey(), "")
                                                .contains(" "))))
                .map(column -> column.getValue()
                        .place()
                        .fault(
                                "No rule reads the column \"%s\" of %s, and no text quotes it."
                                        .formatted(column.getKey(), chart.name()),
                                "Use one that works, or declare this one with @chart. Of columns, "
                                        + Spelling.choices(column.getKey(), declared.keySet())));
    }

    private Stream<Fault> unfilledBlanks(Chart.ChartRow row) {
        return row.otherBlanks().stream()
                .map(blank -> blank.group(1))
                .filter(blank -> blank.matches("\\w+")
                        && !named.contains(Names.key(blank))
                        && book.dice().find(blank).isEmpty())
                .map(blank -> row.place()
                        .fault(
                                "Nothing fills {%s} in this row's text.".formatted(blank),
                                "Quote a cell of the row. Here "
                                        + Spelling.choices(blank, row.cells().keySet())));
    }

    private Stream<Fault> lackingColumns(Chart.ChartRow row) {
        return declared.entrySet().stream()
                .filter(column -> row.cells().containsKey(column.getKey()))
                .filter(column -> column.getValue().annotations().has("needs")
                        && column.getValue().annotations().texts("needs").stream()
                                .noneMatch(other -> row.cells().containsKey(Names.key(other))))
                .limit(1)
                .map(column -> row.place()
                        .fault(
                                "The row \"%s\" has \"%s\", which does nothing by itself."
                                        .formatted(row.key(), column.getKey()),
                                "Also fill in the column "
                                        + String.join(
                                                " or ",
                                                column.getValue().annotations().texts("needs")) + "."));
    }

    /** A higher layer's rule that applies a cell which the game's rules apply too. */
    private Stream<Fault> appliedTwice() {
        return calls.find(READ).stream()
                .filter(read -> {
                    DrlType.DrlField column = declared.get(Names.key(read.part(1)));
                    return column != null
                            && column.annotations().has("applied")
                            && Amendment.rankOf(read.place()) > Amendment.rankOf(column.place())
                            && read.rule().replaces() == null
                            && changesSomething(read.rule())
                            && read.rule().patterns().stream()
                                    .anyMatch(pattern -> pattern.type().equals("Row")
                                            && (pattern.textsFor("chart").isEmpty()
                                                    || pattern.textsFor("chart").contains(chart.name())))
                            && chart.rows().stream().anyMatch(row -> row.cells().containsKey(Names.key(read.part(1))));
                })
                .map(read -> read.place()
                        .fault(
                                "The game applies the column \"%s\" of %s itself, so this rule would count it twice."
                                        .formatted(read.part(1), chart.name()),
                                "Delete the rule, or give the column and this line another name for it."));
    }

    private boolean changesSomething(DrlRule rule) {
        Words words = Words.in(rule.consequence());
        return rule.changesFields()
                || words.has("Effect")
                || Timeline.inferredBy(rule, book.code().declarations())
                        .findAny()
                        .isPresent();
    }
}
