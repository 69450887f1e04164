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
        name = "restore",
        description =
                "Copies a backup into a database that has no tables yet, be it SQLite or PostgreSQL. Stop the server first.")
final class RestoreCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Mixin
    DataOption data;

    @Parameters(paramLabel = "FILE", description = "What \"backup\" made.")
    Path file = Path.of("");

    @Override
    public Integer call() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new BadInput(file.toString(), "is no file");
        }
        long tables = Backup.restore(file, data.database(), new RememberedRules(data.folder())::forget);
        command.commandLine().getOut().println("Tables restored: " + tables);
        return 0;
    }
}
