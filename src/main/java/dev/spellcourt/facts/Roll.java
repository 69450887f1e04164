package dev.spellcourt.facts;

import java.util.function.Predicate;

/** A die as it fell, before anything is added. */
public record Roll(String name, int value, Predicate<String> marks) {
    public boolean marked(String mark) {
        return marks.test(mark);
    }
}
