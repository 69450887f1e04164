package dev.spellcourt.cli;

import dev.spellcourt.rulebook.source.BundledRules;
import java.io.IOException;
import java.nio.file.Path;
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
        BundledRules.Copied copied = new BundledRules().copyTo(folder);
        command.commandLine()
                .getOut()
                .printf(
                        "Wrote %d files, and kept %d that were there. Next: serve --rules \"%s\"%n",
                        copied.written(), copied.kept(), folder);
        return 0;
    }
}
