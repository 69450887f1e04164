package dev.spellcourt.authoring.imports;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.authoring.Lint;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.Csv;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file, read as a house chart or list. Nothing is saved.
 *
 * @param text the file to put among the house rules, in place of any that has this path
 * @param whole the chart or list as it would then be, as one file
 * @param rows the same, as cells
 * @param summary how many rows it adds, changes and removes, in words
 */
public record GridImport(
        String path,
        String text,
        String whole,
        List<Map<String, String>> rows,
        @Nullable String die,
        int added,
        int changed,
        int removed,
        String summary,
        List<Fault> warnings) {

    /** A roll table in JSON is larger than the chart that it becomes. */
    public static final int MAX_BYTES = 2 * DirectoryRules.MAX_FILE_BYTES;

    /**
     * What there is to choose in importing a file.
     *
     * @param sheets its tables, if it has several
     * @param headings the field that each is taken for; empty for none
     */
    public record Choices(
            List<String> sheets, @Nullable String sheet, Map<String, String> headings, List<String> fields) {}

    public static Choices choices(Rulebook book, ImportOptions options, byte[] bytes) {
        Target target = targetOf(book, options);
        ImportedFile file = ImportedFile.open(bytes, options, target);
        return new Choices(file.sheets(), file.sheet(), target.headingsOf(file.table()), target.fields());
    }

    private static Target targetOf(Rulebook book, ImportOptions options) {
        return options.isList() ? new ListTarget(book, options) : new ChartTarget(book, options);
    }

    /** @throws BrokenRules if the file cannot be read as that chart or list */
    public static GridImport of(Rulebook book, ImportOptions options, byte[] bytes) {
        Target target = targetOf(book, options);
        ImportedFile file = ImportedFile.open(bytes, options, target);
        Grid current = grid(book, options);
        CellTable table = file.table();
        UsersPlaces unmoved = new UsersPlaces(table, "", Map::of);
        Target.Wanted wanted;
        try {
            wanted = target.merge(options.replace() ? current.with(List.of(), current.die()) : current, table);
        } catch (BrokenRules broken) {
            throw new BrokenRules(unmoved.moved(broken.faults()));
        }
        List<Fault> notes = new ArrayList<>(wanted.notes());
        if (file.sheet() != null && options.sheet() == null) {
            notes.add(
                    0,
                    new Source(options.name(), "")
                            .at(0)
                            .fault(
                                    "The file has %d tables, and \"%s\" was read."
                                            .formatted(file.sheets().size(), file.sheet()),
                                    "To read another, choose it as the sheet: "
                                            + StringUtils.abbreviate(String.join(", ", file.sheets()), 500) + "."));
        }
        return applied(
                book,
                options,
                target,
                current,
                table,
                new Target.Wanted(wanted.rows(), wanted.die(), wanted.fromFile(), notes));
    }

    private static GridImport applied(
            Rulebook book, ImportOptions options, Target target, Grid before, CellTable table, Target.Wanted wanted) {
        Grid below = grid(with(book, options.path(), ""), options);
        boolean ownDie = wanted.die() != null && !wanted.die().equals(below.die());
        String text = Csv.write(
                below.editsTo(wanted.rows(), ownDie),
                below.columns(),
                ownDie ? Map.of("from", requireNonNull(wanted.die())) : Map.of());
        if (text.length() > DirectoryRules.MAX_FILE_BYTES) {
            throw table.source()
                    .at(0)
                    .broken(
                            "With these rows it would be larger than %d MB."
                                    .formatted(DirectoryRules.MAX_FILE_BYTES >> 20),
                            "Leave out what is not needed.");
        }
        Source written = HouseRules.NONE
                .amended(new HouseRules.Edit(null, null, Map.of(options.path(), text)))
                .folder()
                .fileOrEmpty(options.path());
        UsersPlaces places = new UsersPlaces(table, written.name(), () -> origins(written, table, wanted, target));
        try {
            Rulebook changed = with(book, options.path(), text);
            Lint lint = Lint.of(changed);
            Lint earlier = Lint.of(book);
            Set<String> known = earlier.warnings().stream().map(Fault::message).collect(Collectors.toSet());
            List<Fault> found = Stream.of(
                            wanted.notes().stream(),
                            lint.beyond(earlier).faults().stream(),
                            lint.warnings().stream().filter(warning -> !known.contains(warning.message())))
                    .flatMap(some -> some)
                    .toList();
            return counted(options.path(), text, before, grid(changed, options), places.moved(found));
        } catch (BrokenRules broken) {
            throw new BrokenRules(places.moved(broken.faults()));
        }
    }

    /** For each line of the written file, where its row stands in the user's. */
    private static Map<Integer, SourceLine> origins(
            Source written, CellTable table, Target.Wanted wanted, Target target) {
        Map<String, SourceLine> byKey = new HashMap<>();
        wanted.fromFile().forEach(line -> byKey.put(target.keyOf(line), line.place()));
        Map<Integer, SourceLine> origins = new HashMap<>();
        table.headerRow(target::score)
                .ifPresent(header -> origins.put(
                        1, table.source().at(table.rows().get(header).line())));
        try {
            target.linesOf(written)
                    .forEach(line -> origins.put(
                            line.place().line(),
                            byKey.getOrDefault(
                                    target.keyOf(line), table.source().at(0))));
        } catch (BrokenRules unreadable) {
            // Its faults then stand at the file as a whole.
        }
        return origins;
    }

    /** A chart's row that gives way to another with the same numbers counts as changed. */
    private static GridImport counted(String path, String text, Grid before, Grid after, List<Fault> warnings) {
        Map<List<String>, Map<String, String>> old = new HashMap<>();
        before.rows().forEach(row -> old.put(before.keyOf(row), Grid.filled(row)));
        List<Map<String, String>> fresh = new ArrayList<>();
        int changed = 0;
        for (Map<String, String> row : after.rows()) {
            Map<String, String> was = old.remove(after.keyOf(row));
            if (was == null) {
                fresh.add(row);
            } else if (!was.equals(Grid.filled(row))) {
                changed++;
            }
        }
        Function<Map<String, String>, String> numbers = row -> row.get("from") + " " + row.getOrDefault("to", "");
        Set<String> freed =
                path.startsWith("charts/") ? old.values().stream().map(numbers).collect(Collectors.toSet()) : Set.of();
        int replaced = (int) fresh.stream().map(numbers).filter(freed::contains).count();
        int added = fresh.size() - replaced;
        return new GridImport(
                path,
                text,
                after.csv(),
                after.rows(),
                after.die(),
                added,
                changed + replaced,
                old.size() - replaced,
                "It adds %d %s, changes %d and removes %d."
                        .formatted(added, added == 1 ? "row" : "rows", changed + replaced, old.size() - replaced),
                warnings);
    }

    private static Rulebook with(Rulebook book, String path, String text) {
        Map<String, String> files = new HashMap<>(book.house().files());
        files.compute(path, (same, old) -> text.isEmpty() ? null : text);
        return book.under(book.house().amended(new HouseRules.Edit(null, null, files)));
    }

    private static Grid grid(Rulebook book, ImportOptions options) {
        String name = options.stem();
        return options.isList()
                ? Grid.of(Unknown.pick("list", name, book.lists()))
                : Optional.ofNullable(book.charts().get(name)).map(Grid::of).orElseGet(() -> Grid.ofNewChart(name));
    }
}
