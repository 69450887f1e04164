package dev.spellcourt.api;

import dev.spellcourt.authoring.Audit;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Fault;
import java.util.List;

/** The answer to a save of rules, or to its dry run. */
record SaveVerdict(String rulesVersion, List<Fault> warnings) {
    static SaveVerdict of(Rulebook book, Audit audit) {
        return new SaveVerdict(book.version(), audit.warningsOnSaving());
    }
}
