package dev.spellcourt.cli;

import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.access.OwnerKey;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "sign-in",
        description = "Prints a link that signs a browser in as the owner. It works once, within an hour.")
final class SignInCommand implements Callable<Integer> {
    @Option(names = "--at", paramLabel = "URL", description = "The server's address. Default: ${DEFAULT-VALUE}.")
    String address = "http://127.0.0.1:8080";

    @Spec
    CommandSpec command;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        OwnerKey key = new OwnerKey(data.folder());
        if (!key.exists()) {
            throw new BadInput(data.folder().toString(), "has never been served; start the server, or give its --data");
        }
        command.commandLine()
                .getOut()
                .println(StringUtils.stripEnd(address, "/") + key.signInLink().issue());
        return 0;
    }
}
