/** A Discord bot, on the same services as the HTTP API. It acts with keys of its users, and has none of its own. */
package dev.spellcourt.discord;
