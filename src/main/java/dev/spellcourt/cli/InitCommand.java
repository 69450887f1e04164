package dev.spellcourt.cli;

import dev.spellcourt.rulebook.source.BundledRules;
import dev.spellcourt.rulebook.source.RuleSource;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "init", description = "Writes an editable copy of the shipped rules. Overwrites nothing.")
final class InitCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "DIR", description = "The rules directory to fill.")
    Path folder = Path.of("");

    @Override
    public Integer call() throws IOException {
        RuleSource shipped = new BundledRules();
        int written = 0;
        int kept = 0;
        for (String system : shipped.stamps().keySet()) {
            for (Map.Entry<String, String> file : shipped.read(system).files().entrySet()) {
                Path path = folder.resolve(system).resolve(file.getKey());
                Files.createDirectories(path.getParent());
                try {
                    Files.writeString(path, file.getValue(), StandardOpenOption.CREATE_NEW);
                    written++;
                } catch (FileAlreadyExistsException e) {
                    kept++;
                }
            }
        }
        command.commandLine()
                .getOut()
                .printf(
                        "Wrote %d files, and kept %d that were there. Next: serve --rules \"%s\"%n",
                        written, kept, folder);
        return 0;
    }
}
