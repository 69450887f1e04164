/** Declared types as JSON: one description reads a value, writes it back and yields its JSON Schema. */
package dev.spellcourt.schema;
