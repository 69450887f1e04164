package dev.spellcourt.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.odds.Sweep;
import dev.spellcourt.rulebook.RequestTypes;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "odds",
        description = "Gives the exact odds of an action, or sweeps one or two of its fields.",
        footer = {"", "Example: odds amar cast --example --sweep input.level=1..3 --sweep actor.lores.heat=4..9"})
final class OddsCommand implements Callable<Integer> {
    private static final int PROGRESS_EVERY = 10;
    private static final Pattern AXIS = Pattern.compile("([^=]+)=(?:(-?\\d{1,6})\\.\\.(-?\\d{1,6})|(.+))");

    @Spec
    CommandSpec command;

    @Mixin
    RequestOptions given;

    @Option(
            names = "--sweep",
            paramLabel = "FIELD=A..B",
            description = "A field and its values: a range, or a,b,c. Once or twice.")
    List<String> axes = new ArrayList<>();

    @Option(
            names = "--show",
            paramLabel = "NAME",
            description = "The outcome or tag that a sweep shows. Default: ${DEFAULT-VALUE}.")
    String shown = "success";

    @Override
    public Integer call() throws IOException {
        Rulebook book = given.book();
        ObjectNode request = given.request(book);
        PrintWriter out = command.commandLine().getOut();
        if (axes.isEmpty()) {
            Odds odds = Odds.of(book, given.action, Request.read(request));
            out.println(given.json ? Json.tree(odds).toPrettyString() : OddsText.of(List.of(odds)));
            return 0;
        }
        RequestTypes types =
                RequestTypes.of(book.withVariants(Request.read(request).variants()), given.action);
        Sweep sweep = Sweep.read(Json.object()
                .<ObjectNode>set("request", request)
                .set(
                        "over",
                        Json.array()
                                .addAll(axes.stream()
                                        .map(axis -> axis(axis, types))
                                        .toList())));
        AtomicInteger done = new AtomicInteger();
        PrintWriter progress = command.commandLine().getErr();
        List<Sweep.Cell> cells = sweep.run(book, given.action, cell -> {
            int count = done.incrementAndGet();
            if (count % PROGRESS_EVERY == 0) {
                progress.printf("%d of %d%n", count, sweep.size());
            }
        });
        out.println(
                given.json ? Json.tree(Map.of("cells", cells)).toPrettyString() : OddsText.grid(sweep, cells, shown));
        return 0;
    }

    private static ObjectNode axis(String text, RequestTypes types) {
        Matcher parts = AXIS.matcher(text);
        if (!parts.matches()) {
            throw new BadInput("--sweep", "must be FIELD=A..B or FIELD=a,b,c, not " + text);
        }
        ObjectNode axis = Json.object().put("field", parts.group(1));
        return parts.group(4) != null
                ? axis.set(
                        "values",
                        Json.array()
                                .addAll(ArgumentValues.several(parts.group(4))
                                        .valueStream()
                                        .map(value -> types.resolve(parts.group(1), value))
                                        .toList()))
                : axis.put("from", Integer.parseInt(parts.group(2))).put("to", Integer.parseInt(parts.group(3)));
    }
}
