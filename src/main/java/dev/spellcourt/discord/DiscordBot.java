package dev.spellcourt.discord;

import dev.spellcourt.api.SlowJobLimiter;
import dev.spellcourt.table.access.Tables;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.SessionControllerAdapter;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The connection to Discord's gateway, which needs no public address. */
final class DiscordBot {
    private static final Logger LOG = Logger.getLogger(DiscordBot.class);
    /** System properties that name a stand-in for Discord. */
    private static final String API = "spellcourt.discord.api";

    private static final String GATEWAY = "spellcourt.discord.gateway";
    /** What another server has written, and what failed before, is looked for so often. */
    private static final Duration LOOK_EVERY = Duration.ofSeconds(3);

    private static final Duration RETRY_AFTER = Duration.ofSeconds(15);

    private final ScheduledExecutorService feeder =
            Executors.newSingleThreadScheduledExecutor(BasicThreadFactory.builder()
                    .namingPattern("discord-feed")
                    .daemon(true)
                    .build());
    private final AtomicBoolean due = new AtomicBoolean();
    private final String token;
    private final Tables tables;
    private final Bindings bindings;
    private final Interactions interactions;
    private volatile @Nullable ChannelFeed feed;

    DiscordBot(String token, Tables tables, SlowJobLimiter slowJobs, Executor workers) {
        this.token = token;
        this.tables = tables;
        bindings = new Bindings(tables, token);
        interactions = new Interactions(bindings, slowJobs, workers, this::wake);
    }

    /** Returns at once. Without a network it keeps trying, and the rest of the server goes on whatever happens. */
    void start() {
        feeder.execute(this::connect);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void connect() {
        try {
            JDA discord = JDABuilder.createLight(token, List.of())
                    .addEventListeners(interactions)
                    .setRestConfig(new RestConfig().setBaseUrl(System.getProperty(API, RestConfig.DEFAULT_BASE_URL)))
                    .setSessionController(new SessionControllerAdapter() {
                        @Override
                        public String getGateway() {
                            return System.getProperty(GATEWAY, super.getGateway());
                        }
                    })
                    .build()
                    .awaitReady();
            discord.updateCommands().addCommands(SlashCommands.everywhere()).queue();
            LOG.infof(
                    "Discord: connected as %s. To add it to a server, open %s",
                    discord.getSelfUser().getName(),
                    "https://discord.com/oauth2/authorize?scope=bot+applications.commands&permissions=%d&client_id=%s"
                            .formatted(
                                    Permission.getRaw(
                                            Permission.VIEW_CHANNEL,
                                            Permission.MESSAGE_SEND,
                                            Permission.MESSAGE_SEND_IN_THREADS),
                                    discord.getSelfUser().getApplicationId()));
            feed = new ChannelFeed(discord, bindings);
            tables.onChange(table -> wake());
            feeder.scheduleWithFixedDelay(this::wake, 0, LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InvalidTokenException | IllegalArgumentException e) {
            LOG.errorf(
                    "Discord does not take the token in %s. Copy it again from the page Bot of your application, and restart.",
                    DiscordStarter.VARIABLE);
        } catch (RuntimeException e) {
            LOG.warnf("Discord cannot be reached, and will be tried again: %s", e.getMessage());
            feeder.schedule(this::connect, RETRY_AFTER.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void wake() {
        ChannelFeed ready = feed;
        if (ready != null && due.compareAndSet(false, true)) {
            feeder.execute(() -> {
                due.set(false);
                ready.catchUp();
            });
        }
    }
}
