package dev.spellcourt.table.rules;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.ruling.Bystanders;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.Parties;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.Viewer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Who is at a table: which characters are NPCs, and what each goes by. */
public record Roster(FittedSheets sheets) {
    private static final String ID = "id";

    /** Players' characters in the order of joining, and then NPCs by name. */
    public List<String> ids() {
        Map<Boolean, List<String>> byKind = sheets.table().all(DocumentKind.CHARACTER).keySet().stream()
                .collect(Collectors.partitioningBy(this::isNpc));
        // By length before the whole name, so that copy 10 follows copy 9.
        Comparator<String> byName = Comparator.comparing((String name) -> StringUtils.stripEnd(name, "0123456789"))
                .thenComparing(String::length)
                .thenComparing(name -> name);
        return Stream.concat(
                        requireNonNull(byKind.get(false)).stream(),
                        requireNonNull(byKind.get(true)).stream().sorted(Comparator.comparing(sheets::nameOf, byName)))
                .toList();
    }

    public boolean isNpc(String id) {
        return kindOf(id).isPresent();
    }

    public boolean hasPlayer(String id) {
        return sheets.table()
                .get(DocumentKind.CHARACTER, id)
                .filter(sheet -> sheet.npc() == null)
                .isPresent();
    }

    public boolean isHidden(String id) {
        return kindOf(id).filter(StoredSheet.Npc.HIDDEN::equals).isPresent();
    }

    private Optional<StoredSheet.Npc> kindOf(String id) {
        return sheets.table().get(DocumentKind.CHARACTER, id).map(StoredSheet::npc);
    }

    public boolean isNpc(String id, Parties parties) {
        return parties.npcs().containsKey(id) || isNpc(id);
    }

    public boolean isHidden(String id, Parties parties) {
        return parties.npcs().containsKey(id) ? !parties.revealed() : isHidden(id);
    }

    /** To a player, a hidden NPC is nobody. */
    public Parties.Lookup lookupFor(Viewer viewer) {
        Predicate<String> known = id -> viewer.isGm() || !isHidden(id);
        return wanted -> {
            if (sheets.table().get(DocumentKind.CHARACTER, wanted).isPresent()) {
                return Optional.of(wanted).filter(known);
            }
            List<String> named = ids().stream()
                    .filter(known)
                    .filter(id -> Names.same(sheets.nameOf(id), wanted))
                    .toList();
            if (named.size() > 1) {
                throw Denied.Reason.CONFLICT.because("Several characters are called \"%s\". Give one of their ids: %s."
                        .formatted(BadInput.shorten(wanted), BadInput.shorten(String.join(", ", named))));
            }
            return named.stream().findFirst();
        };
    }

    /** What rules and other sheets know the character by. */
    public String identityOf(ObjectNode sheet) {
        return Seat.identityOf(builtIn(sheet, ID), sheet.path("name").textValue());
    }

    public Bystanders.Whereabouts whereabouts(String id) {
        ObjectNode sheet = sheets.stored(id).fields();
        return new Bystanders.Whereabouts(identityOf(sheet), builtIn(sheet, "place"));
    }

    private @Nullable String builtIn(ObjectNode sheet, String field) {
        return sheets.book().sheet().hasBuiltIn(field) ? sheet.path(field).textValue() : null;
    }

    /** The normalized identities of all characters but one. */
    public Set<String> identitiesBesides(String id) {
        return sheets.table().all(DocumentKind.CHARACTER).entrySet().stream()
                .filter(other -> !other.getKey().equals(id))
                .map(other -> Names.key(identityOf(other.getValue().fields())))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The sheet, with an id if it needs one to keep the wanted identity or to differ from those taken. Its own is then taken too. */
    public ObjectNode distinct(ObjectNode sheet, String wanted, Set<String> taken) {
        String identity = wanted;
        for (int number = 2; !taken.add(Names.key(identity)); number++) {
            identity = StringUtils.truncate(wanted, 190) + " (" + number + ")";
        }
        return identity.equals(identityOf(sheet)) || !sheets.book().sheet().hasBuiltIn(ID)
                ? sheet
                : sheet.deepCopy().put(ID, identity);
    }
}
