package dev.spellcourt.facts;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A number for each of some names, such as skills. A name that is missing scores 0. */
public final class Scores {
    private final Map<String, Integer> asSpelled;
    private final Map<String, String> spellings = new HashMap<>();

    public Scores(Map<String, Integer> scores) {
        asSpelled = new LinkedHashMap<>(scores);
        scores.keySet().forEach(name -> spellings.put(Names.key(name), name));
    }

    public boolean has(String name) {
        return spellings.containsKey(Names.key(name));
    }

    public int of(String name) {
        return asSpelled.getOrDefault(spellings.get(Names.key(name)), 0);
    }

    /** A copy with one score set. A name that was there keeps its spelling. */
    public Scores setting(String name, int value) {
        Map<String, Integer> changed = new LinkedHashMap<>(asSpelled);
        changed.put(spellings.getOrDefault(Names.key(name), name), value);
        return new Scores(changed);
    }

    public Map<String, Integer> asMap() {
        return Collections.unmodifiableMap(asSpelled);
    }

    public List<String> getNames() {
        return List.copyOf(asSpelled.keySet());
    }
}
