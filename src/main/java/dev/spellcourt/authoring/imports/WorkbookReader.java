package dev.spellcourt.authoring.imports;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads the sheets of an .xlsx file, each cell as it is shown. */
final class WorkbookReader {
    private static final int MAX_UNPACKED_BYTES = 40 << 20;

    /** Empty ones count, since a row is as long as its last formatted cell. */
    private static final int MAX_CELLS = 10_000_000;

    private static final Pattern QUOTED_OR_BRACKETED = Pattern.compile("\"[^\"]*+\"|\\[[^\\]]*+]|\\\\.");
    private static final DateTimeFormatter DAY_AND_MONTH = DateTimeFormatter.ofPattern("dd-MMM", Locale.ENGLISH);

    private final Source file;
    private final byte[] bytes;
    private long cells;
    private long characters;

    WorkbookReader(String name, byte[] bytes) {
        this.file = new Source(name, "");
        this.bytes = bytes;
    }

    /** The names of what a zip file holds. It is unpacked to be measured, since the sizes that it states may be false. */
    List<String> entries() {
        List<String> names = new ArrayList<>();
        long size = 0;
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                names.add(entry.getName());
                try (InputStream content = zip.getInputStream(entry)) {
                    size += IOUtils.skip(content, MAX_UNPACKED_BYTES + 1L - size);
                }
                if (size > MAX_UNPACKED_BYTES) {
                    throw file.at(0)
                            .broken(
                                    "Unpacked, the file is larger than %d MB.".formatted(MAX_UNPACKED_BYTES >> 20),
                                    "Copy the sheet into a workbook of its own.");
                }
            }
            return names;
        } catch (IOException e) {
            throw damaged();
        }
    }

    /** Hidden sheets come last. */
    List<NamedTable> sheets() {
        return opened(workbook -> workbook.getSheets()
                .sorted(Comparator.comparing(sheet -> sheet.getVisibility() != SheetVisibility.VISIBLE))
                .map(sheet -> new NamedTable(sheet.getName(), () -> read(sheet.getIndex())))
                .toList());
    }

    private CellTable read(int index) {
        return opened(workbook -> {
            Sheet sheet = workbook.getSheet(index).orElseThrow();
            List<CellTable.Row> rows = new ArrayList<>();
            try (Stream<Row> all = sheet.openStream()) {
                all.forEach(row -> {
                    Budget.check();
                    cells += row.getCellCount() + 1L;
                    if (cells > MAX_CELLS || rows.size() > CellTable.MAX_ROWS || row.getRowNum() > 1 << 20) {
                        throw CellTable.tooLarge(file);
                    }
                    List<String> shown = new ArrayList<>(
                            row.stream().map(WorkbookReader::shown).toList());
                    while (!shown.isEmpty() && shown.get(shown.size() - 1).isBlank()) {
                        shown.remove(shown.size() - 1);
                    }
                    characters += shown.stream().mapToLong(String::length).sum();
                    if (characters > GridImport.MAX_BYTES) {
                        throw file.at(0)
                                .broken(
                                        "The workbook has more than %d MB of text."
                                                .formatted(GridImport.MAX_BYTES >> 20),
                                        "Copy what is needed into a workbook of its own.");
                    }
                    if (!shown.isEmpty()) {
                        rows.add(new CellTable.Row(row.getRowNum(), shown));
                    }
                });
            }
            return new CellTable(
                    CellTable.sourceOf(file.name() + ", sheet " + sheet.getName(), rows),
                    rows,
                    CellTable.Layout.COLUMNS,
                    List.of());
        });
    }

    private static String shown(@Nullable Cell cell) {
        if (cell == null || !(cell.getValue() instanceof BigDecimal number)) {
            return cell == null ? "" : cell.getText();
        }
        String format = QUOTED_OR_BRACKETED
                .matcher(requireNonNullElse(cell.getDataFormatString(), ""))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        int builtIn = requireNonNullElse(cell.getDataFormatId(), 0);
        if (Math.abs(number.scale()) > 400) {
            return cell.getRawValue();
        } else if (isDate(builtIn, format)) {
            return DAY_AND_MONTH.format(LocalDate.of(1899, 12, 30).plusDays(number.intValue() % 3_000_000));
        }
        boolean percent = format.contains("%") || builtIn == 9 || builtIn == 10;
        String digits = number.movePointRight(percent ? 2 : 0)
                .round(new MathContext(15))
                .stripTrailingZeros()
                .toPlainString();
        return percent ? digits + "%" : format.matches("00+") && digits.equals("0") ? format : digits;
    }

    private static boolean isDate(int builtIn, String format) {
        return (builtIn >= 14 && builtIn <= 22)
                || (!format.equals("general") && StringUtils.containsAny(format, "dmy"));
    }

    /** The library throws all kinds of exceptions on a file that is damaged. */
    private <T> T opened(IOFunction<ReadableWorkbook, T> work) {
        try (ReadableWorkbook workbook =
                new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true))) {
            return work.apply(workbook);
        } catch (BrokenRules | Budget.Exhausted known) {
            throw known;
        } catch (IOException | RuntimeException e) {
            throw damaged();
        }
    }

    private BrokenRules damaged() {
        return file.at(0)
                .broken(
                        "The workbook is damaged, and cannot be read.",
                        "Open it in a spreadsheet, and save it again as .xlsx or CSV.");
    }
}
