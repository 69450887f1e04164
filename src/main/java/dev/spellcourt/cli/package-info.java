/** The command line. Only {@code serve} starts Quarkus. */
package dev.spellcourt.cli;
