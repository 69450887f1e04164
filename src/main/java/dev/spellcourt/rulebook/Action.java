package dev.spellcourt.rulebook;

import com.google.errorprone.annotations.concurrent.LazyInit;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.drl.Annotations;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.engine.Network;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.Struct;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that a character can do, with only the rules that can fire in it. */
public final class Action {
    private final String name;
    private final Annotations annotations;
    private final Struct input;
    private final List<String> roles;
    private final List<DrlRule> rules;
    private final List<Phase> phases;
    private final Set<String> ruleNames;
    private final boolean namesOutcomes;
    private final boolean drawsOnCharts;
    private final boolean numberMayReadSheets;
    private final Set<Class<?>> singleTypes;
    private final Optional<Phase> firstSecretPhase;
    private final boolean readsSecretsOfTheRules;
    private final List<Amendment> amendments;
    private final Supplier<Network> linker;

    @LazyInit
    private volatile @Nullable Network network;

    Action(
            String name,
            Annotations annotations,
            Struct input,
            ReachableRules reachable,
            SecretFields secrets,
            List<Amendment> amendments,
            Supplier<Network> linker) {
        this.name = name;
        this.annotations = annotations;
        this.input = input;
        this.amendments = amendments;
        this.linker = linker;
        roles = annotations.texts("others");
        singleTypes = reachable.singleClasses();
        firstSecretPhase = secrets.firstPhaseRead(reachable.rules(), input);
        readsSecretsOfTheRules = secrets.anyInFilesRead(reachable.rules(), input);
        rules = reachable.rules().stream().map(CompiledRule::drl).toList();
        ruleNames = rules.stream().map(DrlRule::name).collect(Collectors.toSet());
        namesOutcomes = reachable.rules().stream()
                .anyMatch(rule -> rule.consequenceWords().has("Outcome"));
        drawsOnCharts = reachable.drawsOnCharts();
        numberMayReadSheets = reachable.numberMayReadSheets();
        phases = Stream.of(Phase.values())
                .filter(phase -> phase == Phase.PREPARE || rules.stream().anyMatch(rule -> rule.phase() == phase))
                .toList();
        if (!roles.containsAll(annotations.texts("players"))
                || !rolesWithBystander().containsAll(annotations.texts("everyone"))) {
            throw place().broken(
                            "@players and @everyone may name only the parts in @others.",
                            "Here " + Spelling.choices("", roles));
        }
    }

    public String name() {
        return name;
    }

    public String doc() {
        return annotations.text("doc").orElse("");
    }

    public SourceLine place() {
        return annotations.place();
    }

    /** The parts that others may play in it: the values of {@code as}. */
    public List<String> roles() {
        return roles;
    }

    public List<String> rolesWithBystander() {
        return Stream.concat(roles.stream(), Stream.of(Seat.BYSTANDER))
                .distinct()
                .toList();
    }

    /** Whether rules see such a character only once they ask. A game may have a part of its own by that name. */
    public boolean isBystander(String role) {
        return role.equals(Seat.BYSTANDER) && !roles.contains(role);
    }

    /**
     * The parts of all who take part at a table, the actor's first.
     *
     * @param named the others, with their parts
     */
    public Map<String, String> seating(
            @Nullable String actor, Map<String, String> named, Supplier<? extends Collection<String>> everyone) {
        Map<String, String> seats = new LinkedHashMap<>();
        if (actor != null) {
            seats.put(actor, Seat.ACTOR);
        }
        seats.putAll(named);
        roleOfTheRest()
                .map(role -> actor == null && !roles.isEmpty() ? roles.get(0) : role)
                .filter(role -> !isBystander(role))
                .ifPresent(role -> everyone.get().forEach(id -> seats.putIfAbsent(id, role)));
        return seats;
    }

    /** Whether a table takes it by itself, to say how things stand. */
    public boolean runsOnView() {
        return annotations.has("onView");
    }

    /** Whether a table takes it by itself, on each sheet that the GM saves. */
    public boolean runsOnEdit() {
        return annotations.has("onEdit");
    }

    /** Whether the number to beat may come from an input that players are not shown, or from the sheet of one who is named. */
    public boolean numberMayBePrivate(boolean othersAreNamed) {
        return (othersAreNamed && numberMayReadSheets)
                || input.properties().values().stream().anyMatch(field -> field.is(Property.Trait.HIDDEN));
    }

    /** The parts that a player may give to another character. */
    public List<String> rolesForPlayers() {
        return annotations.texts("players").isEmpty() ? roles : annotations.texts("players");
    }

    /** For an action that touches a whole table, as time does: the part of those whom a request does not name. */
    public Optional<String> roleOfTheRest() {
        return annotations.text("everyone");
    }

    /** Whether a player may take it at a table. */
    public boolean isForPlayers() {
        return annotations.has("players");
    }

    /** From this phase on, a ruling may reveal a secret field. */
    public Optional<Phase> firstSecretPhase() {
        return firstSecretPhase;
    }

    public boolean readsSecrets() {
        return firstSecretPhase.isPresent();
    }

    /** Whether a rule may read a secret whose value comes from the rule files: a list's column, an option or a default. */
    public boolean readsSecretsOfTheRules() {
        return readsSecretsOfTheRules;
    }

    public List<Amendment> amendments() {
        return amendments;
    }

    public Struct input() {
        return input;
    }

    public List<DrlRule> rules() {
        return rules;
    }

    public boolean hasRule(DrlRule rule) {
        return ruleNames.contains(rule.name());
    }

    public DrlRule rule(String ruleName) {
        return rules.stream()
                .filter(rule -> rule.name().equals(ruleName))
                .findFirst()
                .orElseThrow();
    }

    /** The phases in which some rule fires, in order. */
    public List<Phase> phases() {
        return phases;
    }

    public boolean drawsOnCharts() {
        return drawsOnCharts;
    }

    /** Whether any of its rules may insert an outcome. */
    public boolean namesOutcomes() {
        return namesOutcomes;
    }

    /** Whether its type is marked {@code @one}. */
    public boolean allowsOnlyOne(Object fact) {
        return singleTypes.contains(fact.getClass());
    }

    public boolean isWarm() {
        Network linked = network;
        return linked != null && linked.isWarm();
    }

    /** Linked when first needed, so that a saved file is in force without waiting for every action. */
    public Network network() {
        Network linked = network;
        if (linked == null) {
            linked = linker.get();
            network = linked;
        }
        return linked;
    }
}
