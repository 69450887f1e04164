package dev.spellcourt.table.access;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Audience;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.store.Batcher;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * All that a key can do at one table. Each method either requires the GM's key, or passes its result and its errors through
 * the caller's {@link TableView}; ArchitectureTest holds that. Every write honours the idempotency key.
 */
public final class TableAccess {
    /** For so long, a GM's key that has replaced itself still gets the answer again. */
    private static final Duration REPLACED_KEY_RETRY = Duration.ofMinutes(15);

    private final Tables tables;
    private final String table;
    private final Credentials credentials;

    private record NewKey(Viewer holder, String key) {}

    TableAccess(Tables tables, String table, Credentials credentials) {
        this.tables = tables;
        this.table = table;
        this.credentials = credentials;
    }

    public <T> T view(Function<TableView, T> work) {
        return tables.read(table, credentials.key(), context -> redactingErrors(context.view(), work));
    }

    /** For the GM: the table as a player sees it who has no character, which is what every player may see. */
    public <T> T viewAsOnlooker(Function<TableView, T> work) {
        return tables.read(
                table,
                credentials.key(),
                context -> redactingErrors(context.requireGm().asOnlooker().view(), work));
    }

    /** Lets another key do what the caller's does, until that is replaced; or takes that back. Gives whom it stands for. */
    public Viewer delegate(String key, boolean allowed) {
        return Batcher.await(tables.write(table, credentials.key(), context -> {
            new Keys(context.table()).put(key, allowed ? context.viewer() : null);
            return context.view().viewer();
        }));
    }

    public CompletableFuture<Views.ActionAnswer> play(Function<TableContext, LogEntry.OfAction> work) {
        return tables.write(
                table,
                credentials.key(),
                context -> redactingErrors(
                        context.view(),
                        view -> view.answer(
                                (LogEntry.OfAction) receipts(context).logOnce(context, () -> work.apply(context)))));
    }

    /** Reads the table at once, and works the odds out when they are asked for, so that no queue waits for them. */
    public Supplier<Odds> odds(Function<TableContext, Supplier<Odds>> work) {
        return tables.read(table, credentials.key(), context -> {
            Supplier<Odds> odds = redactingErrors(context.view(), view -> work.apply(context));
            return () -> redactingErrors(context.view(), view -> view.odds(odds.get()));
        });
    }

    public <T> T readAsGm(Function<TableContext, T> work) {
        return tables.read(
                table,
                credentials.key(),
                context -> redactingErrors(context.view(), view -> work.apply(context.requireGm())));
    }

    /** For a write whose answer is its log entry. */
    public LogEntry logAsGm(Function<TableContext, LogEntry> work) {
        return Batcher.await(tables.write(
                table,
                credentials.key(),
                context -> receipts(context.requireGm()).logOnce(context, () -> work.apply(context))));
    }

    /** Gives the answer as it is sent. */
    public JsonNode writeAsGm(Function<TableContext, ?> work) {
        return Batcher.await(tables.write(
                table,
                credentials.key(),
                context -> receipts(context.requireGm()).once(context.table(), () -> work.apply(context))));
    }

    /**
     * Gives the GM or a player a new key.
     *
     * @param byOwner whether the caller has shown the owner's key
     */
    public JsonNode replaceKey(Supplier<Commands.ReplaceKey> command, boolean byOwner) {
        Function<TableContext, NewKey> replace = context -> {
            Viewer asked = command.get().holder();
            Viewer holder = asked.isGm() ? asked : new Viewer.Player(context.characterId(asked.id()));
            String name =
                    holder.isGm() ? "the GM" : context.requireGm().sheets().nameOf(holder.id());
            if (!holder.isGm() && context.sheets().roster().isNpc(holder.id())) {
                throw Denied.Reason.CONFLICT.because(name + " is an NPC, and has no key.");
            }
            context.log().note(EntryHead.Kind.KEY, Audience.GM_ONLY, "The key of " + name + " is replaced.", List.of());
            return new NewKey(holder, new Keys(context.table()).replace(holder));
        };
        if (byOwner) {
            return Batcher.await(tables.writeAsOwner(
                    table,
                    context -> Receipts.ofOwner(credentials).once(context.table(), () -> replace.apply(context))));
        }
        try {
            return writeAsGm(replace);
        } catch (Denied denied) {
            return Optional.of(denied)
                    .filter(any -> denied.reason() == Denied.Reason.NO_KEY)
                    .flatMap(any -> answerToReplacedKey())
                    .orElseThrow(() -> denied);
        }
    }

    /** The old key no longer opens the table, but it alone decrypts the receipt of the request that replaced it. */
    private Optional<JsonNode> answerToReplacedKey() {
        Receipts receipts = new Receipts(Viewer.GM_ID, credentials);
        long oldest = Instant.now().minus(REPLACED_KEY_RETRY).getEpochSecond();
        return receipts.earlier(tables.open(table))
                .filter(receipt -> requireNonNullElse(receipt.epochSecond(), 0L) >= oldest)
                .flatMap(receipt -> receipts.decrypt(receipt)
                        .filter(answer -> receipt.request()
                                .equals(credentials.requestHash().get())))
                .filter(answer -> Json.convert(answer, NewKey.class).holder().isGm());
    }

    private Receipts receipts(TableContext context) {
        return new Receipts(context.viewer().id(), credentials);
    }

    private static <T> T redactingErrors(TableView view, Function<TableView, T> work) {
        try {
            return work.apply(view);
        } catch (RuntimeException e) {
            throw view.error(e);
        }
    }
}
