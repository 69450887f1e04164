package dev.spellcourt.table.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.ruling.Bystanders;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.rules.Roster;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Gives one ruling the characters who have no seat in it, as they are now, and remembers whom it gave. */
final class TableBystanders implements Bystanders {
    private final FittedSheets sheets;
    private final Set<String> seated;
    private final Map<String, ObjectNode> taken = new LinkedHashMap<>();

    TableBystanders(FittedSheets sheets, List<String> seats) {
        this.sheets = sheets;
        this.seated = Set.copyOf(seats);
    }

    @Override
    public List<ObjectNode> take(Predicate<Whereabouts> wanted) {
        Roster roster = sheets.roster();
        List<ObjectNode> more = new ArrayList<>();
        for (String id : roster.ids()) {
            if (!seated.contains(id) && !taken.containsKey(id) && wanted.test(roster.whereabouts(id))) {
                more.add(
                        taken.computeIfAbsent(id, absent -> sheets.character(id).fields()));
            }
        }
        return more;
    }

    /** By id, in the order of their seats. */
    Map<String, ObjectNode> taken() {
        return taken;
    }
}
