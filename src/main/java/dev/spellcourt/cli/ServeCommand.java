package dev.spellcourt.cli;

import dev.spellcourt.api.Server;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.OwnerKey;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.Strings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serves the page and the API, and takes up rule files as they are saved.")
final class ServeCommand implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}. 0 takes any free port.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "Default: ${DEFAULT-VALUE}, which only this machine can reach.")
    String host = "127.0.0.1";

    @Option(
            names = "--origin",
            paramLabel = "URL",
            split = ",",
            description =
                    "A web page that may call the API, or this server's own public address: https://example.org. Foundry's localhost:30000 always may.")
    List<String> origins = new ArrayList<>();

    @Mixin
    RulesOption rules;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        requireFreePort();
        OwnerKey owner = new OwnerKey(data.folder());
        owner.createIfAbsent();
        Server.run(new Server.Settings(
                host,
                port,
                origins.stream().map(ServeCommand::origin).toList(),
                rules.shelf(),
                data.folder(),
                data.database(),
                owner));
        return 0;
    }

    private void requireFreePort() {
        try {
            new ServerSocket(port, 1, InetAddress.getByName(host)).close();
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInput(
                    host + ":" + port, "cannot be listened on (" + e.getMessage() + "); give another --port or --host");
        }
    }

    private static String origin(String url) {
        String origin = Strings.CS.removeEnd(url.strip(), "/").toLowerCase(Locale.ROOT);
        if (!origin.matches("https?://[^/*]+")) {
            throw new BadInput("--origin", "must be a scheme and a host, such as https://example.org, not " + url);
        }
        return origin;
    }
}
