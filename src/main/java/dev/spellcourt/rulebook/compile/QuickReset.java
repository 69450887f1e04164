package dev.spellcourt.rulebook.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.core.common.InternalWorkingMemory;
import org.drools.core.common.Memory;
import org.drools.core.common.MemoryFactory;
import org.drools.core.common.NodeMemories;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.SegmentMemory;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/**
 * Empties a session's memories as Drools does, but remembers the segments that they belong to. Drools collects those
 * anew for every reset, which takes a tenth of a ruling's time.
 */
final class QuickReset implements NodeMemories {
    private record Segment(SegmentMemory memory, SegmentMemory.SegmentPrototype blank) {}

    private final NodeMemories memories;
    private final InternalRuleBase base;
    private final boolean[] segmentKnown;
    private final Set<SegmentMemory> remembered = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Segment> segments = new ArrayList<>();

    private QuickReset(NodeMemories memories, InternalRuleBase base) {
        this.memories = memories;
        this.base = base;
        this.segmentKnown = new boolean[memories.length()];
    }

    static KieSession addTo(KieSession session) {
        try {
            FieldUtils.writeField(
                    session,
                    "nodeMemories",
                    new QuickReset(((InternalWorkingMemory) session).getNodeMemories(), (InternalRuleBase)
                            session.getKieBase()),
                    true);
            return session;
        } catch (IllegalAccessException e) {
            throw new LinkageError("nodeMemories", e);
        }
    }

    @Override
    public void resetAllMemories() {
        for (int id = 0; id < segmentKnown.length; id++) {
            Memory memory = memories.peekNodeMemory(id);
            if (memory != null) {
                memory.reset();
                segmentKnown[id] = segmentKnown[id] || remember(memory.getSegmentMemory());
            }
        }
        for (Segment segment : segments) {
            segment.memory().reset(segment.blank());
            if (segment.memory().isSegmentLinked()) {
                segment.memory().notifyRuleLinkSegment();
            }
        }
    }

    private boolean remember(@Nullable SegmentMemory segment) {
        if (segment != null && remembered.add(segment)) {
            segments.add(new Segment(segment, base.getSegmentPrototypeRegistry().getSegmentPrototype(segment)));
        }
        return segment != null;
    }

    @Override
    public <T extends Memory> T getNodeMemory(MemoryFactory<T> node) {
        return memories.getNodeMemory(node);
    }

    @Override
    public Memory peekNodeMemory(int id) {
        return memories.peekNodeMemory(id);
    }

    @Override
    public int length() {
        return memories.length();
    }

    @Override
    @SuppressWarnings("rawtypes") // Drools' interface has one.
    public void clearNodeMemory(MemoryFactory node) {
        memories.clearNodeMemory(node);
    }

    @Override
    public void clear() {
        memories.clear();
    }
}
