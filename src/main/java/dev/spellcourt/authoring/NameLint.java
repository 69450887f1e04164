package dev.spellcourt.authoring;

import dev.spellcourt.authoring.GivenNames.Given;
import dev.spellcourt.authoring.GivenNames.Kind;
import dev.spellcourt.facts.RollDie;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks each name that a rule waits for against those that some rule, die or declaration gives. */
final class NameLint {
    private static final Pattern MARKED = Pattern.compile("\\bmarked\\s*+\\(" + RuleCalls.TEXT);
    private static final Pattern TERM_OF =
            Pattern.compile("Term\\.(?:toRoll|against|under)[^;]*?\\)\\s*+\\.of\\s*+\\(" + RuleCalls.TEXT);
    private static final Pattern CONSTRUCTION = Pattern.compile("new\\s++(\\w++)\\s*+\\(");
    private static final Pattern BLANK_TEXT = Pattern.compile(
            "(?:new\\s++(?:Tag|Refusal|NeedsGm|Note)\\s*+\\(|Effect\\.onThisPlace\\s*+\\(|Effect\\.on\\s*+\\([^,()]*+,|Question\\.\\w++\\s*+\\((?:\\s*+\"[^\"]*+\"\\s*+,)?)\\s*+\"\\s*+\"\\s*+[,)]");
    private static final Given DEFAULT_OUTCOMES = Given.of(Stream.of("success", "failure"));

    private final Rulebook book;
    private final RuleCalls calls;
    private final GivenNames given;
    private final List<DrlRule> rules;
    private final Lint found;

    NameLint(Rulebook book, RuleCalls calls, GivenNames given, List<DrlRule> rules, Lint found) {
        this.book = book;
        this.calls = calls;
        this.given = given;
        this.rules = rules;
        this.found = found;
    }

    void run() {
        Given rolls = given.by(rules, Kind.ROLL);
        for (String type : List.of("Roll", "CheckOf")) {
            check(type, "name", "roll", rolls);
        }
        check("Tag", "name", "tag", given.by(rules, Kind.TAG));
        check("Outcome", "name", "outcome", given.by(rules, Kind.OUTCOME));
        check("OutcomeFor", "name", "outcome", given.by(rules, Kind.OUTCOME_OF_ANOTHER));
        check("Value", "name", "value", given.by(rules, Kind.VALUE, Kind.VALUE_OF_ANOTHER));
        check("Answer", "name", "question", given.by(rules, Kind.QUESTION));
        patterns("Answer").forEach(this::checkAnswers);
        patterns("CheckOf")
                .filter(pattern -> RollDie.CHECK.equals(pattern.equalTo().get("name"))
                        && pattern.role() == DrlRule.Match.Role.NEEDED
                        && !pattern.place().source().text().contains(".by("))
                .forEach(pattern -> found.add(
                        true,
                        pattern.place()
                                .fault("The action's own check is no CheckOf.", "Write Check( … ), with no name.")));
        calls.find(TERM_OF)
                .forEach(term -> require(
                        term.place(),
                        "roll",
                        term.part(1),
                        rolls,
                        book.charts().containsKey(term.part(1))
                                ? "For a chart, write Term.onChart( \"%s\", … ). ".formatted(term.part(1))
                                : ""));
        Given marks = Given.of(book.dice().marks());
        calls.find(MARKED).forEach(mark -> require(mark.place(), "mark on a die", mark.part(1), marks, ""));
        checkBlanks();
        checkEffects();
        checkChartFiles();
        calls.find(CONSTRUCTION).forEach(this::checkChoices);
    }

    /** A form leaves such a blank when it is not filled in. */
    private void checkBlanks() {
        calls.find(BLANK_TEXT).stream()
                .filter(call -> isChecked(call.place()))
                .forEach(call -> found.add(true, call.place().fault("A name or a text is empty here.", "Fill it in.")));
    }

    /** Of one of the engine's types, unless a declared one hides it. */
    private Stream<DrlRule.Match> patterns(String type) {
        return book.code().declarations().type(type).isPresent()
                ? Stream.empty()
                : rules.stream()
                        .flatMap(rule -> rule.patterns().stream())
                        .filter(pattern -> pattern.type().equals(type));
    }

    private void check(String type, String field, String what, Given known) {
        patterns(type)
                .forEach(pattern -> pattern.textsFor(field)
                        .forEach(name -> require(
                                pattern.place(),
                                what,
                                name,
                                known,
                                type.equals("Outcome") && DEFAULT_OUTCOMES.mayHave(name)
                                        ? "An outcome that no rule gives is no fact; write Check( reached ) or Check( !reached ). "
                                        : "")));
    }

    private void checkAnswers(DrlRule.Match pattern) {
        List<List<String>> offered = given.callsOf(Kind.QUESTION)
                .map(Map.Entry::getValue)
                .filter(arguments -> arguments.size() > 1
                        && GivenNames.literal(arguments.get(0))
                                .filter(name -> name.equals(pattern.equalTo().get("name")))
                                .isPresent())
                .map(arguments -> arguments.subList(2, arguments.size()))
                .toList();
        if (!offered.isEmpty()
                && offered.stream()
                        .allMatch(answers -> !answers.isEmpty()
                                && answers.stream()
                                        .allMatch(answer ->
                                                GivenNames.literal(answer).isPresent()))) {
            Given known = Given.of(
                    offered.stream().flatMap(List::stream).flatMap(answer -> GivenNames.literal(answer).stream()));
            pattern.textsFor("value").forEach(answer -> require(pattern.place(), "answer", answer, known, ""));
        }
    }

    /** A file that was meant to edit a chart adds another if its name is a little off. */
    private void checkChartFiles() {
        Set<String> rolled = given.by(rules, Kind.CHART).names();
        book.charts().values().stream()
                .filter(chart -> !rolled.contains(chart.name())
                        && Amendment.isInLayer(chart.rows().get(0).place()))
                .forEach(chart -> Spelling.nearest(chart.name(), rolled)
                        .ifPresent(near -> found.add(
                                false,
                                chart.rows()
                                        .get(0)
                                        .place()
                                        .fault(
                                                "No rule rolls on the chart \"%s\".".formatted(chart.name()),
                                                "Did you mean charts/" + near + ".csv?"))));
    }

    /** A GM can put any effect on a sheet, so only a near miss counts. */
    private void checkEffects() {
        Set<String> kinds = given.by(rules, Kind.EFFECT_KIND).names();
        Set<String> names = given.by(rules, Kind.EFFECT, Kind.MARK_ON_A_PLACE).names();
        patterns("Effect").forEach(pattern -> {
            pattern.textsFor("kind")
                    .forEach(kind -> requireNoSlip(pattern.place(), "kind of effect", kind, kinds, true));
            pattern.textsFor("name").forEach(name -> requireNoSlip(pattern.place(), "effect", name, names, false));
        });
        Set<String> read = patterns("Effect")
                .flatMap(pattern -> pattern.textsFor("kind").stream())
                .collect(Collectors.toCollection(TreeSet::new));
        given.callsOf(Kind.EFFECT_KIND)
                .forEach(call -> call.getValue().stream()
                        .flatMap(kind -> GivenNames.literal(kind).stream())
                        .forEach(kind -> requireNoSlip(call.getKey().place(), "kind of effect", kind, read, true)));
    }

    private void requireNoSlip(SourceLine place, String what, String name, Set<String> known, boolean fault) {
        if (isChecked(place)
                && !known.contains(name)
                && Spelling.nearest(name, known).isPresent()) {
            found.add(
                    fault && Amendment.isInLayer(place),
                    place.fault(
                            "No rule knows the %s \"%s\".".formatted(what, name),
                            "Did you mean " + Spelling.nearest(name, known).orElseThrow() + "?"));
        }
    }

    /** A text that is passed to a field with {@code @oneOf}. */
    private void checkChoices(RuleCalls.Call construction) {
        Declarations declarations = book.code().declarations();
        List<DrlType.DrlField> fields = declarations
                .type(construction.part(1))
                .map(declarations::fieldsOf)
                .orElse(List.of());
        List<String> arguments = fields.isEmpty() ? List.of() : calls.argumentsOf(construction);
        for (int i = 0; i < Math.min(fields.size(), arguments.size()); i++) {
            DrlType.DrlField field = fields.get(i);
            GivenNames.literal(arguments.get(i))
                    .filter(text -> field.annotations().has("oneOf"))
                    .ifPresent(text -> require(
                            construction.place(),
                            field.name(),
                            text,
                            Given.of(field.annotations().texts("oneOf").stream()),
                            ""));
        }
    }

    /** A game may wait for a name that only its variants give, so there only a near miss is a fault. */
    private void require(SourceLine place, String what, String name, Given known, String advice) {
        boolean near = Spelling.nearest(name, known.names()).isPresent();
        if (isChecked(place) && !known.names().contains(name) && (near || !known.mayHave(name))) {
            found.add(
                    !known.mayHave(name) && (near || Amendment.isInLayer(place)),
                    unknown(place, what, name, known.names(), advice));
        }
    }

    /** A layer may take away what a rule of the game waits for. */
    private boolean isChecked(SourceLine place) {
        return book.house().isNone() || Amendment.isInLayer(place);
    }

    private static Fault unknown(SourceLine place, String what, String name, Set<String> known, String advice) {
        return place.fault(
                "There is no %s \"%s\".".formatted(what, name), advice + "Here " + Spelling.choices(name, known));
    }
}
