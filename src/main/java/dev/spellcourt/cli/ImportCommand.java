package dev.spellcourt.cli;

import dev.spellcourt.authoring.GridImport;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description =
                "Reads a spreadsheet or a Foundry roll table, and prints the chart or list with it laid over, as clean CSV.",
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

    @Override
    public Integer call() throws IOException {
        GridImport read;
        try (InputStream bytes = Files.newInputStream(file)) {
            read = GridImport.of(rules.book(system), path, bytes.readNBytes(GridImport.MAX_BYTES + 1));
        }
        read.warnings().forEach(warning -> command.commandLine().getErr().println("warning: " + warning));
        command.commandLine().getOut().printf("%s", read.whole());
        return 0;
    }
}
