package dev.spellcourt.discord;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.WholeNumber;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.TableView;
import dev.spellcourt.table.access.Views;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.modals.Modal;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.apache.commons.lang3.StringUtils;

/** The buttons under a waiting action, and what a press of one sends to the table. */
final class Prompts {
    /** Of Discord's 25 buttons, the rest are for throwing and typing. */
    private static final int MOST_BUTTONS = 20;

    /** What a button does: shows the presser their own prompt, picks a face or an answer, asks for it in a form, or has the server throw. */
    enum Kind {
        OPEN,
        PICK,
        TYPE,
        THROW
    }

    /** All that a button or a form carries. The channel is there since the GM answers in a direct message. */
    record Press(Kind kind, String channel, String entry, int value) {
        static Press of(String id) {
            List<String> parts = List.of(id.split("/"));
            return new Press(Kind.valueOf(parts.get(0)), parts.get(1), parts.get(2), Integer.parseInt(parts.get(3)));
        }

        String id() {
            return String.join("/", kind.name(), channel, entry, Integer.toString(value));
        }
    }

    private Prompts() {}

    static MessageCreateData message(String text, List<Button> buttons) {
        return new MessageCreateBuilder()
                .setContent(Chat.shortened(text))
                .setAllowedMentions(List.of())
                .setSuppressEmbeds(true)
                .setComponents(buttons.isEmpty() ? List.of() : ActionRow.partitionOf(buttons))
                .build();
    }

    /** For the channel, which is told neither what is asked nor why an action is refused. */
    static List<Button> opener(String channel, Views.Entry entry, boolean waits) {
        return waits || entry.refused()
                ? List.of(
                        Button.secondary(new Press(Kind.OPEN, channel, entry.id(), 0).id(), waits ? "Answer" : "Why?"))
                : List.of();
    }

    /** For an input of the GM's, those that its list or its choices have. */
    private static List<String> answersTo(Ruling.Choice choice, Views.Entry entry, TableView view) {
        return !choice.input()
                ? choice.answers()
                : view.rules().description().actions().stream()
                        .filter(action -> action.id().equals(entry.action()))
                        .flatMap(action -> action.inputs().stream())
                        .filter(input -> input.name().equals(choice.choice()))
                        .flatMap(input ->
                                input.list() != null ? view.rules().namesIn(input.list()) : input.choices().stream())
                        .toList();
    }

    /** None if it is not the viewer's to answer. */
    static List<Button> buttons(String channel, Views.Entry entry, TableView view) {
        BiFunction<Kind, Integer, String> id = (kind, value) -> new Press(kind, channel, entry.id(), value).id();
        if (entry.needs() instanceof Ruling.Face face) {
            int lowest = requireNonNullElse(face.lowest(), 1);
            Stream<Button> faces = face.count() == null && face.sides() <= MOST_BUTTONS
                    ? IntStream.range(lowest, lowest + face.sides())
                            .mapToObj(value -> Button.secondary(id.apply(Kind.PICK, value), Integer.toString(value)))
                    : Stream.of(Button.secondary(id.apply(Kind.TYPE, 0), "Enter the dice"));
            return Stream.concat(faces, Stream.of(Button.primary(id.apply(Kind.THROW, 0), "Throw for me")))
                    .toList();
        } else if (entry.needs() instanceof Ruling.Choice choice
                && (view.viewer().isGm() || !choice.who().equals(Viewer.GM_ID))) {
            List<String> answers = answersTo(choice, entry, view);
            Stream<Button> listed = IntStream.range(0, Math.min(answers.size(), MOST_BUTTONS))
                    .mapToObj(i -> Button.secondary(
                            id.apply(Kind.PICK, i),
                            StringUtils.abbreviate(
                                    StringUtils.defaultIfBlank(answers.get(i), "-"), Button.LABEL_MAX_LENGTH)));
            boolean open = answers.isEmpty() || answers.size() > MOST_BUTTONS || choice.input();
            return Stream.concat(
                            listed,
                            Stream.of(Button.primary(id.apply(Kind.TYPE, 0), "Type an answer"))
                                    .filter(any -> open))
                    .toList();
        }
        return List.of();
    }

    static Modal form(Press press) {
        return Modal.create(press.id(), "Your answer")
                .addComponents(Label.of(
                        "The faces, or the answer",
                        TextInput.create("answer", TextInputStyle.SHORT)
                                .setMaxLength(200)
                                .build()))
                .build();
    }

    /** @param typed what was entered in the form, if there was one */
    static Commands.Answers answers(Press press, TableView view, String typed) {
        Views.Entry entry = view.entry(press.entry());
        Ruling.Needs needs = entry.needs();
        ObjectNode body = Json.object();
        if (press.kind() == Kind.THROW) {
            body.put("rollRest", true);
        } else if (needs instanceof Ruling.Face face) {
            ArrayNode faces = body.putObject("rolls").putArray(face.roll());
            face.faces().forEach(faces::add);
            Stream.of((press.kind() == Kind.PICK ? Integer.toString(press.value()) : typed.strip()).split("[\\s,+]+"))
                    .map(WholeNumber.SMALL::fromCell)
                    .forEach(faces::add);
        } else if (needs instanceof Ruling.Choice choice) {
            List<String> answers = answersTo(choice, entry, view);
            body.putObject("choices")
                    .put(
                            choice.choice(),
                            press.kind() == Kind.PICK && press.value() < answers.size()
                                    ? answers.get(press.value())
                                    : typed.strip());
        } else {
            throw Denied.Reason.NOT_ALLOWED.because("This does not wait for you.");
        }
        return Json.convert(body, Commands.Answers.class);
    }
}
