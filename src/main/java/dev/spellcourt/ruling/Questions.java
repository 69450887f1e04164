package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.Answer;
import dev.spellcourt.facts.Question;
import dev.spellcourt.facts.Row;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers a {@link Question} from the request's choices. */
final class Questions {
    private final Map<String, String> given;
    private final Map<String, String> chosen = new LinkedHashMap<>();
    private final List<Ruling.Choice> open = new ArrayList<>();
    private final Map<String, List<Row>> askedBy = new HashMap<>(0);
    private Ruling.@Nullable Choice needs;

    Questions(Map<String, String> given) {
        this.given = given;
    }

    Optional<Answer> answer(Question question, @Nullable Sheet who, @Nullable Row row) {
        int seat = Sheet.seatOf(who);
        String name = numbered(seat == 0 ? question.name() : question.name() + "-for-" + seat, row);
        String text = given.get(name);
        if (text == null) {
            Ruling.Choice choice = new Ruling.Choice(
                    name, question.text(), question.who(), question.answers(), false, seat == 0 ? null : seat);
            if (question.required()) {
                needs = choice;
            } else {
                open.add(choice);
            }
            return Optional.empty();
        }
        String answer = BadInput.at("choices." + name, () -> validated(question, text));
        chosen.put(name, answer);
        return Optional.of(new Answer(question.name(), answer, who, row));
    }

    /** Each draw that asks a question has its own answer: under the name, and then under {@code name-2}. */
    private String numbered(String name, @Nullable Row row) {
        if (row == null) {
            return name;
        }
        List<Row> rows = askedBy.computeIfAbsent(name, first -> new ArrayList<>());
        if (!rows.contains(row)) {
            rows.add(row);
        }
        return rows.indexOf(row) == 0 ? name : name + "-" + (rows.indexOf(row) + 1);
    }

    private static String validated(Question question, String text) {
        if (question.numeric()) {
            return WholeNumber.SMALL
                    .read(WholeNumber.SMALL.fromCell(text.strip()))
                    .toString();
        }
        return question.answers().isEmpty() ? text : new OneOf(question.answers()).read(TextNode.valueOf(text));
    }

    Ruling.@Nullable Choice needs() {
        return needs;
    }

    Map<String, String> chosen() {
        return chosen;
    }

    /** Those that are left to the GM. */
    List<Ruling.Choice> open() {
        return open;
    }
}
