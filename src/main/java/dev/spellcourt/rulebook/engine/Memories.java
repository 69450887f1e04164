package dev.spellcourt.rulebook.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.drools.core.common.Memory;
import org.drools.core.common.NodeMemories;
import org.drools.core.reteoo.BetaMemory;
import org.drools.core.reteoo.SegmentMemory;
import org.drools.core.reteoo.SegmentMemory.SegmentPrototype;
import org.drools.core.reteoo.SegmentPrototypeRegistry;
import org.drools.core.reteoo.TupleMemory;
import org.jspecify.annotations.Nullable;

/** Resets the node memories of a session for reuse. Drools can do that too, but it finds every segment anew and rebuilds every index. */
final class Memories {
    private record Segment(SegmentMemory memory, SegmentPrototype prototype) {}

    private final NodeMemories nodes;
    private final SegmentPrototypeRegistry prototypes;
    /** Drools gives a node its memory, and later its segment, when a fact first needs them. */
    private final boolean[] hasSegment;

    private final Set<SegmentMemory> known = new HashSet<>();
    private final List<Segment> segments = new ArrayList<>();

    Memories(NodeMemories nodes, SegmentPrototypeRegistry prototypes) {
        this.nodes = nodes;
        this.prototypes = prototypes;
        hasSegment = new boolean[nodes.length()];
    }

    void reset() {
        for (int id = 0; id < hasSegment.length; id++) {
            Memory memory = nodes.peekNodeMemory(id);
            if (memory != null) {
                reset(memory);
                hasSegment[id] = hasSegment[id] || trackSegment(memory.getSegmentMemory());
            }
        }
        for (Segment segment : segments) {
            segment.memory().reset(segment.prototype());
            segment.memory().notifyRuleLinkSegment();
        }
    }

    private static void reset(Memory memory) {
        if (memory instanceof BetaMemory<?> join) {
            reset(join.getLeftTupleMemory());
            reset(join.getRightTupleMemory());
            join.getStagedRightTuples().resetAll();
            join.setCounter(0);
        } else {
            memory.reset();
        }
    }

    private static void reset(@Nullable TupleMemory tuples) {
        if (tuples != null && tuples.size() > 0) {
            tuples.clear();
        }
    }

    private boolean trackSegment(@Nullable SegmentMemory segment) {
        if (segment != null && known.add(segment)) {
            segments.add(new Segment(segment, prototypes.getSegmentPrototype(segment)));
        }
        return segment != null;
    }
}
