package dev.spellcourt.cli;

import dev.spellcourt.api.Origin;
import dev.spellcourt.api.Server;
import dev.spellcourt.rulebook.source.BundledRules;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.access.OwnerKey;
import dev.spellcourt.table.store.Database;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Serves the page and the API, and takes up rule files as they are saved.")
final class ServeCommand implements Callable<Integer> {
    private static final String LOOPBACK = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}. 0 takes any free port.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "Default: ${DEFAULT-VALUE}, which only this machine can reach.")
    String host = LOOPBACK;

    @Option(
            names = "--lan",
            description =
                    "Lets phones and computers on the same network join, over plain HTTP, and prints their address.")
    boolean lan;

    @Option(
            names = "--origin",
            paramLabel = "URL",
            split = ",",
            description =
                    "A web page that may call the API, or this server's own public address: https://example.org. Foundry's localhost:30000 always may.")
    List<String> origins = new ArrayList<>();

    @Option(
            names = "--rules",
            paramLabel = "DIR",
            description =
                    "The rules directory, or \"jar\". The data directory remembers it. Default at first: ./rules-drl if it exists, else the rules in the jar.")
    @Nullable
    Path rules;

    @Spec
    CommandSpec command;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        if (lan && !host.equals(LOOPBACK)) {
            throw new BadInput("--lan", "listens on all of this computer's addresses; give either it or --host");
        }
        host = lan ? "0.0.0.0" : host;
        requireFreePort();
        List<Origin> allowed = origins.stream().map(ServeCommand::origin).toList();
        Database database = data.database();
        RuleSource ruleSource = chooseRules(database);
        OwnerKey owner = new OwnerKey(data.folder());
        String signIn = owner.createIfAbsent() ? owner.signInLink().issue() : null;
        Server.run(new Server.Settings(
                host, port, lan, signIn, allowed, ruleSource, data.folder(), database, owner, this::editableCopy));
        return 0;
    }

    /** A directory that an earlier copy left may hold other rules, which tables must not follow unasked. */
    private DirectoryRules editableCopy() throws IOException {
        Path home = data.folder();
        Path folder = Stream.iterate(1, n -> n + 1)
                .map(n -> home.resolve(n == 1 ? "rules" : "rules-" + n))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        new BundledRules().copyTo(folder);
        DirectoryRules copy = new DirectoryRules(folder);
        new RememberedRules(home).remember(copy);
        return copy;
    }

    private RuleSource chooseRules(Database database) throws IOException {
        RuleSource ruleSource = Folders.ruleSource(rules);
        RememberedRules remembered = new RememberedRules(data.folder());
        if (rules == null) {
            ruleSource = remembered.recall(
                    ruleSource,
                    data.lacksSqliteFile() ? Map::of : database::rulesInUse,
                    command.commandLine().getErr()::println);
        }
        remembered.remember(ruleSource);
        return ruleSource;
    }

    private void requireFreePort() {
        try {
            new ServerSocket(port, 1, InetAddress.getByName(host)).close();
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInput(
                    host + ":" + port, "cannot be listened on (" + e.getMessage() + "); give another --port or --host");
        }
    }

    private static Origin origin(String url) {
        return Origin.parse(url)
                .orElseThrow(() -> new BadInput(
                        "--origin", "must be a scheme and a host, such as https://example.org, not " + url));
    }
}
