package dev.spellcourt.rulebook.engine;

import java.util.List;
import java.util.function.Supplier;

/** Is called for each firing and each change of facts in a session. It may throw to stop the rules. */
public interface FiringListener {
    /**
     * The rule at this position in the network is about to fire, unless this gives false.
     *
     * @param matched gives the facts that its patterns matched
     */
    boolean firing(int rule, Supplier<List<Object>> matched);

    /** No condition has seen the fact yet. */
    void inserted(Object fact);

    void updated(Object fact);

    void deleted(Object fact);
}
