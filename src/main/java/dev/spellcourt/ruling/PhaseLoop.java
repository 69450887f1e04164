package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.facts.Ask;
import dev.spellcourt.facts.Effect;
import dev.spellcourt.facts.Finding;
import dev.spellcourt.facts.Reroll;
import dev.spellcourt.facts.RollModifier;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Tag;
import dev.spellcourt.facts.Term;
import dev.spellcourt.facts.Value;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.engine.FiringListener;
import dev.spellcourt.rulebook.engine.Network;
import dev.spellcourt.rulebook.engine.Session;
import dev.spellcourt.rulebook.guard.Fuel;
import dev.spellcourt.rulebook.guard.MissingValue;
import dev.spellcourt.schema.BadInput;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The firing loop: phase by phase, it fires rules and inserts the {@link AskResolver}'s answers, until there are no more of either. */
final class PhaseLoop implements FiringListener {
    static final int MAX_FIRINGS = 50_000;
    static final int MAX_INSERTS = 100_000;

    private final Action action;
    private final RequestFacts facts;
    private final Findings findings;
    private final AskResolver resolver;
    /** Null if no rule of the action reacts. */
    private final @Nullable Reactions reactions;

    private final SingleFacts singles = new SingleFacts();
    /** While {@code prepare} runs again: the facts that it runs for. */
    private final Set<Object> latecomers = Collections.newSetFromMap(new IdentityHashMap<>(0));

    private @Nullable Session open;
    private @Nullable DrlRule firing;
    private Supplier<List<Object>> matchedByFiring = List::of;
    private int firings;
    private int inserts;
    private boolean unphasedFired;
    private boolean reacting;
    private boolean preparing = true;

    PhaseLoop(Action action, RequestFacts facts, Findings findings, AskResolver resolver) {
        this.action = action;
        this.facts = facts;
        this.findings = findings;
        this.resolver = resolver;
        this.reactions = action.phases().contains(Phase.REACT) ? new Reactions(resolver) : null;
    }

    /** @throws RuleFailure if a rule goes wrong or does not stop */
    void run(List<Phase> phases) {
        Network network = action.network();
        Fuel.refill();
        MissingValue.tolerateInFunctions();
        try {
            network.inSession(this, session -> {
                open = session;
                facts.all().forEach(session::insert);
                for (Phase phase : phases) {
                    boolean goesOn =
                            phase == Phase.REACT ? react(requireNonNull(reactions), session) : runPhase(phase, session);
                    if (preparing) {
                        facts.prepared();
                        preparing = false;
                    }
                    if (!goesOn || findings.endsEarly()) {
                        break;
                    }
                }
            });
        } catch (BadInput known) {
            throw known;
        } catch (RuntimeException | StackOverflowError e) {
            throw new FailureExplainer(facts.book(), action, firing).explain(e);
        } finally {
            MissingValue.stopTolerating();
            Fuel.release();
        }
    }

    /** Whether the ruling goes on to the next phase. */
    private boolean runPhase(Phase phase, Session session) {
        Reactions recording = phase == Phase.ROLL ? reactions : null;
        List<Object> answers = List.of();
        do {
            insert(answers, session);
            unphasedFired = false;
            session.fire(phase.word());
            // Rules without a phase fire last, and may have given those of the phase more to do.
            boolean answering = !unphasedFired && !findings.isRefusedOrInvalid() && !findings.endsEarly();
            if (answering && recording != null) {
                recording.beginRecording();
            }
            answers = answering ? resolver.answers() : List.of();
        } while (unphasedFired || !answers.isEmpty());
        if (recording != null) {
            recording.endRecording();
        } else if (phase == Phase.PREPARE && goesOn() && MissingValue.stopTolerating()) {
            session.retest();
            return runPhase(phase, session);
        }
        return goesOn();
    }

    /** One rule fires at a time, so that each sees the roll as the one before has left it. */
    private boolean react(Reactions provisional, Session session) {
        boolean busy = true;
        while (busy && goesOn()) {
            reacting = true;
            boolean fired = session.fireOne(Phase.REACT.word());
            reacting = false;
            List<Object> answers =
                    findings.isRefusedOrInvalid() ? List.of() : fired ? resolver.answersToAsks() : resolver.answers();
            insert(answers, session);
            if (provisional.isPending() && goesOn()) {
                provisional.takeBack().stream().filter(session::withdraw).forEach(this::remove);
                runPhase(Phase.ROLL, session);
            }
            busy = fired || !answers.isEmpty();
        }
        return goesOn();
    }

    private boolean goesOn() {
        return !findings.isRefusedOrInvalid() && resolver.needs() == null;
    }

    private void insert(List<Object> answers, Session session) {
        for (Object answer : answers) {
            session.insert(answer);
            if (answer instanceof Sheet || answer instanceof Effect) {
                latecomers.add(answer);
            } else if (reactions != null) {
                reactions.inserted(answer);
            }
        }
        // Bystanders missed the phase that fills in their sheets.
        if (preparing) {
            latecomers.clear();
        } else if (!latecomers.isEmpty()) {
            session.fire(Phase.PREPARE.word());
            facts.prepared();
            latecomers.clear();
        }
    }

    @Override
    public boolean firing(int position, Supplier<List<Object>> matched) {
        DrlRule rule = action.rules().get(position);
        if (++firings > MAX_FIRINGS) {
            throw new RuleFailure(
                    rule,
                    "was still firing after " + MAX_FIRINGS + " firings",
                    "It may change or insert a fact that its own conditions match.");
        }
        firing = rule;
        matchedByFiring = matched;
        Fuel.burnMuch();
        if (rule.phase() == Phase.REACT && !requireNonNull(reactions).isFirstFiring(position, matched.get())) {
            return false;
        }
        if (!latecomers.isEmpty() && rule.phase() == Phase.PREPARE && Collections.disjoint(latecomers, matched.get())) {
            return false;
        }
        unphasedFired |= rule.phase() == null;
        findings.fired(position, rule);
        resolver.draws.firing(matched);
        return true;
    }

    @Override
    public void inserted(Object fact) {
        DrlRule rule = requireNonNull(firing);
        if (++inserts > MAX_INSERTS) {
            throw new RuleFailure(
                    rule,
                    "went past the limit of " + MAX_INSERTS + " facts",
                    "It may insert a fact that its own conditions match.");
        }
        Fuel.burn();
        resolver.draws.inserted(fact);
        if (!latecomers.isEmpty()) {
            latecomers.add(fact);
        }
        if (reactions != null) {
            reactions.inserted(fact);
        }
        if (fact instanceof Finding finding) {
            addFinding(finding, rule);
        } else if (fact instanceof Ask ask) {
            resolver.asks().add(new Findings.Attributed<>(ask, rule));
        } else if (fact instanceof Effect effect) {
            facts.effects().start(effect);
        } else if (action.allowsOnlyOne(fact)) {
            singles.add(new Findings.Attributed<>(fact, rule)).ifPresent(displaced -> {
                requireNonNull(open).withdraw(displaced.fact());
                findings.dropRulingOf(displaced.rule());
            });
        } else if (fact instanceof Reroll reroll) {
            if (reactions == null || !reacting) {
                throw new RuleFailure(rule, "asked for a reroll outside @phase(react)", "Put it in @phase(react).");
            }
            reactions.reroll(reroll, rule);
        }
    }

    private void addFinding(Finding finding, DrlRule rule) {
        if (finding instanceof Value value) {
            Values.check(value);
        } else if (finding instanceof Tag tag && facts.size() > 1) {
            findings.taggedFor(tag, matchedByFiring.get());
        } else if (finding instanceof RollModifier modifier
                && resolver.tooLateFor(modifier)
                        .filter(roll -> !reopens(modifier, roll))
                        .isPresent()) {
            throw modifier instanceof Term
                    ? new RuleFailure(
                            rule,
                            "added a term after the total was taken",
                            "Put it in @phase(modify), or in @phase(react) to add it after seeing the die.")
                    : new RuleFailure(
                            rule,
                            "gave \"%s\" advantage or disadvantage after it was thrown".formatted(modifier.name()),
                            "Put it in @phase(modify), or use a Reroll in @phase(react).");
        }
        findings.add(finding, rule);
    }

    private boolean reopens(RollModifier modifier, ThrownRoll roll) {
        return reacting && modifier instanceof Term && requireNonNull(reactions).reopen(roll);
    }

    @Override
    public void updated(Object fact) {
        Fuel.burnMuch();
        if (reactions != null) {
            reactions.changed(fact, requireNonNull(firing));
        }
    }

    @Override
    public void deleted(Object fact) {
        updated(fact);
        if (fact instanceof Term term) {
            resolver.tooLateFor(term).ifPresent(roll -> reopens(term, roll));
        }
        remove(fact);
    }

    private void remove(Object fact) {
        if (fact instanceof Finding finding) {
            findings.remove(finding);
        } else if (fact instanceof Effect effect) {
            facts.effects().end(effect);
        } else {
            singles.remove(fact);
        }
    }
}
