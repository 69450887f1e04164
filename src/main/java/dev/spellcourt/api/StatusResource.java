package dev.spellcourt.api;

import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.table.access.FileSecrets;
import dev.spellcourt.table.access.OwnerKey;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a designer whether the saved files are in force, and if not, why. */
@Path("/api/status")
public final class StatusResource {
    private final LiveRules liveRules;
    private final OwnerKey owner;

    /** The version is that of the rules in force; a system whose files never worked has none. */
    record SystemStatus(
            String id, boolean current, @Nullable String rulesVersion, List<Fault> faults) {}

    record Status(boolean ok, List<SystemStatus> systems) {}

    StatusResource(LiveRules liveRules, OwnerKey owner) {
        this.owner = owner;
        this.liveRules = liveRules;
    }

    @GET
    public Response status(@BeanParam RequestParams params) {
        List<SystemStatus> systems = new ArrayList<>();
        liveRules.systems().forEach((id, state) -> {
            Rulebook book = state.book();
            systems.add(new SystemStatus(
                    id,
                    state.faults().isEmpty(),
                    book == null ? null : book.version(),
                    FileSecrets.faultsOf(id, liveRules, () -> owner.opens(params.key()))));
        });
        return Responses.ok(new Status(systems.stream().allMatch(SystemStatus::current), systems));
    }
}
