package dev.spellcourt.api;

import dev.spellcourt.rulebook.source.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An RFC 9457 problem. */
record Problem(
        String type,
        String title,
        int status,
        @Nullable String detail,
        @Nullable String field,
        @Nullable List<String> known,
        @Nullable List<Fault> faults,
        @Nullable String entry) {
    static Problem of(int status, String type, String title, @Nullable String detail) {
        Metrics.refused(type);
        return new Problem("urn:spellcourt:problem:" + type, title, status, detail, null, null, null, null);
    }

    Problem withField(String path) {
        return new Problem(type, title, status, detail, path, known, faults, entry);
    }

    Problem withKnown(List<String> names) {
        return new Problem(type, title, status, detail, field, names, faults, entry);
    }

    Problem withFaults(List<Fault> found) {
        return new Problem(type, title, status, detail, field, known, found, entry);
    }

    Problem withEntry(String id) {
        return new Problem(type, title, status, detail, field, known, faults, id);
    }
}
