/** Links compiled rules into Drools' network and fires them, in sessions that one ruling after another can use. */
package dev.spellcourt.rulebook.engine;
