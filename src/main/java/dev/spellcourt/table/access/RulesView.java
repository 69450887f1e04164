package dev.spellcourt.table.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.authoring.ChartReading;
import dev.spellcourt.authoring.SystemDescription;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.Grid;
import java.util.List;
import java.util.stream.Stream;

/** What a caller may read of a rulebook. */
public interface RulesView {
    SystemDescription description();

    Chart chart(String name);

    ChartReading reading(String chart, int plus);

    Grid list(String name);

    /** The action's example request; empty if it has none. */
    JsonNode example(String action);

    default Stream<String> namesIn(String list) {
        return list(list).rows().stream()
                .map(row -> row.getOrDefault("name", ""))
                .distinct();
    }

    /** What differs from the game itself, in sentences. It has no secrets, so that the GM reads what the players do. */
    List<String> differences();

    /** For a table's GM, or the owner. */
    static RulesView whole(Rulebook book) {
        return new GmView.Rules(book);
    }

    /** For a player, or a caller with no key, who may be one. */
    static RulesView withoutSecrets(Rulebook book) {
        return new PlayerRulesView(book);
    }
}
