/** The HTTP API. */
package dev.spellcourt.api;
