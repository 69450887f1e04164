package dev.spellcourt.api;

import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Fault;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a designer whether the saved files are in force, and if not, why. */
@Path("/api/status")
public final class StatusResource {
    private final LiveRules library;

    /** The version is that of the rules in force; a system whose files never worked has none. */
    record SystemStatus(
            String id, boolean current, @Nullable String rulesVersion, List<Fault> faults) {}

    record Status(boolean ok, List<SystemStatus> systems) {}

    StatusResource(LiveRules library) {
        this.library = library;
    }

    @GET
    public Response status() {
        List<SystemStatus> systems = new ArrayList<>();
        library.systems().forEach((id, standing) -> {
            Rulebook book = standing.book();
            systems.add(new SystemStatus(
                    id, standing.faults().isEmpty(), book == null ? null : book.version(), standing.faults()));
        });
        return Reply.ok(new Status(systems.stream().allMatch(SystemStatus::current), systems));
    }
}
