package dev.spellcourt.api;

import dev.spellcourt.schema.Json;
import dev.spellcourt.table.OwnerKey;
import dev.spellcourt.table.Tables;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** Making tables, and the way in to each. */
@Path("/api/tables")
public final class TablesResource {
    private final Tables tables;
    private final OwnerKey owner;
    private final SlowJobLimiter slowJobs;

    TablesResource(Tables tables, OwnerKey owner, SlowJobLimiter slowJobs) {
        this.tables = tables;
        this.owner = owner;
        this.slowJobs = slowJobs;
    }

    @POST
    public Response create(@BeanParam RequestParams call, byte[] body) {
        owner.require(call.key());
        return Reply.created(tables.create(Json.parse(body)));
    }

    @GET
    public Response list(@BeanParam RequestParams call) {
        owner.require(call.key());
        return Reply.ok(tables.list(call.page()));
    }

    /** Each method of the table says for itself whether it blocks. */
    @Path("{table}")
    @NonBlocking
    public TableResource table(@PathParam("table") String table, @BeanParam RequestParams call) {
        return new TableResource(new Door(tables, table, call, slowJobs), owner);
    }
}
