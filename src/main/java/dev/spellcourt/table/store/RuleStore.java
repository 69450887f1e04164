package dev.spellcourt.table.store;

import dev.spellcourt.table.RulesSave;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The sources of every rules version, and the order in which each system had its own. */
public record RuleStore(Database database) {

    public void keep(String version, String body) {
        database.query(
                handle -> handle.execute("INSERT INTO rule_set VALUES (?, ?) ON CONFLICT DO NOTHING", version, body));
    }

    public Optional<String> find(String version) {
        return database.query(handle -> handle.select("SELECT body FROM rule_set WHERE version = ?", version)
                .mapTo(String.class)
                .findOne());
    }

    /** Makes a version the system's last, unless it is. */
    public void publish(String system, String version) {
        List<RulesSave> history = history(system);
        while (history.isEmpty()
                || !history.get(history.size() - 1).rulesVersion().equals(version)) {
            long next = history.size() + 1L;
            database.query(handle -> handle.execute(
                    "INSERT INTO edition VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    system,
                    next,
                    version,
                    Instant.now().toString()));
            history = history(system);
        }
    }

    public List<RulesSave> history(String system) {
        return database.query(handle -> handle.select(
                        "SELECT number, version, saved_at FROM edition WHERE system_id = ? ORDER BY number", system)
                .map((row, context) -> new RulesSave(row.getLong(1), row.getString(2), row.getString(3)))
                .list());
    }
}
