package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.Answer;
import dev.spellcourt.facts.Question;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayList;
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
    private Ruling.@Nullable Choice needs;

    Questions(Map<String, String> given) {
        this.given = given;
    }

    Optional<Answer> answer(Question question) {
        String text = given.get(question.name());
        if (text == null) {
            Ruling.Choice choice =
                    new Ruling.Choice(question.name(), question.text(), question.who(), question.answers());
            if (question.required()) {
                needs = choice;
            } else {
                open.add(choice);
            }
            return Optional.empty();
        }
        String answer = BadInput.at("choices." + question.name(), () -> validated(question, text));
        chosen.put(question.name(), answer);
        return Optional.of(new Answer(question.name(), answer));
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
