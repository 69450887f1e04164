package dev.spellcourt.discord;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.api.Problems;
import dev.spellcourt.api.SlowJobLimiter;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StillWaiting;
import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.TableView;
import dev.spellcourt.table.access.Views;
import dev.spellcourt.table.play.TableActions;
import dev.spellcourt.table.store.Batcher;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Answers commands, buttons and forms. Each is acknowledged before any work, and only whoever asked sees the answer. */
final class Interactions extends ListenerAdapter {
    private static final int MOST_PROMPTS = 5;
    private static final String NOT_WAITING =
            "That has been answered, or is not yours to answer. /waiting shows what is.";
    private final Bindings bindings;
    private final SlowJobLimiter slowJobs;
    private final Executor workers;
    private final Runnable bindingsChanged;

    Interactions(Bindings bindings, SlowJobLimiter slowJobs, Executor workers, Runnable bindingsChanged) {
        this.bindings = bindings;
        this.slowJobs = slowJobs;
        this.workers = workers;
        this.bindingsChanged = bindingsChanged;
    }

    private void reply(IReplyCallback event, Supplier<List<MessageCreateData>> work) {
        event.deferReply(true).queue();
        workers.execute(() -> {
            List<MessageCreateData> messages;
            try {
                messages = work.get();
            } catch (RuntimeException e) {
                messages = text(explain(e, !(event instanceof SlashCommandInteractionEvent)));
            }
            messages.forEach(message ->
                    event.getHook().sendMessage(message).setEphemeral(true).queue());
        });
    }

    /** In the words of the commands. */
    private static String explain(RuntimeException failure, boolean ofAnAnswer) {
        Throwable cause = ExceptionUtils.getRootCause(failure);
        if (cause instanceof Denied denied && denied.reason() == Denied.Reason.NO_KEY) {
            return "No key of yours opens this table. Use /join with the latest link from your GM, or /bind if that is you.";
        } else if (ofAnAnswer && cause instanceof Denied denied && denied.reason() == Denied.Reason.NOT_FOUND) {
            return NOT_WAITING;
        } else if (cause instanceof StillWaiting) {
            return Chat.inert(String.valueOf(cause.getMessage())) + " /waiting shows it.";
        }
        return Chat.inert(Problems.explain(failure)
                .replaceFirst("^input\\.", "")
                .replaceFirst("^actor\\b", SlashCommands.CHARACTER));
    }

    private static List<MessageCreateData> text(String text) {
        return List.of(Prompts.message(text, List.of()));
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        reply(event, () -> {
            String user = event.getUser().getId();
            String channel = requireNonNull(event.getChannelId());
            String link = event.getOption("link", "", OptionMapping::getAsString);
            if (event.getName().equals("bind")) {
                return text(bind(event, user, link));
            }
            Bindings.Binding binding = bindings.of(channel);
            TableAccess table = bindings.access(binding, user, event.getId());
            return switch (event.getName()) {
                case "unbind" -> {
                    bindings.unbind(binding, user);
                    bindingsChanged.run();
                    yield text("This channel follows no table now.");
                }
                case "join" ->
                    text("You play " + Chat.inert(bindings.join(binding, user, link))
                            + " here. Type / for what you can do.");
                case "sheet" -> text(table.view(view -> Replies.sheet(view.character(whose(event, view)))));
                case "waiting" -> prompts(table, channel);
                case SlashCommands.ODDS -> text(odds(binding, table, table.view(view -> TypedAction.of(event, view))));
                default -> {
                    TypedAction typed = table.view(view -> TypedAction.of(event, view));
                    yield play(
                            table,
                            channel,
                            actions -> actions.start(typed.action().id(), typed.command()));
                }
            };
        });
    }

    private String bind(SlashCommandInteractionEvent event, String user, String link) {
        Guild guild = event.getGuild();
        if (guild == null || guild.isDetached() || !event.getGuildChannel().canTalk()) {
            throw Denied.Reason.CONFLICT.because(
                    "The bot cannot post in this channel. Let it view the channel and send messages there.");
        }
        String name = bindings.bind(guild.getId(), event.getChannel().getId(), user, link);
        bindingsChanged.run();
        return "This channel follows " + Chat.inert(name)
                + ". Players use /join with their links. What is for you alone comes as a direct message, and under /waiting.";
    }

    private static String whose(CommandInteractionPayload event, TableView view) {
        String named = event.getOption(SlashCommands.CHARACTER, OptionMapping::getAsString);
        if (named == null && view.viewer().isGm()) {
            throw new BadInput(SlashCommands.CHARACTER, "is required of the GM");
        }
        return requireNonNullElse(named, view.viewer().id());
    }

    private String odds(Bindings.Binding binding, TableAccess table, TypedAction typed) {
        Supplier<Odds> odds = table.odds(
                context -> new TableActions(context).odds(typed.action().id(), typed.command()));
        return Replies.odds(
                typed.action().id(), slowJobs.run(SlowJobLimiter.Client.at(binding.table(), table, () -> false), odds));
    }

    private static List<MessageCreateData> play(
            TableAccess table, String channel, Function<TableActions, LogEntry.OfAction> work) {
        Views.ActionAnswer answer = Batcher.await(table.play(context -> work.apply(new TableActions(context))));
        List<Button> buttons = table.view(view -> view.table().waiting().stream()
                .filter(entry -> entry.id().equals(answer.entry()))
                .flatMap(entry -> Prompts.buttons(channel, entry, view).stream())
                .toList());
        return List.of(Prompts.message(answer.message(true), buttons));
    }

    private static List<MessageCreateData> prompts(TableAccess table, String channel) {
        List<MessageCreateData> prompts = table.view(view -> view.table().waiting().stream()
                .limit(MOST_PROMPTS)
                .map(entry -> Prompts.message(view.message(entry, true), Prompts.buttons(channel, entry, view)))
                .toList());
        return prompts.isEmpty() ? text("Nothing here waits for you.") : prompts;
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        Prompts.Press press = Prompts.Press.of(event.getComponentId());
        if (press.kind() == Prompts.Kind.TYPE) {
            event.replyModal(Prompts.form(press)).queue();
        } else {
            reply(event, () -> answer(event, press, ""));
        }
    }

    @Override
    public void onModalInteraction(ModalInteractionEvent event) {
        reply(
                event,
                () -> answer(
                        event,
                        Prompts.Press.of(event.getModalId()),
                        event.getValues().get(0).getAsString()));
    }

    private List<MessageCreateData> answer(IReplyCallback event, Prompts.Press press, String typed) {
        TableAccess table =
                bindings.access(bindings.of(press.channel()), event.getUser().getId(), event.getId());
        if (press.kind() == Prompts.Kind.OPEN) {
            return table.view(view -> {
                Views.Entry entry = view.entry(press.entry());
                boolean waits =
                        view.table().waiting().stream().anyMatch(one -> one.id().equals(entry.id()));
                return waits || entry.refused()
                        ? List.of(Prompts.message(
                                view.message(entry, true), Prompts.buttons(press.channel(), entry, view)))
                        : text(NOT_WAITING);
            });
        }
        Commands.Answers answers = table.view(view -> Prompts.answers(press, view, typed));
        return play(table, press.channel(), actions -> actions.resume(press.entry(), answers));
    }

    /** This cannot be deferred, and has no way to show an error. */
    @Override
    public void onCommandAutoCompleteInteraction(CommandAutoCompleteInteractionEvent event) {
        workers.execute(() -> {
            String option = event.getFocusedOption().getName();
            String typed = event.getFocusedOption().getValue().strip();
            List<String> names;
            try {
                names = bindings.access(
                                bindings.of(requireNonNull(event.getChannelId())),
                                event.getUser().getId(),
                                null)
                        .view(view -> (option.equals(SlashCommands.CHARACTER) || SlashCommands.TARGETS.contains(option)
                                        ? view.table().characters().stream().map(Views.Character::name)
                                        : TypedAction.of(event, view).suggestions(option, view))
                                .filter(name -> !name.isBlank()
                                        && name.length() <= OptionData.MAX_CHOICE_NAME_LENGTH
                                        && Strings.CI.contains(name, typed))
                                .distinct()
                                .limit(OptionData.MAX_CHOICES)
                                .toList());
            } catch (Denied | BadInput | Unknown notYetFit) {
                names = List.of();
            }
            event.replyChoiceStrings(names).queue();
        });
    }
}
