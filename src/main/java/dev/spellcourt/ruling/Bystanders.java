package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The characters of a table who are not in a request. Each is given out once, when a ruling comes to need it. */
public interface Bystanders {
    Bystanders NONE = wanted -> List.of();

    /** @param place null for a character who has none of its own */
    record Whereabouts(String identity, @Nullable String place) {}

    /** The sheets of those who pass the test. They take the next seats, in this order. */
    List<ObjectNode> take(Predicate<Whereabouts> wanted);
}
