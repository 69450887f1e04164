package dev.spellcourt.rulebook.drl;

import dev.spellcourt.rulebook.source.Place;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A rule as written.
 *
 * @param phase null for a rule that fires in whichever phase it comes to match
 * @param ruling what it settles that the book leaves open
 * @param needs the types of which a fact must exist for it to match
 */
public record DrlRule(
        String name,
        Place place,
        String text,
        @Nullable Phase phase,
        @Nullable String ruling,
        Set<String> needs,
        String consequence) {}
