package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.facts.Answer;
import dev.spellcourt.facts.Ask;
import dev.spellcourt.facts.CheckOf;
import dev.spellcourt.facts.Reroll;
import dev.spellcourt.facts.Roll;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.rulebook.drl.DrlRule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets the rules of {@code @phase(react)} change what was rolled. All that followed from the dice in {@code @phase(roll)} is
 * provisional: after each reaction it is taken back, and that phase goes on again from its first throw.
 */
final class Reactions {
    private final AskResolver resolver;
    private final Set<Object> provisionalFacts = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Object> inOrderOfInsertion = new ArrayList<>();
    private final List<ThrownRoll> provisionalRolls = new ArrayList<>();
    private final List<ChartRoll> provisionalDraws = new ArrayList<>();
    private final List<Ruling.Choice> provisionalChoices = new ArrayList<>();
    private final Set<List<Object>> fired = new HashSet<>();
    private final List<ThrownRoll> rerolled = new ArrayList<>();
    private @Nullable List<Findings.Attributed<Ask>> firstAsks;
    private @Nullable Counts atFirstThrow;
    /** A rule whose change to a lasting fact cannot be taken back. */
    private @Nullable DrlRule irreversible;

    private boolean pending;

    private record Counts(int rolls, int draws, int choices) {}

    Reactions(AskResolver resolver) {
        this.resolver = resolver;
    }

    /** Call in the roll phase before asks are answered. From the first call on, what is inserted is provisional. */
    void beginRecording() {
        if (atFirstThrow == null) {
            firstAsks = requireNonNullElse(firstAsks, List.copyOf(resolver.asks()));
            atFirstThrow = new Counts(
                    resolver.thrower.inUse().size(),
                    resolver.draws.all().size(),
                    resolver.questions.open().size());
        }
    }

    /** Call when the roll phase ends. */
    void endRecording() {
        if (atFirstThrow != null) {
            provisionalRolls.addAll(after(atFirstThrow.rolls(), resolver.thrower.inUse()));
            provisionalDraws.addAll(after(atFirstThrow.draws(), resolver.draws.all()));
            provisionalChoices.addAll(after(atFirstThrow.choices(), resolver.questions.open()));
            atFirstThrow = null;
        }
    }

    private static <T> List<T> after(int count, List<T> all) {
        return all.subList(count, all.size());
    }

    void inserted(Object fact) {
        if (atFirstThrow != null && provisionalFacts.add(fact)) {
            inOrderOfInsertion.add(fact);
        }
    }

    void changed(Object fact, DrlRule rule) {
        if (atFirstThrow != null && !provisionalFacts.contains(fact)) {
            irreversible = rule;
        }
    }

    /** A rule reacts once to the same roll, however often that is thrown again; or else "reroll a failure" would never end. */
    boolean isFirstFiring(int rule, List<Object> matched) {
        List<Object> key = new ArrayList<>(List.of(rule));
        matched.forEach(fact -> key.add(provisionalFacts.contains(fact) ? sameInEveryThrow(fact) : fact));
        return fired.add(key);
    }

    private static Object sameInEveryThrow(Object fact) {
        if (fact instanceof Roll roll) {
            return List.of(roll.getName(), Sheet.seatOf(roll.getWho()));
        }
        return fact instanceof CheckOf check
                ? List.of(check.getName(), Sheet.seatOf(check.getWho()))
                : fact instanceof Answer ? fact : fact.getClass();
    }

    void reroll(Reroll reroll, DrlRule rule) {
        List<ThrownRoll> meant = provisionalRolls.stream()
                .filter(roll -> roll.isMeantBy(reroll.name(), reroll.who()))
                .toList();
        if (meant.isEmpty()) {
            throw new RuleFailure(
                    rule,
                    "asked to throw \"%s\" again, which @phase(roll) has not thrown".formatted(reroll.name()),
                    "Add a condition on that Roll. For a later roll, use Advantage or Disadvantage.");
        }
        rerolled.addAll(meant);
        pending = true;
    }

    /** Whether the roll can still take a term, or lose one. If so, it will be added up again. */
    boolean reopen(ThrownRoll roll) {
        pending |= provisionalRolls.contains(roll);
        return provisionalRolls.contains(roll);
    }

    boolean isPending() {
        return pending;
    }

    /** Puts the asks of the first throw back, and gives the facts to delete, newest first. */
    List<Object> takeBack() {
        if (irreversible != null) {
            throw new RuleFailure(
                    irreversible,
                    "changed a fact after the dice had landed, and a reaction has changed the roll since",
                    "Put it in @phase(draw), which sees only the result.");
        }
        rerolled.forEach(ThrownRoll::pickUp);
        resolver.thrower.inUse().removeAll(provisionalRolls);
        resolver.checks.forget(provisionalRolls);
        resolver.draws.all().removeAll(provisionalDraws);
        resolver.questions.open().removeAll(provisionalChoices);
        resolver.asks().addAll(requireNonNull(firstAsks));
        List<Object> facts = new ArrayList<>(inOrderOfInsertion);
        Collections.reverse(facts);
        Stream.of(
                        rerolled,
                        provisionalRolls,
                        provisionalDraws,
                        provisionalChoices,
                        provisionalFacts,
                        inOrderOfInsertion)
                .forEach(Collection::clear);
        pending = false;
        return facts;
    }
}
