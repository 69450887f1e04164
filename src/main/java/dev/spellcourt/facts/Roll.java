package dev.spellcourt.facts;

import java.util.Set;

/** A die as it fell, before anything is added. */
public record Roll(String name, int value, Set<String> marks) {
    public boolean marked(String mark) {
        return marks.contains(mark);
    }
}
