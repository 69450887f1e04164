/** What an editor needs to work on rules that are not saved yet. Nothing here changes the rules in force. */
package dev.spellcourt.authoring.drafts;
