package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OneOf;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of a ruling that a caller asks for. The status is always among them. */
public record RulingFields(Set<String> names) {
    private static final List<String> KNOWN = Stream.of(Ruling.class.getRecordComponents())
            .map(RecordComponent::getName)
            .toList();
    public static final RulingFields ALL = new RulingFields(Set.copyOf(KNOWN));

    /** @throws BadInput unless each name between the commas is that of a part */
    public static RulingFields parse(@Nullable String list) {
        if (list == null) {
            return ALL;
        }
        OneOf part = new OneOf(KNOWN);
        return new RulingFields(Stream.of(("status," + list).split(","))
                .map(name -> BadInput.at("fields", () -> part.read(TextNode.valueOf(name.strip()))))
                .collect(Collectors.toSet()));
    }

    public RulingFields without(String name) {
        return new RulingFields(
                names.stream().filter(other -> !other.equals(name)).collect(Collectors.toSet()));
    }

    /** The part, or else its stand-in, so that what is not asked for is not built. */
    <T> T ifAsked(String name, Supplier<T> part, T otherwise) {
        return names.contains(name) ? part.get() : otherwise;
    }

    /** What a table adds to a ruling, such as its entry or an error, stays. */
    public Object trim(Object ruling) {
        return equals(ALL)
                ? ruling
                : Json.<ObjectNode>tree(ruling)
                        .remove(KNOWN.stream()
                                .filter(name -> !names.contains(name))
                                .toList());
    }
}
