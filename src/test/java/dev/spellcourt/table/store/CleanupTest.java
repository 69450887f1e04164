package dev.spellcourt.table.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.table.DocumentKind;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CleanupTest {
    private static final TableStore.Key RECEIPT = new TableStore.Key(DocumentKind.RECEIPT.name(), "a");
    private static final TableStore.Key SHEET = new TableStore.Key("character", "a");

    @TempDir
    Path folder;

    @Test
    void aReceiptIsKeptForAWeek() {
        try (Database database = Database.sqlite(folder.resolve("test.db"))) {
            TableStore store = new TableStore(database);
            store.commit(new TableStore.Commit(
                            new TableStore.TableRow("t", "coin", 1, "{}", null),
                            Map.of(RECEIPT, Optional.of("{}"), SHEET, Optional.of("{}")),
                            List.of()))
                    .join();
            ReceiptExpiry.prune(database, Instant.EPOCH);
            ReceiptExpiry.prune(database, Instant.EPOCH.plus(Duration.ofDays(7)));
            assertThat(store.document("t", RECEIPT)).isPresent();
            ReceiptExpiry.prune(database, Instant.EPOCH.plus(Duration.ofDays(8)));
            assertThat(store.document("t", RECEIPT)).isEmpty();
            assertThat(store.document("t", SHEET)).isPresent();
        }
    }

    @Test
    void anUnfinishedImportIsSeenByNobodyAndLeavesNoRows() {
        try (Database database = Database.sqlite(folder.resolve("test.db"))) {
            TableStore store = new TableStore(database);
            ImportStore killed = store.beginImport("t");
            killed.add(SHEET, "{}");
            killed.add(new TableStore.Key(ImportStore.RULE_SETS, "v"), "{}");
            killed.add(new TableStore.EntryRow(1, "all", null, "{}", false));
            killed.flush();
            assertThat(store.tablesAfter("", 9)).isEmpty();

            ImportStore.removeUnfinished(database);
            assertThatThrownBy(() -> killed.finish("coin", "{}")).isInstanceOf(Unavailable.class);
            for (String table : List.of("game_table", "document", "log_entry", "rule_set")) {
                long rows = database.query(handle -> handle.select("SELECT count(*) FROM " + table)
                        .mapTo(long.class)
                        .one());
                assertThat(rows).as(table).isZero();
            }
        }
    }
}
