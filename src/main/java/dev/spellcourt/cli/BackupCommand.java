package dev.spellcourt.cli;

import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.store.Backup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "backup",
        description = "Copies all tables and their rules into a new SQLite file. It works while the server runs.")
final class BackupCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Mixin
    DataOption data;

    @Parameters(paramLabel = "FILE", description = "The file to make.")
    Path file = Path.of("");

    @Override
    public Integer call() throws IOException {
        if (Files.exists(file)) {
            throw new BadInput(file.toString(), "exists already; give a new name");
        }
        if (data.lacksSqliteFile()) {
            throw new BadInput(data.sqliteFile().toString(), "does not exist; give the server's --data");
        }
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new BadInput(file.toString(), "is in a folder that does not exist; make that first");
        }
        long tables = Backup.save(data.database(), file);
        command.commandLine().getOut().println("Tables saved in " + file + ": " + tables);
        return 0;
    }
}
