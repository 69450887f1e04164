package dev.spellcourt.table.access;

import dev.spellcourt.odds.Odds;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table as one viewer may see it. */
public sealed interface TableView permits GmView, PlayerView {
    Viewer viewer();

    Views.Table table();

    Views.Character character(String id);

    Views.World world();

    RulesView rules();

    Views.Entry entry(String id);

    /** The entries beyond a cursor, or from one end. They are read as they are needed, so many at a time. */
    Stream<Views.Entry> log(Optional<String> cursor, boolean newestFirst, int atOnce);

    /** Where a stream of the log starts: at the given entry, or else at the end. It is not to be sent. */
    String cursorAt(@Nullable String entry);

    /** One of this view's entries, as a chat message. */
    String message(Views.Entry entry, boolean markdown);

    Views.ActionAnswer answer(LogEntry.OfAction entry);

    /** The request whose odds the viewer may learn. */
    StoredRequest knownPartOf(StoredRequest request, List<String> seats);

    Odds odds(Odds odds);

    /** What to throw in place of an error. */
    RuntimeException error(RuntimeException error);
}
