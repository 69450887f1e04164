package dev.spellcourt.facts;

/**
 * The request is a player's.
 *
 * @param approved whether the GM has allowed it, or trusts the players
 */
public record ByPlayer(boolean approved) {}
