package dev.spellcourt.table;

import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OmittedIfEmpty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What went wrong with an action after the server had thrown a die for it, so that it waits with its dice. */
public record ActionError(
        String detail,
        @Nullable String field,
        @OmittedIfEmpty List<Fault> faults) {
    public static ActionError of(RuntimeException error) {
        if (error instanceof RuleFailure rule) {
            return new ActionError(rule.fault().message(), null, List.of(rule.fault()));
        }
        return new ActionError(
                String.valueOf(error.getMessage()), error instanceof BadInput bad ? bad.field() : null, List.of());
    }
}
