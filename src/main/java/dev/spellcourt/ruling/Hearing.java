package dev.spellcourt.ruling;

import dev.spellcourt.dice.Dice;
import dev.spellcourt.facts.Ask;
import dev.spellcourt.facts.Effect;
import dev.spellcourt.facts.Finding;
import dev.spellcourt.facts.Term;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.compile.Network;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.guard.Fuel;
import dev.spellcourt.schema.BadInput;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.AgendaFilter;
import org.kie.api.runtime.rule.ConsequenceException;
import org.kie.api.runtime.rule.Match;

/** The firing loop: phase by phase, it lets the rules fire and the clerk answer, until neither has more to say. */
final class Hearing extends DefaultRuleRuntimeEventListener implements AgendaFilter {
    static final int MAX_FIRINGS = 50_000;
    static final int MAX_INSERTS = 100_000;

    private final Action action;
    private final Scene scene;
    private final Docket docket;
    private final Clerk clerk;

    private @Nullable DrlRule firing;
    private int firings;
    private int inserts;
    private boolean unphasedFired;

    Hearing(Action action, Scene scene, Docket docket, Clerk clerk) {
        this.action = action;
        this.scene = scene;
        this.docket = docket;
        this.clerk = clerk;
    }

    /** @throws RuleFailure if a rule goes wrong or does not stop */
    void hold(List<Phase> phases, Duration allowance) {
        Network network = action.network();
        Fuel.refill(allowance);
        try {
            network.inSession(session -> {
                scene.facts().forEach(session::insert);
                session.addEventListener(this);
                for (Phase phase : phases) {
                    if (!hear(phase, session)) {
                        break;
                    }
                }
            });
        } catch (BadInput known) {
            throw known;
        } catch (RuntimeException | StackOverflowError e) {
            throw blame(e);
        }
    }

    /** Whether the ruling goes on to the next phase. */
    private boolean hear(Phase phase, KieSession session) {
        List<Object> answers = List.of();
        do {
            answers.forEach(session::insert);
            unphasedFired = false;
            session.getAgenda().getAgendaGroup(phase.word()).setFocus();
            session.fireAllRules(this);
            // Rules without a phase fire last, and may have given those of the phase more to do.
            answers = unphasedFired || docket.isDismissed() ? List.of() : clerk.answers();
        } while (unphasedFired || !answers.isEmpty());
        return !docket.isDismissed() && clerk.needs() == null;
    }

    @Override
    public boolean accept(Match match) {
        DrlRule rule = action.rule(match.getRule().getName());
        if (++firings > MAX_FIRINGS) {
            throw new RuleFailure(
                    rule,
                    "was still firing after " + MAX_FIRINGS + " firings",
                    "It may change or insert a fact that its own conditions match.");
        }
        firing = rule;
        Fuel.burnMuch();
        unphasedFired |= rule.phase() == null;
        docket.fired(rule);
        return true;
    }

    @Override
    public void objectInserted(ObjectInsertedEvent event) {
        DrlRule rule = firing;
        if (rule == null) {
            return;
        }
        if (++inserts > MAX_INSERTS) {
            throw new RuleFailure(
                    rule,
                    "went past the limit of " + MAX_INSERTS + " facts",
                    "It may insert a fact that its own conditions match.");
        }
        Fuel.burn();
        Object fact = event.getObject();
        if (fact instanceof Term && clerk.hasAddedUp()) {
            throw new RuleFailure(rule, "added a term after the total was taken", "Put it in @phase(modify).");
        } else if (fact instanceof Finding finding) {
            docket.file(finding, rule);
        } else if (fact instanceof Ask ask) {
            clerk.take(ask, rule);
        } else if (fact instanceof Effect effect) {
            scene.start(effect);
        }
    }

    @Override
    public void objectUpdated(ObjectUpdatedEvent event) {
        Fuel.burnMuch();
    }

    @Override
    public void objectDeleted(ObjectDeletedEvent event) {
        if (event.getOldObject() instanceof Finding finding) {
            docket.withdraw(finding);
        } else if (event.getOldObject() instanceof Effect effect) {
            scene.end(effect);
        }
    }

    private RuntimeException blame(Throwable thrown) {
        Throwable cause = ExceptionUtils.getRootCause(thrown);
        if (cause instanceof RuleFailure || cause instanceof Dice.Exhausted) {
            return (RuntimeException) cause;
        }
        String reason = cause instanceof StackOverflowError
                ? "a function calls itself without end"
                : cause instanceof NullPointerException
                        ? "it used a value that is not there"
                        : String.valueOf(cause.getMessage());
        DrlRule rule = culprit(thrown, cause);
        String hint = cause instanceof NullPointerException
                ? "Add a condition such as \"field != null\" for each field that may be left out."
                : "";
        return rule == null
                ? new RuleFailure(
                        action.place().fault("A condition of a rule for this action failed: " + reason + ".", hint))
                : new RuleFailure(rule, "failed: " + reason, hint);
    }

    private @Nullable DrlRule culprit(Throwable thrown, Throwable cause) {
        if (cause instanceof Fuel.Spent spent && spent.rule() != null) {
            return action.rule(spent.rule());
        }
        if (thrown instanceof ConsequenceException || thrown instanceof StackOverflowError) {
            return firing;
        }
        // A condition is tested outside any firing, and Drools names its rule only in the message.
        return action.rules().stream()
                .filter(named -> String.valueOf(thrown.getMessage()).contains('"' + named.name() + '"'))
                .findFirst()
                .orElse(cause instanceof Fuel.Spent ? firing : null);
    }
}
