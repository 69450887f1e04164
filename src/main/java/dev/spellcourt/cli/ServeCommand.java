package dev.spellcourt.cli;

import dev.spellcourt.api.Server;
import dev.spellcourt.schema.BadInput;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serves the API, and takes up rule files as they are saved.")
final class ServeCommand implements Runnable {
    @Option(names = "--port", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}. 0 takes any free port.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "Default: ${DEFAULT-VALUE}, which only this machine can reach.")
    String host = "127.0.0.1";

    @Mixin
    RulesOption rules;

    @Option(names = "--data", paramLabel = "DIR", description = "Where data is kept. Default: ~/.spellcourt.")
    Path data = Folders.DATA;

    @Override
    public void run() {
        if (port < 0 || port > 65_535) {
            throw new BadInput("--port", "must be from 0 to 65535");
        }
        Server.run(new Server.Settings(host, port, rules.shelf(), data));
    }
}
