/** How rules come in: the one check, the lint, scenarios, imports, the reference page and live reloading. */
package dev.spellcourt.authoring;
