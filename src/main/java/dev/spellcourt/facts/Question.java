package dev.spellcourt.facts;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks for an {@link Answer} from the request's {@code choices}.
 *
 * @param who {@code "gm"} or {@code "player"}
 * @param required whether the ruling waits for the answer; otherwise it completes and lists the choice as open
 * @param character whom it is about; null for the actor
 */
public record Question(
        String name,
        String text,
        String who,
        List<String> answers,
        boolean required,
        boolean numeric,
        @Nullable Sheet character)
        implements Ask {
    public Question {
        answers = List.copyOf(answers);
    }

    public static Question toGm(String name, String text, String... answers) {
        return new Question(name, text, "gm", List.of(answers), true, false, null);
    }

    public static Question numberFromGm(String name, String text) {
        return new Question(name, text, "gm", List.of(), true, true, null);
    }

    public static Question toPlayer(String name, String text, String... answers) {
        return new Question(name, text, "player", List.of(answers), true, false, null);
    }

    /** With no answers to pick from, any short text will do. */
    public static Question leftToGm(String name, String text, String... answers) {
        return new Question(name, text, "gm", List.of(answers), false, false, null);
    }

    /** With these answers to pick from, in alphabetical order, and then any further ones. */
    public Question offering(List<?> choices, String... further) {
        return new Question(
                name,
                text,
                who,
                Stream.concat(choices.stream().map(Printed::of).sorted(), Stream.of(further))
                        .distinct()
                        .toList(),
                required,
                numeric,
                character);
    }

    public Question by(Sheet about) {
        return new Question(name, text, who, answers, required, numeric, about);
    }
}
