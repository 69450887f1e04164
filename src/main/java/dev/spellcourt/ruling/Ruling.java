package dev.spellcourt.ruling;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.schema.OmittedIfEmpty;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answer to one action, with its reasons. docs/api.md describes each field. */
public record Ruling(
        Status status,
        @Nullable String outcome,
        List<String> tags,
        String summary,
        @Nullable Needs needs,
        @Nullable Sum check,
        List<Draw> draws,
        ObjectNode values,
        List<Remark> notes,
        @OmittedIfEmpty List<Choice> openChoices,
        @OmittedIfEmpty List<Ended> ended,
        ObjectNode actor,
        List<OtherResult> others,
        ObjectNode world,
        Map<String, List<Integer>> rolls,
        @OmittedIfEmpty Map<String, String> choices,
        List<String> unusedRolls,
        @OmittedIfEmpty List<String> unusedChoices,
        @OmittedIfEmpty List<Amendment> houseRules,
        List<Fired> trace,
        String rulesVersion) {

    /** Only a resolved ruling changes anything. */
    public enum Status {
        RESOLVED,
        REFUSED,
        AWAITING_ROLL,
        AWAITING_CHOICE;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** What a waiting ruling waits for. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.DEDUCTION)
    @JsonSubTypes({@JsonSubTypes.Type(Face.class), @JsonSubTypes.Type(Choice.class)})
    public sealed interface Needs {}

    /** The next face of a roll. */
    public record Face(String roll, String die, int sides) implements Needs {}

    /** A question; with no answers listed, any short text will do. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    public record Choice(String choice, String question, String who, List<String> answers) implements Needs {}

    /** The check, term by term. */
    public record Sum(int total, int against, List<Addend> terms) {}

    public record Addend(String side, int amount, String reason, String rule) {}

    /** A roll on a chart: the total as rolled, and the row that took effect. */
    public record Draw(String chart, int total, String row, String key, String text, List<Addend> terms) {}

    /** The kind is {@code ruling} where we filled a gap in the book, and {@code gm} for advice to the GM. */
    public record Remark(String kind, String text, String rule) {
        static final String RULING = "ruling";
        static final String GM = "gm";
    }

    /** An effect that is over. The seat is 0 for the actor, from 1 for the others, and null for a mark on the world. */
    public record Ended(@Nullable Integer seat, String on, String effect) {}

    public record OtherResult(
            String as,
            @Nullable String outcome,
            @OmittedIfEmpty ObjectNode values,
            ObjectNode sheet) {}

    /** A rule that fired. */
    public record Fired(String rule, String file, int line) {
        static Fired of(DrlRule rule) {
            return new Fired(
                    rule.name(), rule.place().source().name(), rule.place().line());
        }
    }
}
