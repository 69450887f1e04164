package dev.spellcourt.cli;

import dev.spellcourt.authoring.Audit;
import dev.spellcourt.rulebook.RulebookLoader;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Compiles the rules, checks the charts and runs the scenarios. Exits with 1 on any fault.")
final class CheckCommand implements Callable<Integer> {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    @Spec
    CommandSpec command;

    @Parameters(arity = "0..1", paramLabel = "DIR", description = Folders.RULES_HELP)
    @Nullable
    Path rules;

    @Option(names = "--watch", description = "Checks again whenever a file is saved.")
    boolean watch;

    @Option(names = "--strict", description = "Exits with 1 on a warning too, such as a rule that no scenario fires.")
    boolean strict;

    @Option(names = "--json", description = "Prints the findings as JSON.")
    boolean json;

    @Override
    public Integer call() throws InterruptedException {
        RuleSource ruleSource = Folders.ruleSource(rules);
        RulebookLoader loader = Folders.loader();
        Map<String, Object> checked = ruleSource.stamps();
        if (checked.isEmpty() && !watch) {
            throw new BadInput(String.valueOf(rules), "holds no system; each system is a folder in it");
        }
        boolean clean = check(checked.keySet(), ruleSource, loader);
        while (watch) {
            Map<String, Object> seen = ruleSource.stamps();
            Thread.sleep(POLL_INTERVAL.toMillis());
            if (!seen.equals(checked) && seen.equals(ruleSource.stamps())) {
                Map<String, Object> before = checked;
                check(
                        seen.keySet().stream()
                                .filter(system -> !Objects.equals(seen.get(system), before.get(system)))
                                .toList(),
                        ruleSource,
                        loader);
                checked = seen;
            }
        }
        return clean ? 0 : 1;
    }

    private boolean check(Collection<String> systems, RuleSource ruleSource, RulebookLoader loader) {
        List<Audit> audits = systems.stream()
                .sorted()
                .map(system -> Audit.of(system, ruleSource, loader))
                .toList();
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            out.println(Json.write(audits));
        } else {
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
        }
        return audits.stream()
                .allMatch(audit ->
                        audit.faults().isEmpty() && (!strict || audit.warnings().isEmpty()));
    }
}
