package dev.spellcourt.facts;

/**
 * The position of a roll on its chart. The row takes effect unless a rule answers with a {@link Step}.
 *
 * @param number clamped to the chart; in an open row, its first
 * @param key the row's key; empty where the chart has a gap
 */
public record Landing(String chart, int number, String key) {}
