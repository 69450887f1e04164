package dev.spellcourt.rulebook.drl;

import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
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
    private static final Pattern NESTED = Pattern.compile("(?<=\\w\\.)(\\w++)");
    private static final Pattern CHANGE =
            Pattern.compile("\\bmodify\\s*+\\(|\\.set\\p{Lu}|\\.\\w++\\s*+(?:[-+*/]?=(?!=)|\\+\\+|--)");

    /** What its conditions read after a dot, as the dr of {@code spell.dr}. */
    public Stream<String> nestedFields() {
        return NESTED.matcher(StringUtils.substringBeforeLast(text, consequence))
                .results()
                .map(field -> field.group(1));
    }

    public boolean changesFields() {
        return CHANGE.matcher(consequence).find();
    }

    /** One pattern of the conditions, with the texts that it compares fields to: {@code key in ("a", "b")}; and the one text that a field must equal, if any. */
    public record Match(
            String type, SourceLine place, Map<String, List<String>> texts, Role role, Map<String, String> equalTo) {
        /** Whether such a fact must exist, must not, or neither. */
        public enum Role {
            NEEDED,
            ABSENT,
            OTHER
        }

        public List<String> textsFor(String field) {
            return texts.getOrDefault(field, List.of());
        }
    }

    public boolean spans(Fault fault) {
        return fault.file().equals(place.source().name())
                && fault.line() >= place.line()
                && fault.line() < place.line() + text.lines().count();
    }
}
