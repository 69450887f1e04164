package dev.spellcourt.ruling;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A ruling, with what a table needs in order to tell players only a part of it.
 *
 * @param seatsOfRolls whose dice each roll was, by the name of its faces
 * @param seatsOfTags for each time that a tag was given, the characters whom its rule had matched
 */
public record Decision(
        Ruling ruling,
        Summary summary,
        Map<String, Integer> seatsOfRolls,
        Map<String, List<Set<Integer>>> seatsOfTags) {}
