package dev.spellcourt.rulebook.guard;

import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.Source;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the syntax errors that the DRL parser would report far from where they are, or not at all: it lets text run across
 * lines, and lets a rule without an end swallow the next one.
 */
final class Typos {
    private static final Pattern TOKEN = Pattern.compile(
            Words.TEXT_OR_COMMENT + "|(?<stray>[\"'“”‘’])|(?<comment>/\\*)"
                    + "|(?<foreign>[`\\x0B\\x1C-\\x1F]|[^\\p{ASCII}\\p{javaJavaIdentifierPart}])"
                    + "|(?<block>^[ \\t]*+(?:rule(?=\\s+[\"'\\w])|declare(?=\\s+\\w)|function(?=\\s+\\w)))"
                    + "|(?<end>(?<![\\w$.])end(?![\\w$]|\\s*[:=]))",
            Pattern.MULTILINE);

    private Typos() {}

    static void check(Source source) {
        Matcher token = TOKEN.matcher(source.text());
        int open = -1;
        while (token.find()) {
            if (token.group("stray") != null) {
                throw source.atOffset(token.start())
                        .broken(
                                "A quotation mark is stray, curly or never closed.",
                                "Text starts and ends with a straight \" on one line.");
            }
            if (token.group("comment") != null) {
                throw source.atOffset(token.start()).broken("This comment is never closed.", "End it with */.");
            }
            // The DRL lexer would go on, and keep an exception for each of them.
            if (token.group("foreign") != null) {
                int character = source.text().codePointAt(token.start());
                throw source.atOffset(token.start())
                        .broken(
                                "The character \"%c\" (U+%04X) may stand only in a text or a comment."
                                        .formatted(character, character),
                                "Type the plain space, minus or other sign in its place.");
            }
            String block = token.group("block");
            if (block != null) {
                requireClosed(source, open);
                open = block.endsWith("function") ? -1 : token.start();
            } else if (token.group("end") != null) {
                open = -1;
            }
        }
        requireClosed(source, open);
    }

    private static void requireClosed(Source source, int open) {
        if (open >= 0) {
            throw source.atOffset(open)
                    .broken(
                            "The block that starts here has no \"end\".",
                            "Close it with \"end\" on a line of its own.");
        }
    }
}
