package dev.spellcourt.rulebook.engine;

/** Hears what the rules do in a session, and may stop them by throwing. */
public interface FiringListener {
    /** The rule at this position in the network is about to fire. */
    void firing(int rule);

    /** No condition has seen the fact yet. */
    void inserted(Object fact);

    void updated();

    void deleted(Object fact);
}
