package dev.spellcourt.rulebook.compile;

import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Words;

/**
 * A rule as written, with the unit that runs it.
 *
 * @param reads the words of the rule, and of the functions that it calls
 * @param writes those of its consequence alone
 */
public record CompiledRule(DrlRule drl, Unit unit, Words reads, Words writes) {}
