package dev.spellcourt.authoring.imports;

import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moves faults from the file that an import writes to the rows and cells of the user's own. */
final class UsersPlaces {
    private final CellTable table;
    private final String written;
    private final Pattern placeInWritten;
    private final Supplier<Map<Integer, SourceLine>> origins;
    private @Nullable Map<Integer, SourceLine> found;

    /**
     * @param written the name of the file that the import writes
     * @param origins by the lines of that file; they are worked out only if there is a fault
     */
    UsersPlaces(CellTable table, String written, Supplier<Map<Integer, SourceLine>> origins) {
        this.table = table;
        this.written = written;
        this.placeInWritten = Pattern.compile(Pattern.quote(written) + ":(\\d{1,9})");
        this.origins = origins;
    }

    List<Fault> moved(List<Fault> faults) {
        Set<Integer> lines = new HashSet<>();
        List<Fault> moved = faults.stream().map(this::moved).toList();
        moved.forEach(fault -> lines.add(fault.line()));
        Map<Integer, List<CellTable.Row>> rows = table.rows().stream()
                .filter(row -> lines.contains(row.line()))
                .collect(Collectors.groupingBy(CellTable.Row::line));
        return moved.stream()
                .map(fault -> withCell(fault, rows.getOrDefault(fault.line(), List.of())))
                .distinct()
                .toList();
    }

    private Fault moved(Fault fault) {
        if (!fault.file().equals(written)) {
            return fault;
        }
        String message = placeInWritten.matcher(fault.message()).replaceAll(place -> {
            SourceLine origin = originOf(Integer.parseInt(place.group(1)));
            return Matcher.quoteReplacement(origin.line() > 0 ? origin.toString() : "the table's own");
        });
        return originOf(fault.line()).fault(message, fault.hint());
    }

    private SourceLine originOf(int line) {
        found = found == null ? origins.get() : found;
        return found.getOrDefault(line, table.source().at(0));
    }

    /** If the message quotes just one of the row's cells. */
    private Fault withCell(Fault fault, List<CellTable.Row> rows) {
        if (table.layout() == CellTable.Layout.MADE
                || rows.size() != 1
                || !fault.file().equals(table.source().name())) {
            return fault;
        }
        CellTable.Row row = rows.get(0);
        int[] quoted = IntStream.range(0, row.cells().size())
                .filter(i -> !row.cell(i).isEmpty() && fault.message().contains('"' + row.cell(i) + '"'))
                .toArray();
        return quoted.length != 1
                ? fault
                : new Fault(
                        fault.file(),
                        fault.line(),
                        fault.source(),
                        "Cell %s%d: %s".formatted(CellTable.letterOf(quoted[0]), row.line(), fault.message()),
                        fault.hint());
    }
}
