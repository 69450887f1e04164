package dev.spellcourt.table.rules;

import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.store.TableTransaction;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** A table's sheets and world as one rulebook reads them. */
public record FittedSheets(TableTransaction table, Rulebook book) {
    /** In the order of joining. */
    public Set<String> characterIds() {
        return table.all(DocumentKind.CHARACTER).keySet();
    }

    /** @throws Denied if there is no such character */
    public StoredSheet character(String id) {
        return stored(id).fittedTo(book.sheet());
    }

    public String nameOf(String id) {
        return StringUtils.defaultIfBlank(stored(id).fields().path("name").asText(), "a nameless character");
    }

    public StoredSheet world() {
        return table.get(DocumentKind.WORLD)
                .orElse(StoredSheet.of(Json.object()))
                .fittedTo(book.world());
    }

    private StoredSheet stored(String id) {
        return table.get(DocumentKind.CHARACTER, id)
                .orElseThrow(() -> Denied.Reason.NOT_FOUND.because(
                        "The table has no character \"" + BadInput.shorten(id) + "\"."));
    }
}
