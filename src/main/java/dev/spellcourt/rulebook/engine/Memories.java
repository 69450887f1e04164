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

/** What a session's nodes remember. Drools can empty that too, but it finds every segment anew and rebuilds every index. */
final class Memories {
    private record Segment(SegmentMemory memory, SegmentPrototype blank) {}

    private final NodeMemories nodes;
    private final SegmentPrototypeRegistry blanks;
    /** Drools gives a node its memory, and later its segment, when a fact first needs them. */
    private final boolean[] placed;

    private final Set<SegmentMemory> known = new HashSet<>();
    private final List<Segment> segments = new ArrayList<>();

    Memories(NodeMemories nodes, SegmentPrototypeRegistry blanks) {
        this.nodes = nodes;
        this.blanks = blanks;
        placed = new boolean[nodes.length()];
    }

    void empty() {
        for (int id = 0; id < placed.length; id++) {
            Memory memory = nodes.peekNodeMemory(id);
            if (memory != null) {
                empty(memory);
                placed[id] = placed[id] || remember(memory.getSegmentMemory());
            }
        }
        for (Segment segment : segments) {
            segment.memory().reset(segment.blank());
            segment.memory().notifyRuleLinkSegment();
        }
    }

    private static void empty(Memory memory) {
        if (memory instanceof BetaMemory<?> join) {
            empty(join.getLeftTupleMemory());
            empty(join.getRightTupleMemory());
            join.getStagedRightTuples().resetAll();
            join.setCounter(0);
        } else {
            memory.reset();
        }
    }

    private static void empty(@Nullable TupleMemory tuples) {
        if (tuples != null && tuples.size() > 0) {
            tuples.clear();
        }
    }

    private boolean remember(@Nullable SegmentMemory segment) {
        if (segment != null && known.add(segment)) {
            segments.add(new Segment(segment, blanks.getSegmentPrototype(segment)));
        }
        return segment != null;
    }
}
