package dev.spellcourt.cli;

import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.access.OwnerKey;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "reset-owner-key",
        description = "Replaces the owner's key. A running server takes the new one at once.")
final class ResetKeyCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        OwnerKey key = new OwnerKey(data.folder());
        if (key.isFromEnvironment()) {
            throw new BadInput(key.whereabouts(), "is set, and is the key; change it there");
        }
        key.reset();
        command.commandLine().getOut().println("The new key is in " + key.whereabouts());
        return 0;
    }
}
