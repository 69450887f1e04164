package dev.spellcourt.rulebook.drl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.WholeNumber;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AnnotatedBaseDescr;
import org.drools.drl.ast.descr.AnnotationDescr;

/** The annotations on a rule, type or field, each with its arguments. */
public record Annotations(SourceLine place, Map<String, List<JsonNode>> arguments) {
    static Annotations of(AnnotatedBaseDescr owner, SourceLine place, List<String> allowed) {
        Map<String, List<JsonNode>> arguments = new HashMap<>();
        for (AnnotationDescr annotation : owner.getAnnotations()) {
            String name = annotation.getName();
            if (!allowed.contains(name)) {
                throw place.broken("@" + name + " means nothing here.", "Here " + Spelling.choices(name, allowed));
            }
            if (annotation.isDuplicated()
                    || (annotation.hasValue() && annotation.getValue(AnnotationDescr.VALUE) == null)) {
                throw place.broken(
                        "@" + name + " is not well formed.", "Give it once, with plain values: @range(1, 10).");
            }
            arguments.put(
                    name,
                    annotation.hasValue()
                            ? parse(annotation.getValue(AnnotationDescr.VALUE).toString())
                            : List.of());
        }
        return new Annotations(place, arguments);
    }

    /** Arguments are JSON values or bare words. A text may run over several lines. */
    private static List<JsonNode> parse(String raw) {
        try {
            return Json.parse("[" + raw.replaceAll("(?<!\\s)[\\s&&[^\\n]]*+\\n\\s*+", " ") + "]")
                    .valueStream()
                    .toList();
        } catch (BadInput notJson) {
            return Stream.of(raw.split(","))
                    .<JsonNode>map(word -> TextNode.valueOf(word.strip()))
                    .toList();
        }
    }

    public boolean has(String name) {
        return arguments.containsKey(name);
    }

    public List<String> texts(String name) {
        return arguments.getOrDefault(name, List.of()).stream()
                .map(JsonNode::asText)
                .toList();
    }

    public Optional<String> text(String name) {
        if (has(name) && texts(name).size() != 1) {
            throw place.broken("@" + name + " takes one value.", "Write @" + name + "(\"like this\").");
        }
        return texts(name).stream().findFirst();
    }

    /** Two whole numbers, the lower first. */
    public Optional<WholeNumber> bounds(String name) {
        List<JsonNode> ends = arguments.get(name);
        if (ends == null) {
            return Optional.empty();
        }
        if (ends.size() != 2
                || !ends.stream().allMatch(JsonNode::isInt)
                || ends.get(0).intValue() > ends.get(1).intValue()) {
            throw place.broken(
                    "@" + name + " takes two whole numbers, the lower first.", "Write @" + name + "(1, 10).");
        }
        return Optional.of(new WholeNumber(ends.get(0).intValue(), ends.get(1).intValue()));
    }

    /** Of an action: a further declaration adds its roles. Players may give those, unless the first lists theirs and this one does not. */
    public Annotations withRolesOf(Annotations further) {
        Map<String, List<JsonNode>> both = new HashMap<>(arguments);
        for (String name : texts("players").isEmpty() ? List.of("others") : List.of("others", "players")) {
            both.put(
                    name,
                    Stream.of(this, further)
                            .flatMap(each -> each.arguments.getOrDefault(name, List.of()).stream())
                            .distinct()
                            .toList());
        }
        return new Annotations(place, both);
    }
}
