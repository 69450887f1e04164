package dev.spellcourt.api;

import dev.spellcourt.table.Commands;
import dev.spellcourt.table.access.OwnerKey;
import dev.spellcourt.table.access.Tables;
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
    private final CheckedDrafts drafts;
    private final Addresses addresses;

    TablesResource(
            Tables tables, OwnerKey owner, SlowJobLimiter slowJobs, CheckedDrafts drafts, Server.Settings settings) {
        this.addresses = new Addresses(settings);
        this.tables = tables;
        this.owner = owner;
        this.slowJobs = slowJobs;
        this.drafts = drafts;
    }

    @POST
    public Response create(@BeanParam RequestParams params, byte[] body) {
        owner.require(params.key());
        return Responses.created(tables.create(Body.read(body, Commands.CreateTable.class), params.credentials(body)));
    }

    @GET
    public Response list(@BeanParam RequestParams params) {
        owner.require(params.key());
        Page page = params.page();
        return Responses.ok(
                page.fill(tables.list(page.after().orElse(""), page.limit() + 1).stream(), Tables.Listing::id));
    }

    /** Each method of the table says for itself whether it blocks. */
    @Path("{table}")
    @NonBlocking
    public TableResource table(@PathParam("table") String table, @BeanParam RequestParams params) {
        return new TableResource(new TableRequest(tables, table, params, slowJobs, drafts), owner, addresses);
    }
}
