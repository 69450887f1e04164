package dev.spellcourt.rulebook;

import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A name in a path or on a command line was not found. */
public final class Unknown extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<String> known;

    public Unknown(String kind, String name, Collection<String> known) {
        super(
                "There is no %s \"%s\"; %s".formatted(kind, BadInput.shorten(name), Spelling.choices(name, known)),
                null,
                false,
                false);
        this.known = List.copyOf(known);
    }

    public static <T> T pick(String kind, String name, Map<String, T> among) {
        T found = among.get(name);
        if (found == null) {
            throw new Unknown(kind, name, among.keySet());
        }
        return found;
    }

    public List<String> known() {
        return known;
    }
}
