package dev.spellcourt.cli;

import dev.spellcourt.rulebook.Binder;
import dev.spellcourt.rulebook.source.Shelf;
import dev.spellcourt.scenario.Audit;
import dev.spellcourt.schema.BadInput;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Compiles the rules, checks the charts and runs the scenarios. Exits with 1 on any fault.")
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(arity = "0..1", paramLabel = "DIR", description = Folders.RULES_HELP)
    @Nullable
    Path rules;

    @Override
    public Integer call() {
        Shelf shelf = Folders.shelf(rules);
        Binder binder = Folders.binder();
        List<Audit> audits = shelf.stamps().keySet().stream()
                .sorted()
                .map(system -> Audit.of(system, shelf, binder))
                .toList();
        if (audits.isEmpty()) {
            throw new BadInput(String.valueOf(rules), "holds no system; each system is a folder in it");
        }
        PrintWriter out = command.commandLine().getOut();
        for (Audit audit : audits) {
            audit.warnings().forEach(warning -> out.println("warning: " + warning));
            audit.faults().forEach(out::println);
            out.printf(
                    "%s: %d rules, %d scenarios, %d faults, %d warnings%n",
                    audit.system(),
                    audit.rules(),
                    audit.scenarios(),
                    audit.faults().size(),
                    audit.warnings().size());
        }
        return audits.stream().allMatch(audit -> audit.faults().isEmpty()) ? 0 : 1;
    }
}
