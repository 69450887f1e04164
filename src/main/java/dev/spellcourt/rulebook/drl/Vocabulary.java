package dev.spellcourt.rulebook.drl;

import dev.spellcourt.facts.Advantage;
import dev.spellcourt.facts.Answer;
import dev.spellcourt.facts.Aside;
import dev.spellcourt.facts.ByPlayer;
import dev.spellcourt.facts.Check;
import dev.spellcourt.facts.CheckOf;
import dev.spellcourt.facts.Columns;
import dev.spellcourt.facts.Disadvantage;
import dev.spellcourt.facts.Effect;
import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.Figure;
import dev.spellcourt.facts.InPrivate;
import dev.spellcourt.facts.Invalid;
import dev.spellcourt.facts.Involve;
import dev.spellcourt.facts.Landing;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.NeedsGm;
import dev.spellcourt.facts.Note;
import dev.spellcourt.facts.Outcome;
import dev.spellcourt.facts.OutcomeFor;
import dev.spellcourt.facts.Question;
import dev.spellcourt.facts.ReadChart;
import dev.spellcourt.facts.Refusal;
import dev.spellcourt.facts.Reroll;
import dev.spellcourt.facts.Roll;
import dev.spellcourt.facts.RollDie;
import dev.spellcourt.facts.RollOnChart;
import dev.spellcourt.facts.Row;
import dev.spellcourt.facts.Scores;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Span;
import dev.spellcourt.facts.Step;
import dev.spellcourt.facts.Tag;
import dev.spellcourt.facts.Term;
import dev.spellcourt.facts.Value;
import dev.spellcourt.facts.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The types that DRL knows without declaring or importing them. */
public final class Vocabulary {
    public static final Map<String, Class<?>> TYPES = Stream.<Class<?>>of(
                    Advantage.class,
                    Answer.class,
                    Aside.class,
                    ByPlayer.class,
                    InPrivate.class,
                    Involve.class,
                    NeedsGm.class,
                    Check.class,
                    CheckOf.class,
                    Columns.class,
                    Disadvantage.class,
                    Effect.class,
                    Entry.class,
                    Figure.class,
                    Invalid.class,
                    Landing.class,
                    Names.class,
                    Note.class,
                    Outcome.class,
                    OutcomeFor.class,
                    Question.class,
                    ReadChart.class,
                    Refusal.class,
                    Reroll.class,
                    Roll.class,
                    RollDie.class,
                    RollOnChart.class,
                    Row.class,
                    Scores.class,
                    Sheet.class,
                    Span.class,
                    Step.class,
                    Tag.class,
                    Term.class,
                    Value.class,
                    World.class,
                    List.class)
            .collect(Collectors.toUnmodifiableMap(Class::getSimpleName, type -> type));

    /** A declared type of such a name hides the engine's. */
    static final Set<String> HIDEABLE = Set.of(
            "Advantage",
            "ByPlayer",
            "CheckOf",
            "Columns",
            "Disadvantage",
            "InPrivate",
            "Involve",
            "NeedsGm",
            "ReadChart",
            "Reroll");

    /** The types that a declared type may extend. */
    static final List<String> BASES = List.of("Sheet", "Entry", "Columns");

    static final List<String> FIELD_TYPES =
            List.of("int", "long", "boolean", "double", "Integer", "Long", "Boolean", "String");

    private Vocabulary() {}
}
