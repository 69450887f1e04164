package dev.spellcourt.rulebook.compile;

import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Words;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * A rule as written, with the unit that runs it.
 *
 * @param accessors those in the bytecode of the rule, and of the functions that it calls
 * @param consequenceWords the identifiers in its consequence, and in the functions that this calls
 */
public record CompiledRule(DrlRule drl, Unit unit, Set<Accessor> accessors, Words consequenceWords) {
    /** Whether it may get or set a field of the type: through a subtype, which inherits it, or a supertype, whose accessor it overrides. */
    public boolean accesses(DrlType owner, String field, Declarations declarations) {
        String property = StringUtils.capitalize(field);
        return accessors.stream()
                .anyMatch(accessor -> accessor.property().equals(property)
                        && (declarations.isSubtype(accessor.type(), owner.name())
                                || declarations.isSubtype(owner.name(), accessor.type())));
    }
}
