package dev.spellcourt.cli;

import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.RuleSource;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The rules that a command works with. */
final class RulesOption {
    @Option(names = "--rules", paramLabel = "DIR", description = Folders.RULES_HELP)
    @Nullable
    Path folder;

    RuleSource ruleSource() {
        return Folders.ruleSource(folder);
    }

    Rulebook book(String system) {
        return Folders.book(folder, system);
    }
}
