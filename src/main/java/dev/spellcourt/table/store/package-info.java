/** The database: SQLite or PostgreSQL, with one copy of the SQL. */
package dev.spellcourt.table.store;
