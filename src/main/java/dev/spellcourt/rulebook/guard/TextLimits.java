package dev.spellcourt.rulebook.guard;

import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.Source;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses, before any parser sees it, text that could hide code, reach a class by its package, or overload a compiler. */
final class TextLimits {
    private static final int MAX_NESTING = 10;
    private static final int MAX_OPERATORS = 100;
    /** Drools copies a chain of calls once for each link. */
    private static final int CHAINED_CALL_COUNTS_AS = 5;
    /** With {@code final}, the compiler itself would double a text until memory ran out. */
    private static final Pattern TOKEN = Pattern.compile(Words.TEXT_OR_COMMENT
            + "|(?<refused>(?<![\\w$])(?:try|synchronized|final|class|interface)(?![\\w$])|->|::)"
            + "|(?<![\\w$.])(?<qualified>(?:[a-z]\\w*+\\s*+\\.\\s*+)++[A-Z]\\w*+)(?:\\.\\w++)?+"
            + "|(?<over>;|(?<=[\\w)\"])[ \\t]*+\\n(?=\\s*+(?:[\\w$@]|//)))"
            + "|(?<sign>&&|\\|\\||[(\\[{)\\]}?+*/%,.!<>=&|^~-])");

    private final Source source;
    private int depth;
    private int count;
    private String before = "";

    private TextLimits(Source source) {
        this.source = source;
    }

    static void check(Source source) {
        int escape = source.text().indexOf("\\u");
        if (escape >= 0) {
            throw source.atOffset(escape).broken("A \\u escape is not allowed in rules.", "Type the character itself.");
        }
        TextLimits expression = new TextLimits(source);
        Matcher token = TOKEN.matcher(source.text());
        while (token.find()) {
            String qualified = token.group("qualified");
            if (token.group("refused") != null || (qualified != null && !Allowed.IN_RULES.hasClass(qualified))) {
                throw source.atOffset(token.start())
                        .broken("\"" + token.group() + "\" is not allowed in rules.", Forbidden.HINT);
            }
            if (token.group("sign") != null || token.group("over") != null) {
                expression.checkSizeWith(token);
            }
        }
    }

    /** An expression ends at a semicolon, or at the end of a line that is outside all brackets and does not run on. */
    private void checkSizeWith(MatchResult sign) {
        switch (sign.group().strip()) {
            case "(", "[", "{" -> depth++;
            case ")", "]", "}" -> depth = Math.max(0, depth - 1);
            case ";" -> count = 0;
            case "" -> count = depth == 0 ? 0 : count;
            case "." -> count += before.equals(")") ? CHAINED_CALL_COUNTS_AS : 1;
            default -> count++;
        }
        before = sign.group();
        if (depth > MAX_NESTING || count > MAX_OPERATORS) {
            throw source.atOffset(sign.start())
                    .broken(
                            "This expression is too long or nests too deep.",
                            "Pair up the brackets, or move a part into a variable or a function.");
        }
    }
}
