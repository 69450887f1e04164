package dev.spellcourt.rulebook.engine;

/** Is called for each firing and each change of facts in a session. It may throw to stop the rules. */
public interface FiringListener {
    /** The rule at this position in the network is about to fire. */
    void firing(int rule);

    /** No condition has seen the fact yet. */
    void inserted(Object fact);

    void updated();

    void deleted(Object fact);
}
