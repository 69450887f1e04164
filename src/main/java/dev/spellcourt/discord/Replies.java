package dev.spellcourt.discord;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.odds.Odds;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.table.access.Views;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Sheets and odds as chat messages. */
final class Replies {
    private Replies() {}

    static String sheet(Views.Character character) {
        Stream<String> fields = requireNonNull(character.sheet())
                .propertyStream()
                .filter(field ->
                        !field.getKey().equals("name") && !Set.of("", "no").contains(Chat.plain(field.getValue())))
                .map(field -> StringUtils.capitalize(Chat.words(field.getKey())) + ": " + Chat.plain(field.getValue()));
        return listed(character.name(), fields);
    }

    static String odds(String action, Odds odds) {
        if (odds.refusal() != null) {
            return Chat.inert(odds.refusal());
        }
        return listed(
                (odds.estimate() == null ? "The chances of " : "The estimated chances of ") + action.replace('-', ' '),
                Stream.concat(odds.outcomes().entrySet().stream(), odds.tags().entrySet().stream())
                        .map(chance -> StringUtils.capitalize(chance.getKey().replace('-', ' ')) + ": "
                                + (chance.getValue() < 0.000_1
                                        ? "under 0.01%"
                                        : String.format(Locale.ROOT, "%.2f%%", 100 * chance.getValue()))));
    }

    private static String listed(String heading, Stream<String> lines) {
        return "**" + Chat.inert(heading) + "**"
                + lines.map(line -> "\n- " + Chat.inert(line)).collect(Collectors.joining());
    }
}
