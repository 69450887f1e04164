package dev.spellcourt.cli;

import dev.spellcourt.authoring.imports.GridImport;
import dev.spellcourt.authoring.imports.ImportOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description =
                "Reads a spreadsheet, a pasted table or a roll table, and prints the chart or list with it laid over, as clean CSV.",
        footer = {"", "Example: import amar lists/spells.csv my-spells.tsv > spells.csv"})
final class ImportCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Mixin
    RulesOption rules;

    @Parameters(index = "0", paramLabel = "SYSTEM", description = "Such as amar.")
    String system = "";

    @Parameters(index = "1", paramLabel = "PATH", description = "What it is: charts/NAME.csv or lists/NAME.csv.")
    String path = "";

    @Parameters(index = "2", paramLabel = "FILE", description = "The file to read.")
    Path file = Path.of("");

    @Option(names = "--sheet", paramLabel = "NAME", description = "Which of the file's tables, by name or number.")
    @Nullable
    String sheet;

    @Option(names = "--replace", description = "Removes the rows that the file lacks.")
    boolean replace;

    @Option(
            names = "--column",
            paramLabel = "HEADING=FIELD",
            description = "Matches a heading to a field; a dash leaves it out.")
    List<String> columns = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        ImportOptions options = new ImportOptions(path, String.valueOf(file.getFileName()), sheet, replace, columns);
        GridImport read;
        try (InputStream bytes = Files.newInputStream(isLevelDbPack() ? file.resolve("CURRENT") : file)) {
            read = GridImport.of(rules.book(system), options, bytes.readNBytes(GridImport.MAX_BYTES + 1));
        }
        read.warnings().forEach(warning -> command.commandLine().getErr().println("warning: " + warning));
        command.commandLine().getErr().println(read.summary());
        command.commandLine().getOut().printf("%s", read.whole());
        return 0;
    }

    /** Such a pack is a folder. Its file CURRENT is known for what it is, and gets the advice. */
    private boolean isLevelDbPack() {
        return Files.exists(file.resolve("CURRENT"));
    }
}
