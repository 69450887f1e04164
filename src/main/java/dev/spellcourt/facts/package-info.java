/**
 * The vocabulary that every DRL file uses without importing it. It is described for designers in docs/rules.md. The
 * guard stops a rule from passing null for any parameter here that is not {@code @Nullable}.
 */
package dev.spellcourt.facts;
