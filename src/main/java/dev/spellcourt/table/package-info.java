/** The types of a table: viewers, log entries, stored documents and commands. The services are in the packages below. */
package dev.spellcourt.table;
