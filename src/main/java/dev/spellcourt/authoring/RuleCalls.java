package dev.spellcourt.authoring;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds in the text of rules the calls whose arguments are spelled out, so that the lint can check them. */
final class RuleCalls {
    /** A whole argument that is a text; it is the group. */
    static final String TEXT = "\\s*+\"([^\"]*+)\"\\s*+(?=[,)])";

    private static final Pattern TEXT_OR_COMMENT =
            Pattern.compile("(\"(?:[^\"\\\\\\n]++|\\\\.)*+\")|//[^\\n]*+|/\\*(?s:.*?)\\*/");

    /** The place is the line of the call. */
    record Call(DrlRule rule, SourceLine place, MatchResult parts) {
        String part(int group) {
            return requireNonNullElse(parts.group(group), "");
        }
    }

    private final Map<DrlRule, String> code = new LinkedHashMap<>();

    RuleCalls(List<DrlRule> rules) {
        rules.forEach(rule -> code.put(
                rule,
                TEXT_OR_COMMENT
                        .matcher(rule.text())
                        .replaceAll(found -> found.group(1) != null
                                ? "$1"
                                : "\n".repeat(StringUtils.countMatches(found.group(), '\n')))));
    }

    /** Of a call that was found up to its opening bracket: each argument as written. */
    List<String> argumentsOf(Call call) {
        return Words.splitAtCommas(
                code.getOrDefault(call.rule(), "").substring(call.parts().end()));
    }

    List<Call> find(Pattern call) {
        return code.keySet().stream().flatMap(rule -> in(rule, call)).toList();
    }

    Stream<Call> in(DrlRule rule, Pattern call) {
        String text = code.getOrDefault(rule, "");
        return call.matcher(text)
                .results()
                .map(found -> new Call(
                        rule,
                        rule.place().down(StringUtils.countMatches(text.substring(0, found.start()), '\n')),
                        found));
    }
}
