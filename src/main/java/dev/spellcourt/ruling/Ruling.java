package dev.spellcourt.ruling;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OmittedIfFalse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The answer to one action, with its reasons. docs/api.md describes each field. */
public record Ruling(
        Status status,
        @Nullable String outcome,
        List<String> tags,
        String summary,
        @Nullable Needs needs,
        @Nullable Sum check,
        @OmittedIfEmpty List<Sum> checks,
        @OmittedIfEmpty List<Rethrow> rethrows,
        List<Draw> draws,
        ObjectNode values,
        @OmittedIfEmpty Map<String, String> labels,
        List<Remark> notes,
        @OmittedIfEmpty List<Choice> openChoices,
        @OmittedIfEmpty List<Changed> changes,
        @OmittedIfEmpty List<EffectOn> began,
        @OmittedIfEmpty List<EffectOn> ended,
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

    /** The actor's is seat 0. */
    public ObjectNode sheet(int seat) {
        return seat == 0 ? actor : others.get(seat - 1).sheet();
    }

    public Ruling withSheetsOfOthers(IntFunction<ObjectNode> bySeat) {
        return with(
                notes,
                IntStream.range(0, others.size())
                        .mapToObj(i -> new OtherResult(
                                others.get(i).as(),
                                others.get(i).outcome(),
                                others.get(i).values(),
                                bySeat.apply(i + 1)))
                        .toList());
    }

    /** With notes for the GM that come from no rule. */
    public Ruling withNotesForGm(List<String> texts) {
        return texts.isEmpty()
                ? this
                : with(
                        Stream.concat(notes.stream(), texts.stream().map(text -> new Remark(Remark.GM, text, "")))
                                .toList(),
                        others);
    }

    private Ruling with(List<Remark> newNotes, List<OtherResult> newOthers) {
        return new Ruling(
                status,
                outcome,
                tags,
                summary,
                needs,
                check,
                checks,
                rethrows,
                draws,
                values,
                labels,
                newNotes,
                openChoices,
                changes,
                began,
                ended,
                actor,
                newOthers,
                world,
                rolls,
                choices,
                unusedRolls,
                unusedChoices,
                houseRules,
                trace,
                rulesVersion);
    }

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

    /**
     * The next faces of a roll. Entries that were stored in format 1 have only the first three parts.
     *
     * @param lowest the lowest face, unless that is 1
     * @param count how many such faces are thrown together, unless it is one
     * @param faces those that the roll has so far
     * @param seat whose dice they are, with their name under "by"
     * @param plus what is added so far
     * @param against the number to reach so far, or under which to stay
     */
    public record Face(
            String roll,
            String die,
            int sides,
            @Nullable Integer lowest,
            @Nullable Integer count,
            @OmittedIfEmpty List<Integer> faces,
            @Nullable Integer seat,
            @Nullable String by,
            @JsonProperty("for") @Nullable String purpose,
            @Nullable Integer plus,
            @Nullable Integer against,
            @Nullable Integer under)
            implements Needs {
        /** Without the number to reach. */
        public Face withoutNumber() {
            return new Face(roll, die, sides, lowest, count, faces, seat, by, purpose, plus, null, null);
        }

        /** Without what it tells of its owner's sheet. */
        public Face withoutFigures() {
            return new Face(roll, die, sides, lowest, count, faces, seat, by, purpose, null, null, null);
        }
    }

    /**
     * A question; with no answers listed, any short text will do.
     *
     * @param input at a table: the choice is an input that only the GM may give
     * @param seat whom it is about, unless that is the actor
     */
    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    public record Choice(
            String choice,
            String question,
            String who,
            List<String> answers,

            @OmittedIfFalse boolean input,

            @Nullable Integer seat)
            implements Needs {
        public Choice(String choice, String question, String who, List<String> answers) {
            this(choice, question, who, answers, false, null);
        }
    }

    /**
     * A check, term by term. The action's own has no roll, seat or name.
     *
     * @param under true if the total must stay at or under the number
     */
    public record Sum(
            @Nullable String roll,
            @Nullable Integer seat,
            @Nullable String by,
            int total,
            int against,
            @Nullable Boolean under,
            List<Addend> terms) {}

    /** A roll that was thrown more than once: why, each total in turn, and the one that stands. */
    public record Rethrow(String roll, int seat, String why, List<Integer> totals, int stands) {}

    public record Addend(String side, int amount, String reason, String rule) {}

    /**
     * A roll on a chart: the total as rolled, and the row that took effect.
     *
     * @param seat given unless it is the actor's
     * @param steps why the row is not that of the total
     */
    public record Draw(
            String chart,
            int total,
            String row,
            String key,
            String text,
            List<Addend> terms,
            @Nullable Integer seat,
            @OmittedIfEmpty List<String> steps) {}

    /** The kind is {@code ruling} where we filled a gap in the book, and {@code gm} for advice to the GM. */
    public record Remark(String kind, String text, String rule) {
        public static final String RULING = "ruling";
        public static final String GM = "gm";
    }

    /**
     * An effect that began or ended.
     *
     * @param seat 0 for the actor, from 1 for the others, and null for a mark on the world
     * @param kind given only for one that others are tied to, to tell it from theirs
     * @param hidden true if players do not see it
     */
    public record EffectOn(
            @Nullable Integer seat,
            String on,
            String effect,
            @Nullable String kind,
            @Nullable Boolean hidden) {}

    /** A field of a sheet, or with no seat of the world. A part of a field follows a dot, and a value that is null was or is absent. */
    public record Changed(
            @Nullable Integer seat,
            String on,
            String field,
            @Nullable JsonNode from,
            @Nullable JsonNode to) {}

    public record OtherResult(
            String as,
            @Nullable String outcome,
            @OmittedIfEmpty ObjectNode values,
            @OmittedIfEmpty ObjectNode sheet) {}

    /** A rule that fired. */
    public record Fired(String rule, String file, int line) {
        static Fired of(DrlRule rule) {
            return new Fired(
                    rule.name(), rule.place().source().name(), rule.place().line());
        }
    }
}
