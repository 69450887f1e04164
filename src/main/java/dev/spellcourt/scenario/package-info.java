/** Rule tests that designers write in YAML, and the check of a whole rules folder. */
package dev.spellcourt.scenario;
