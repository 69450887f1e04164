package dev.spellcourt.authoring.imports;

import dev.spellcourt.rulebook.data.CellTable;
import java.util.function.Supplier;

/** One of the tables in a file, such as a sheet of a workbook. It is read when it is chosen. */
record NamedTable(String name, Supplier<CellTable> cells) {}
