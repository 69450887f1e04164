/** How rules come in: the one check, the lint, scenarios, the reference page and live reloading. */
package dev.spellcourt.authoring;
