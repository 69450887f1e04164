package dev.spellcourt.authoring.drafts;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.Edits;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * A three-way merge of two sets of rules that began as one. It goes by option, variant, rule, type, scenario and cell,
 * so only two changes to one of those clash.
 *
 * @param merged with this side's part for each clash, unless the other's was asked for
 */
public record DraftMerge(HouseRules merged, List<Clash> clashes) {
    private static final Pattern DRL_PART =
            Pattern.compile("(?m)^[ \\t]*+(rule\\s++\"[^\\n]*?(?<!\\\\)\"|declare\\s++\\w++|function\\s[^(\\n]*+)");
    private static final Pattern YAML_PART = Pattern.compile("(?m)^(- .*+|[\\w-]++(?=:))");

    /** @param theirsFor the clashes, by where they are, in which the other side's part is taken */
    public record Request(
            HouseRules.Edit base,
            HouseRules.Edit mine,
            HouseRules.Edit theirs,
            @Nullable List<String> theirsFor) {}

    /** A part that one side has removed is empty. */
    public record Clash(String where, String mine, String theirs) {}

    /** @param book tells how charts and lists are read */
    public static DraftMerge of(Rulebook book, Request request) {
        Merger merger = new Merger(book, Set.copyOf(requireNonNullElse(request.theirsFor(), List.of())));
        Sides<HouseRules> all = new Sides<>(request.base(), request.mine(), request.theirs())
                .map(edit -> new HouseRules(
                        requireNonNullElse(edit.variants(), List.of()),
                        requireNonNullElse(edit.options(), Json.object()),
                        requireNonNullElse(edit.files(), Map.of())));
        ObjectNode options = Json.object();
        byKey(
                        all.map(side -> side.options()
                                .propertyStream()
                                .collect(inOrder(
                                        Map.Entry::getKey,
                                        option -> option.getValue().toString()))),
                        "",
                        (name, values) -> merger.whole("the option " + name, values))
                .forEach((name, value) -> options.set(name, Json.parse(value)));
        Map<String, String> variants = byKey(
                all.map(side -> side.variants().stream().collect(inOrder(name -> name, name -> name))),
                "",
                merger::whole);
        return new DraftMerge(
                new HouseRules(
                        List.copyOf(variants.keySet()), options, byKey(all.map(HouseRules::files), "", merger::file)),
                merger.clashes);
    }

    private record Sides<T>(T base, T mine, T theirs) {
        <R> Sides<R> map(Function<T, R> work) {
            return new Sides<>(work.apply(base), work.apply(mine), work.apply(theirs));
        }

        /** Empty if both have changed it, each in its own way. */
        Optional<T> agreed() {
            return base.equals(mine)
                    ? Optional.of(theirs)
                    : base.equals(theirs) || mine.equals(theirs) ? Optional.of(mine) : Optional.empty();
        }
    }

    private static <T> Collector<T, ?, Map<String, String>> inOrder(
            Function<T, String> key, Function<T, String> value) {
        return Collectors.toMap(key, value, (first, second) -> first, LinkedHashMap::new);
    }

    /** The other side's order, and then what this side has added. */
    private static <K, V> Map<K, V> byKey(Sides<Map<K, V>> sides, V absent, BiFunction<K, Sides<V>, V> both) {
        Map<K, V> merged = new LinkedHashMap<>();
        Stream.concat(sides.theirs().keySet().stream(), sides.mine().keySet().stream())
                .distinct()
                .forEach(key -> {
                    Sides<V> values = sides.map(side -> side.getOrDefault(key, absent));
                    merged.put(key, values.agreed().orElseGet(() -> both.apply(key, values)));
                });
        merged.values().removeIf(absent::equals);
        return merged;
    }

    private static final class Merger {
        private final Rulebook book;
        private final Set<String> theirsFor;
        private final List<Clash> clashes = new ArrayList<>();

        Merger(Rulebook book, Set<String> theirsFor) {
            this.book = book;
            this.theirsFor = theirsFor;
        }

        String whole(String where, Sides<String> texts) {
            return choose(where, texts, text -> text);
        }

        private <T> T choose(String where, Sides<T> sides, Function<T, String> shown) {
            clashes.add(new Clash(where, shown.apply(sides.mine()), shown.apply(sides.theirs())));
            return theirsFor.contains(where) ? sides.theirs() : sides.mine();
        }

        String file(String path, Sides<String> texts) {
            if (RowFormat.isSpreadsheet(path)) {
                try {
                    return rows(path, RowFormat.of(book, path), texts.map(text -> new Source(path, text)));
                } catch (BrokenRules | Unknown unreadable) {
                    return whole(path, texts);
                }
            }
            boolean drl = Strings.CI.endsWith(path, ".drl");
            String between = drl ? "\n\n" : "\n";
            String merged = String.join(
                    between,
                    byKey(
                                    texts.map(text -> partsOf(text, drl ? DRL_PART : YAML_PART)),
                                    "",
                                    (part, own) -> whole(part.isEmpty() ? path : path + ", " + part, own))
                            .values());
            return merged.isEmpty() ? "" : merged + "\n";
        }

        private String rows(String path, RowFormat format, Sides<Source> files) {
            Sides<RowFormat.Rows> read = files.map(format::rowsIn);
            Sides<String> dice = read.map(RowFormat.Rows::die);
            Map<List<String>, Map<String, String>> rows = byKey(
                    read.map(side -> format.byKey(side.lines())),
                    Map.of(),
                    (key, row) -> row(path + ", row " + String.join(" ", key).strip(), row));
            return new RowWriter(format, files.theirs())
                    .write(rows, dice.agreed().orElseGet(() -> whole(path + ", the die", dice)));
        }

        /** A row that one side removes or replaces cannot take the other's cells. */
        private Map<String, String> row(String where, Sides<Map<String, String>> row) {
            return row.mine().isEmpty()
                            || row.theirs().isEmpty()
                            || !Objects.equals(
                                    row.mine().get(Edits.COLUMN), row.theirs().get(Edits.COLUMN))
                    ? choose(where, row, cells -> String.join(" | ", cells.values()))
                    : byKey(row, "", (column, cells) -> whole(where + ", " + column, cells));
        }
    }

    /** Each part under the words that it starts with. What stands before the first is under no words. */
    private static Map<String, String> partsOf(String text, Pattern start) {
        Map<String, String> parts = new LinkedHashMap<>();
        Map<String, Integer> seen = new HashMap<>();
        String name = "";
        int from = 0;
        for (MatchResult next : start.matcher(text).results().toList()) {
            parts.put(name, text.substring(from, next.start()).stripTrailing());
            int count = seen.merge(next.group(1), 1, Integer::sum);
            name = next.group(1) + (count == 1 ? "" : " (" + count + ")");
            from = next.start();
        }
        parts.put(name, text.substring(from).stripTrailing());
        return parts;
    }
}
