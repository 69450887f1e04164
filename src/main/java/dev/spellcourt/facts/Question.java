package dev.spellcourt.facts;

import java.util.List;

/**
 * Asks for an {@link Answer} from the request's {@code choices}.
 *
 * @param who {@code "gm"} or {@code "player"}
 * @param required whether the ruling waits for the answer; otherwise it completes and lists the choice as open
 */
public record Question(String name, String text, String who, List<String> answers, boolean required, boolean numeric)
        implements Ask {
    public Question {
        answers = List.copyOf(answers);
    }

    public static Question toGm(String name, String text, String... answers) {
        return new Question(name, text, "gm", List.of(answers), true, false);
    }

    public static Question numberFromGm(String name, String text) {
        return new Question(name, text, "gm", List.of(), true, true);
    }

    public static Question toPlayer(String name, String text, String... answers) {
        return new Question(name, text, "player", List.of(answers), true, false);
    }

    /** With no answers to pick from, any short text will do. */
    public static Question leftToGm(String name, String text, String... answers) {
        return new Question(name, text, "gm", List.of(answers), false, false);
    }
}
