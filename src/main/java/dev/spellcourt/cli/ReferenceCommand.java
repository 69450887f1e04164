package dev.spellcourt.cli;

import dev.spellcourt.authoring.Reference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "reference", description = "Prints a system's sheet, options and actions as Markdown.")
final class ReferenceCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Mixin
    RulesOption rules;

    @Parameters(paramLabel = "SYSTEM", description = "Such as amar.")
    String system = "";

    @Override
    public void run() {
        command.commandLine().getOut().print(Reference.of(rules.book(system)));
        command.commandLine().getOut().flush();
    }
}
