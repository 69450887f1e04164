package dev.spellcourt.rulebook.data;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Counts the values that reading each entry of a list makes. An entry holds a copy of every entry that it names, so
 * lists that name each other's entries multiply.
 */
public final class EntrySizes {
    private static final int MAX_COPIED = 2_000_000;

    private record Naming(Property field, EntrySizes list) {}

    private final List<Naming> namings = new ArrayList<>();
    private final Map<String, Long> sizeByName = new HashMap<>();
    private long copied;

    /** The other lists are by name, and include all that the entry's fields take. */
    public EntrySizes(Struct entry, Map<String, EntrySizes> otherLists) {
        entry.properties().values().forEach(property -> {
            JsonNode schema = property.shape().schema();
            Stream.of(schema, schema.path("items"))
                    .map(part -> otherLists.get(part.path("x-list").asText()))
                    .filter(Objects::nonNull)
                    .forEach(list -> namings.add(new Naming(property, list)));
        });
    }

    /** @throws BrokenRules once the list's rows hold too many copies */
    void count(JsonNode row, SourceLine place) {
        long copies = namings.stream()
                .mapToLong(naming ->
                        naming.list.sizeOf(requireNonNullElse(row.get(naming.field.name()), naming.field.fallback())))
                .sum();
        copied += copies;
        if (copied > MAX_COPIED) {
            throw place.broken(
                    "The entries that this list names add up to more than " + MAX_COPIED + " values.",
                    "Name fewer, or make the field plain text.");
        }
        long own = row.valueStream().mapToLong(cell -> 1L + cell.size()).sum();
        sizeByName.putIfAbsent(Names.key(row.path("name").asText()), own + copies);
    }

    private long sizeOf(JsonNode names) {
        return names.isArray()
                ? names.valueStream().mapToLong(this::sizeOf).sum()
                : sizeByName.getOrDefault(Names.key(names.asText()), 0L);
    }
}
