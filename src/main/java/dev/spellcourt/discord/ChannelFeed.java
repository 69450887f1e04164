package dev.spellcourt.discord;

import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.access.Views;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.jboss.logging.Logger;

/**
 * Posts each bound table's log to its channel, tells its GM what is for the GM alone, and keeps the commands in step with
 * the rules. It only follows cursors in the log, so it misses nothing that happened on the page or while it was away.
 */
final class ChannelFeed {
    private static final Logger LOG = Logger.getLogger(ChannelFeed.class);
    private static final int PAGE = 20;
    private final JDA discord;
    private final Bindings bindings;

    /** By guild, the rules versions that its commands were made from. */
    private final Map<String, Set<String>> registered = new HashMap<>();

    /** The last failure of each channel, so that it is logged once. */
    private final Map<String, String> failures = new HashMap<>();

    private record Post(String entry, Optional<MessageCreateData> message) {}

    ChannelFeed(JDA discord, Bindings bindings) {
        this.discord = discord;
        this.bindings = bindings;
    }

    /** One thread at a time calls this. */
    void catchUp() {
        guarded("the bindings", () -> {
            Map<String, List<Bindings.Binding>> byGuild = new HashMap<>();
            registered.keySet().forEach(guild -> byGuild.put(guild, new ArrayList<>()));
            for (Bindings.Binding binding : bindings.all()) {
                if (bindings.opens(binding)) {
                    byGuild.computeIfAbsent(binding.guild(), none -> new ArrayList<>())
                            .add(binding);
                    guarded("channel " + binding.channel(), () -> post(binding));
                    guarded(
                            "the GM of channel " + binding.channel(),
                            () -> bindings.find(binding.channel()).ifPresent(this::tellGm));
                } else {
                    bindings.removeIfEnded(binding);
                    guarded(
                            "channel " + binding.channel(),
                            () -> channelOf(binding)
                                    .sendMessage(Prompts.message(
                                            "The GM's key was replaced, so this channel follows no table now. The GM can /bind it again.",
                                            List.of()))
                                    .complete());
                }
            }
            byGuild.forEach((guild, bound) -> guarded("the commands of server " + guild, () -> register(guild, bound)));
        });
    }

    private void guarded(String what, Runnable work) {
        try {
            work.run();
            failures.remove(what);
        } catch (RuntimeException e) {
            String failure = String.valueOf(e.getMessage());
            if (!failure.equals(failures.put(what, failure))) {
                LOG.warnf("Discord: cannot serve %s just now, and will try again: %s", what, failure);
            }
        }
    }

    private MessageChannel channelOf(Bindings.Binding binding) {
        return Optional.ofNullable(discord.getChannelById(MessageChannel.class, binding.channel()))
                .orElseThrow(() -> new IllegalStateException("the bot does not see it"));
    }

    private void post(Bindings.Binding binding) {
        Set<String> waiting = bindings.asGm(binding)
                .readAsGm(context -> context.waiting()
                        .all()
                        .map(one -> one.entry().head().id())
                        .collect(Collectors.toSet()));
        List<Post> posts = bindings.asGm(binding)
                .viewAsOnlooker(view -> view.log(Optional.of(binding.posted()), false, PAGE)
                        .limit(PAGE)
                        .map(entry -> new Post(
                                entry.id(),
                                Optional.of(Prompts.message(
                                        view.message(entry, true),
                                        Prompts.opener(binding.channel(), entry, waiting.contains(entry.id()))))))
                        .toList());
        Bindings.Binding now = binding;
        for (Post post : posts) {
            // Discord drops a second message with the same nonce, as when its answer to the first was lost.
            channelOf(binding)
                    .sendMessage(post.message().orElseThrow())
                    .setNonce(Hash.of(List.of(binding.table(), binding.channel(), post.entry()))
                            .substring(0, 16))
                    .complete();
            now = bindings.advance(now, now.after(post.entry(), now.told()));
        }
    }

    private void tellGm(Bindings.Binding binding) {
        List<Post> posts = bindings.asGm(binding)
                .readAsGm(context -> context.log()
                        .entries(Optional.of(binding.told()), false, PAGE)
                        .limit(PAGE)
                        .map(logged -> new Post(logged.entry().head().id(), forGm(context, binding, logged.entry())))
                        .toList());
        Bindings.Binding now = binding;
        for (Post post : posts) {
            try {
                post.message()
                        .ifPresent(message -> discord.openPrivateChannelById(binding.gm())
                                .flatMap(direct -> direct.sendMessage(message))
                                .complete());
            } catch (ErrorResponseException e) {
                if (e.getErrorResponse() != ErrorResponse.CANNOT_SEND_TO_USER) {
                    throw e;
                }
                // A word in the channel would tell the players that there is a secret.
                LOG.warnf(
                        "Discord: the GM of channel %s takes no direct messages, and must use /waiting or the page",
                        binding.channel());
            }
            now = bindings.advance(now, now.after(now.posted(), post.entry()));
        }
    }

    /** An action that waits for the GM, has notes for the GM, or of which the channel hears less than happened. */
    private static Optional<MessageCreateData> forGm(TableContext context, Bindings.Binding binding, LogEntry entry) {
        if (!(entry instanceof LogEntry.OfAction action)) {
            return Optional.empty();
        }
        boolean asked =
                action.needs() instanceof Ruling.Choice choice && choice.who().equals(Viewer.GM_ID);
        List<String> notes = action instanceof LogEntry.Ruled ruled && action.needs() == null
                ? ruled.ruling().notes().stream()
                        .filter(note -> note.kind().equals(Ruling.Remark.GM))
                        .map(note -> "\n- For the GM: " + Chat.inert(note.text()))
                        .toList()
                : List.of();
        boolean withheld = action.needs() == null && action.disclosure() != LogEntry.Disclosure.OPEN;
        if (!asked && !withheld && notes.isEmpty()) {
            return Optional.empty();
        }
        Views.Entry seen = context.view().entry(entry.head().id());
        return Optional.of(Prompts.message(
                context.view().message(seen, true) + String.join("", notes),
                asked ? Prompts.buttons(binding.channel(), seen, context.view()) : List.of()));
    }

    private void register(String guild, List<Bindings.Binding> bound) {
        Set<String> versions = bound.stream()
                .map(binding -> bindings.asGm(binding)
                        .readAsGm(context -> context.rules().state().version()))
                .collect(Collectors.toSet());
        Guild server = discord.getGuildById(guild);
        if (server != null && !versions.equals(registered.get(guild))) {
            // Not tried again until the rules change, since Discord allows few such calls a day.
            registered.put(guild, versions);
            server.updateCommands()
                    .addCommands(SlashCommands.of(bound.stream()
                            .map(binding -> bindings.asGm(binding)
                                    .viewAsOnlooker(view -> view.rules().description()))
                            .toList()))
                    .complete();
        }
    }
}
