package dev.spellcourt.table;

import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.OmittedIfEmpty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a table plays under.
 *
 * @param base the version of the system under the house rules
 * @param refused a later version of the system that the house rules do not fit, with the faults
 */
public record RulesState(
        String version,
        String base,
        @Nullable String refused,
        @OmittedIfEmpty List<Fault> faults) {}
