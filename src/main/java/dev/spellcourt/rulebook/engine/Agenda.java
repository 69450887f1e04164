package dev.spellcourt.rulebook.engine;

import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.common.InternalWorkingMemory;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.PathMemory;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TerminalNode;
import org.drools.kiesession.agenda.DefaultAgenda;

/**
 * Drools' agenda without its lists of dormant matches, which only serve to serialize a session. Drools leaves a match
 * that {@code no-loop} or {@code lock-on-active} has blocked off the list, and then throws when it removes that match.
 */
final class Agenda extends DefaultAgenda {
    Agenda(InternalWorkingMemory session) {
        super(session.getKnowledgeBase(), session, session.getFactHandleFactory());
    }

    @Override
    public RuleAgendaItem createRuleAgendaItem(int salience, PathMemory path, TerminalNode node) {
        return new Item(salience, path, node, (InternalAgendaGroup)
                getAgendaGroup(node.getRule().getAgendaGroup()));
    }

    private static final class Item extends RuleAgendaItem {
        private final RuleExecutor executor;

        Item(int salience, PathMemory path, TerminalNode node, InternalAgendaGroup group) {
            super(salience, path, node, false, group);
            executor = new RuleExecutor(path, this, false) {
                @Override
                public void addDormantTuple(RuleTerminalNodeLeftTuple match) {}

                @Override
                public void removeDormantTuple(RuleTerminalNodeLeftTuple match) {}
            };
        }

        @Override
        public RuleExecutor getRuleExecutor() {
            return executor;
        }
    }
}
