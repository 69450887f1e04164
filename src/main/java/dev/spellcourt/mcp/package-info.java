/** The Model Context Protocol: tools for an assistant, on the same services as the HTTP API. */
package dev.spellcourt.mcp;
