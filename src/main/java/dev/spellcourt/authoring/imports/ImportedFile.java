package dev.spellcourt.authoring.imports;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file that has been opened for an import, and the one of its tables that is chosen.
 *
 * @param sheets the names of its tables, if it has several
 */
record ImportedFile(List<String> sheets, @Nullable String sheet, CellTable table) {
    /** So many tables are looked at for one with a header, if none is named. */
    private static final int MOST_TRIED = 10;

    /** @throws BrokenRules if it cannot be read */
    static ImportedFile open(byte[] file, ImportOptions options, Target target) {
        SourceLine whole = new Source(options.name(), "").at(0);
        if (file.length > GridImport.MAX_BYTES) {
            throw whole.broken("The file is larger than " + (GridImport.MAX_BYTES >> 20) + " MB.", "Split it.");
        }
        Optional<List<NamedTable>> workbook = FileFormats.workbook(options.name(), file);
        if (workbook.isPresent()) {
            return choose(workbook.get(), options, target);
        }
        Source text = FileFormats.text(options.name(), file);
        return choose(
                JsonTables.parse(text).map(json -> target.tablesIn(json, text)).orElseGet(() -> target.tablesIn(text)),
                options,
                target);
    }

    private static ImportedFile choose(List<NamedTable> tables, ImportOptions options, Target target) {
        if (tables.isEmpty()) {
            throw new Source(options.name(), "")
                    .at(0)
                    .broken(
                            "The file holds no table in a format that is read.",
                            "JSON and YAML are read as Foundry's roll tables or Datasworn's oracles.");
        }
        List<String> names = IntStream.range(0, tables.size())
                .mapToObj(i -> StringUtils.defaultIfBlank(tables.get(i).name(), Integer.toString(i + 1)))
                .toList();
        String wanted = Chart.looseName(requireNonNullElse(options.sheet(), options.stem()));
        OptionalInt named = IntStream.range(0, names.size())
                .filter(i -> Chart.looseName(names.get(i)).equals(wanted))
                .findFirst();
        int number = NumberUtils.toInt(options.sheet()) - 1;
        int chosen = named.orElse(number >= 0 && number < tables.size() ? number : -1);
        if (chosen < 0 && options.sheet() != null) {
            throw new BadInput(
                    "sheet",
                    "names \"%s\", which the file does not have; %s"
                            .formatted(BadInput.shorten(options.sheet()), Spelling.choices(options.sheet(), names)));
        }
        Map<Integer, CellTable> read = new HashMap<>();
        IntFunction<CellTable> cells = index ->
                read.computeIfAbsent(index, unread -> tables.get(index).cells().get());
        int[] tried = IntStream.range(0, Math.min(tables.size(), MOST_TRIED)).toArray();
        if (chosen < 0) {
            chosen = IntStream.concat(
                            IntStream.of(tried)
                                    .filter(i -> cells.apply(i)
                                            .headerRow(target::score)
                                            .isPresent())
                                    .limit(1),
                            IntStream.of(tried)
                                    .filter(i -> !cells.apply(i).rows().isEmpty())
                                    .limit(1))
                    .findFirst()
                    .orElse(0);
        }
        if (cells.apply(chosen).rows().isEmpty()) {
            throw cells.apply(chosen).source().at(0).broken("The file is empty.", "Save or export it again.");
        }
        return new ImportedFile(
                tables.size() > 1 ? names : List.of(),
                tables.size() > 1 ? names.get(chosen) : null,
                cells.apply(chosen));
    }
}
