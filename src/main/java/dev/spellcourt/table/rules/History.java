package dev.spellcourt.table.rules;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.RulesSave;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The saves of a system's folder, or of a table's house rules. Saving an old one's content again is the way back to it. */
public final class History {
    private static final int CONTEXT_LINES = 2;
    /** A diff takes time in the square of what differs. */
    private static final int MAX_LINES = 12_000;

    private final List<RulesSave> saves;
    private final Function<String, Content> contentOf;

    /** A system's folder has only files. */
    public record Content(
            @Nullable List<String> variants, @Nullable JsonNode options, Map<String, String> files) {
        Map<String, String> texts() {
            Map<String, String> texts = new HashMap<>(files);
            texts.put(
                    "options",
                    requireNonNullElse(options, Json.object())
                            .propertyStream()
                            .map(option -> option.getKey() + ": " + option.getValue())
                            .sorted()
                            .collect(joining("\n")));
            texts.put("variants", String.join("\n", requireNonNullElse(variants, List.of())));
            return texts;
        }
    }

    /** A list of versions leaves out the content, and the unified diff from the save before. */
    public record Version(
            String id,
            String rulesVersion,
            String at,
            @Nullable String diff,
            @Nullable Content content) {
        static Version of(RulesSave save, @Nullable String diff, @Nullable Content content) {
            return new Version(Long.toString(save.number()), save.rulesVersion(), save.at(), diff, content);
        }
    }

    History(List<RulesSave> saves, Function<String, Content> contentOf) {
        this.saves = saves;
        this.contentOf = contentOf;
    }

    /** Oldest first. */
    public List<Version> versions() {
        return saves.stream().map(save -> Version.of(save, null, null)).toList();
    }

    public Version version(String id) {
        int index = IntStream.range(0, saves.size())
                .filter(i -> Long.toString(saves.get(i).number()).equals(id))
                .findFirst()
                .orElseThrow(() -> Denied.Reason.NOT_FOUND.because(
                        "There is no version " + BadInput.shorten(id) + "; they go from 1 to " + saves.size() + "."));
        Content content = contentOf.apply(saves.get(index).rulesVersion());
        Map<String, String> after = content.texts();
        Map<String, String> before = index == 0
                ? after
                : contentOf.apply(saves.get(index - 1).rulesVersion()).texts();
        String diff = Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted()
                .flatMap(path -> diff(
                        path,
                        before.getOrDefault(path, "").lines().toList(),
                        after.getOrDefault(path, "").lines().toList()))
                .collect(joining("\n"));
        return Version.of(saves.get(index), diff, content);
    }

    private static Stream<String> diff(String path, List<String> before, List<String> after) {
        Budget.check();
        if (before.size() + after.size() > MAX_LINES && !before.equals(after)) {
            return Stream.of("--- " + path, "+++ " + path, "@@ too long to compare line by line @@");
        }
        return UnifiedDiffUtils.generateUnifiedDiff(path, path, before, DiffUtils.diff(before, after), CONTEXT_LINES)
                .stream();
    }
}
