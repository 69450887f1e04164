package dev.spellcourt.table;

import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OmittedIfFalse;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * What players are not told of one ruling. It is fixed when the ruling is logged, so revealing an NPC opens no past entry.
 *
 * @param npcSeats the seats of all NPCs, hidden or not
 * @param names those of hidden NPCs and hidden effects
 * @param npcRolls the rolls that NPCs threw
 * @param tags those that were given only on account of hidden NPCs
 * @param number whether the number to beat is withheld
 * @param summary the players' own; null if they get only the outcome
 */
public record Concealed(
        @OmittedIfEmpty Set<Integer> npcSeats,
        @OmittedIfEmpty Set<Integer> hiddenSeats,
        @OmittedIfEmpty List<String> names,
        @OmittedIfEmpty List<String> npcRolls,
        @OmittedIfEmpty List<String> tags,
        @OmittedIfFalse boolean number,
        @Nullable String summary) {

    public static Concealed nothing(@Nullable String summary) {
        return ofNames(List.of()).withSummary(summary);
    }

    public Concealed withSummary(@Nullable String told) {
        return new Concealed(npcSeats, hiddenSeats, names, npcRolls, tags, number, told);
    }

    public static Concealed ofNames(List<String> names) {
        return new Concealed(Set.of(), Set.of(), names, List.of(), List.of(), false, null);
    }

    public boolean isNamedIn(String text) {
        return !masked(text, "").equals(text);
    }

    public String masked(String text, String mask) {
        String result = text;
        for (String name : names) {
            if (Strings.CI.contains(result, name)) {
                result = Pattern.compile("(?iu)(?<![\\p{L}\\d])" + Pattern.quote(name) + "(?![\\p{L}\\d])")
                        .matcher(result)
                        .replaceAll(mask);
            }
        }
        return result;
    }

    public boolean hides(@Nullable Integer seat) {
        return seat != null && hiddenSeats.contains(seat);
    }

    /** As if the hidden had no seats. */
    public @Nullable Integer renumbered(@Nullable Integer seat) {
        return seat == null
                ? null
                : Integer.valueOf(seat
                        - (int) hiddenSeats.stream()
                                .filter(hidden -> hidden < seat)
                                .count());
    }
}
