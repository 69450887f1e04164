package dev.spellcourt.table.rules;

import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.store.TableTransaction;
import org.apache.commons.lang3.StringUtils;

/** A table's sheets and world as one rulebook reads them. */
public record FittedSheets(TableTransaction table, Rulebook book) {
    public Roster roster() {
        return new Roster(this);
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

    StoredSheet stored(String id) {
        return table.get(DocumentKind.CHARACTER, id).orElseThrow(() -> Denied.noCharacter(id));
    }
}
