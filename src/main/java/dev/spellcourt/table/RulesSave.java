package dev.spellcourt.table;

/** One save in the history of a system's folder or of a table's house rules. */
public record RulesSave(long number, String rulesVersion, String at) {}
