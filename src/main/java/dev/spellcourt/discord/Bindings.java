package dev.spellcourt.discord;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.Credentials;
import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.access.TableView;
import dev.spellcourt.table.access.Tables;
import dev.spellcourt.table.store.TableStore;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Which channel follows which table, and as whom each user acts there.
 *
 * <p>No key is stored. A user who shows a key gets a further one at that table, which is worked out from the bot's token
 * whenever it is needed. The table ends it together with the key that was shown.
 */
final class Bindings {
    private static final String KIND = "discord-channel";
    private static final Pattern LINK = Pattern.compile("#/join/(\\w+)/(\\w+)");

    private final Tables tables;
    private final String token;

    /**
     * @param gm the Discord user who bound it
     * @param posted the last log entry that the channel has got
     * @param told the last one that was looked at for the GM
     */
    record Binding(String guild, String channel, String table, String gm, String posted, String told) {
        Binding after(String newPosted, String newTold) {
            return new Binding(guild, channel, table, gm, newPosted, newTold);
        }
    }

    Bindings(Tables tables, String token) {
        this.tables = tables;
        this.token = token;
    }

    List<Binding> all() {
        return tables.store().documents(Tables.NO_TABLE, KIND).values().stream()
                .map(json -> Json.read(json, Binding.class))
                .toList();
    }

    Optional<Binding> find(String channel) {
        return tables.store()
                .document(Tables.NO_TABLE, new TableStore.Key(KIND, channel))
                .map(json -> Json.read(json, Binding.class));
    }

    /** @throws Denied if the channel is not bound */
    Binding of(String channel) {
        return find(channel)
                .orElseThrow(() ->
                        Denied.Reason.NOT_FOUND.because("This channel follows no table. Its GM binds one with /bind."));
    }

    /** Does nothing if the channel has been unbound or bound anew meanwhile. */
    synchronized Binding advance(Binding from, Binding to) {
        if (find(from.channel()).filter(from::equals).isPresent()) {
            save(to);
        }
        return to;
    }

    private void save(Binding binding) {
        tables.store().saveDocument(Tables.NO_TABLE, new TableStore.Key(KIND, binding.channel()), Json.write(binding));
    }

    /** Unless it has been bound anew meanwhile. */
    synchronized void removeIfEnded(Binding binding) {
        find(binding.channel())
                .filter(now -> !opens(now))
                .ifPresent(ended ->
                        tables.store().deleteDocument(Tables.NO_TABLE, new TableStore.Key(KIND, ended.channel())));
    }

    /** Gives the table's name. */
    synchronized String bind(String guild, String channel, String user, String link) {
        MatchResult shown = read(link);
        TableAccess access = tables.access(shown.group(1), Credentials.of(shown.group(2)));
        String end = access.readAsGm(context -> context.view().cursorAt(null));
        if (find(channel)
                .filter(old -> !old.gm().equals(user) && !old.table().equals(shown.group(1)) && opens(old))
                .isPresent()) {
            throw Denied.Reason.CONFLICT.because(
                    "This channel follows another GM's table. They can free it with /unbind.");
        }
        Binding binding = new Binding(guild, channel, shown.group(1), user, end, end);
        access.delegate(keyOf(binding, user), true);
        save(binding);
        return access.view(view -> view.table().name());
    }

    /** Gives the character's name. */
    String join(Binding binding, String user, String link) {
        MatchResult shown = read(link);
        TableAccess access = tables.access(shown.group(1), Credentials.of(shown.group(2)));
        if (!shown.group(1).equals(binding.table())) {
            throw Denied.Reason.CONFLICT.because("That link is for another table than this channel's.");
        } else if (user.equals(binding.gm()) || access.view(TableView::viewer).isGm()) {
            throw Denied.Reason.CONFLICT.because(
                    "The GM uses /bind, and acts for anyone with the option \"character\".");
        }
        Viewer player = access.delegate(keyOf(binding, user), true);
        return access.view(view -> view.character(player.id()).name());
    }

    void unbind(Binding binding, String user) {
        TableAccess access = access(binding, user, null);
        access.readAsGm(TableContext::viewer);
        access.delegate(keyOf(binding, user), false);
        removeIfEnded(binding);
    }

    /** Whether the GM's key still opens the table. */
    boolean opens(Binding binding) {
        try {
            return asGm(binding).view(TableView::viewer).isGm();
        } catch (Denied replaced) {
            return false;
        }
    }

    TableAccess asGm(Binding binding) {
        return access(binding, binding.gm(), null);
    }

    /** @param interaction its id, so that one that Discord delivers twice acts once */
    TableAccess access(Binding binding, String user, @Nullable String interaction) {
        return tables.access(binding.table(), new Credentials(keyOf(binding, user), interaction, () -> ""));
    }

    private String keyOf(Binding binding, String user) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(token.getBytes(UTF_8), mac.getAlgorithm()));
            return HexFormat.of()
                    .formatHex(mac.doFinal(String.join("/", binding.table(), binding.channel(), user)
                            .getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static MatchResult read(String link) {
        return LINK.matcher(link)
                .results()
                .findFirst()
                .orElseThrow(
                        () -> new BadInput("link", "must be the whole link from the table's page, with #/join/ in it"));
    }
}
