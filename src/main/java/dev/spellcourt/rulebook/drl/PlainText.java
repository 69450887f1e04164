package dev.spellcourt.rulebook.drl;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.guard.Allowed;
import dev.spellcourt.rulebook.guard.Forbidden;
import dev.spellcourt.rulebook.source.Source;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses, before any parser sees it, text that could hide code, reach a class by its package, or swamp a parser. */
final class PlainText {
    static final int MAX_CHARACTERS = 200_000;
    private static final int MAX_NESTING = 10;
    private static final int MAX_OPERATORS = 60;
    private static final Pattern TOKEN = Pattern.compile(
            Words.TEXT_OR_COMMENT
                    + "|(?<![\\w$])(?<keyword>try|synchronized)(?![\\w$])"
                    + "|(?<![\\w$.])(?<qualified>(?:[a-z]\\w*+\\s*+\\.\\s*+)++[A-Z]\\w*+)(?<member>\\.\\w++)?+|(?<sign>&&|\\|\\||[(\\[{)\\]};?+\\n])");

    private PlainText() {}

    static void check(Source source) {
        if (source.text().length() > MAX_CHARACTERS) {
            throw source.at(0).broken("The file has more than " + MAX_CHARACTERS + " characters.", "Split it.");
        }
        int escape = source.text().indexOf("\\u");
        if (escape >= 0) {
            throw source.atOffset(escape).broken("A \\u escape is not allowed in rules.", "Type the character itself.");
        }
        int depth = 0;
        int operators = 0;
        Matcher token = TOKEN.matcher(source.text());
        while (token.find()) {
            String qualified = token.group("qualified");
            if (token.group("keyword") != null || (qualified != null && !Allowed.IN_RULES.hasClass(qualified))) {
                throw source.atOffset(token.start())
                        .broken(token.group() + " is not allowed in rules.", Forbidden.HINT);
            }
            switch (requireNonNullElse(token.group("sign"), "")) {
                case "(", "[", "{" -> depth++;
                case ")", "]", "}" -> depth = Math.max(0, depth - 1);
                case "&&", "||", "?", "+" -> operators++;
                case ";" -> operators = 0;
                default -> operators = depth == 0 && token.group().equals("\n") ? 0 : operators;
            }
            if (depth > MAX_NESTING || operators > MAX_OPERATORS) {
                throw source.atOffset(token.start())
                        .broken(
                                "This expression is too long or nests too deep.",
                                "Pair up the brackets, or move a part into a function.");
            }
        }
    }
}
