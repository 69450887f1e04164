package dev.spellcourt.rulebook.drl;

import dev.spellcourt.rulebook.source.SourceLine;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A rule as written.
 *
 * @param phase null for a rule that fires in whichever phase it comes to match
 * @param ruling what it settles that the book leaves open
 * @param replaces the rule of a lower layer that it takes the place of, or switches off
 * @param needs the types of which a fact must exist for it to match
 */
public record DrlRule(
        String name,
        SourceLine place,
        String text,
        @Nullable Phase phase,
        @Nullable String ruling,
        @Nullable String replaces,
        boolean off,
        Set<String> needs,
        List<Match> patterns,
        String consequence) {
    /** One pattern of the conditions, with the texts that it compares fields to: {@code key in ("a", "b")}. */
    public record Match(String type, SourceLine place, Map<String, List<String>> texts) {
        public List<String> textsFor(String field) {
            return texts.getOrDefault(field, List.of());
        }
    }
}
