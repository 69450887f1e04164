package dev.spellcourt.table;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.store.RuleStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The saves of a system's folder, or of a table's house rules. Saving an old one's content again is the way back to it. */
public final class History {
    private static final int CONTEXT_LINES = 2;
    /** A diff takes time in the square of what differs. */
    private static final int MAX_LINES = 12_000;

    private final List<RuleStore.Saved> saves;
    private final Function<String, JsonNode> contentOf;

    History(List<RuleStore.Saved> saves, Function<String, JsonNode> contentOf) {
        this.saves = saves;
        this.contentOf = contentOf;
    }

    public Page.Filled page(Page page) {
        return page.within(saves.stream().map(History::brief).toList());
    }

    /** With its content, and a unified diff from the save before it. */
    public ObjectNode version(String id) {
        int index = IntStream.range(0, saves.size())
                .filter(i -> Long.toString(saves.get(i).number()).equals(id))
                .findFirst()
                .orElseThrow(() -> Denied.Reason.NOT_FOUND.because(
                        "There is no version " + BadInput.shorten(id) + "; they go from 1 to " + saves.size() + "."));
        JsonNode content = contentOf.apply(saves.get(index).rulesVersion());
        Map<String, String> after = texts(content);
        Map<String, String> before =
                index == 0 ? after : texts(contentOf.apply(saves.get(index - 1).rulesVersion()));
        String diff = Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted()
                .flatMap(path -> diff(
                        path,
                        before.getOrDefault(path, "").lines().toList(),
                        after.getOrDefault(path, "").lines().toList()))
                .collect(joining("\n"));
        return brief(saves.get(index)).put("diff", diff).set("content", content);
    }

    private static ObjectNode brief(RuleStore.Saved save) {
        return Json.object()
                .put("id", Long.toString(save.number()))
                .put("rulesVersion", save.rulesVersion())
                .put("at", save.at());
    }

    private static Map<String, String> texts(JsonNode content) {
        Map<String, String> texts = new HashMap<>();
        content.path("files").forEachEntry((path, text) -> texts.put(path, text.asText()));
        texts.put(
                "options",
                content.path("options")
                        .propertyStream()
                        .map(option -> option.getKey() + ": " + option.getValue())
                        .sorted()
                        .collect(joining("\n")));
        texts.put(
                "variants",
                content.path("variants").valueStream().map(JsonNode::asText).collect(joining("\n")));
        return texts;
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
