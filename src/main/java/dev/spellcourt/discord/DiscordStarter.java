package dev.spellcourt.discord;

import dev.spellcourt.api.SlowJobLimiter;
import dev.spellcourt.table.access.Tables;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.ExecutorService;
import org.apache.commons.lang3.StringUtils;

/** Starts the bot if there is a token. Without one, no class of JDA is loaded. */
@Singleton
public final class DiscordStarter {
    static final String VARIABLE = "SPELLCOURT_DISCORD_TOKEN";

    void start(@Observes StartupEvent event, Tables tables, SlowJobLimiter slowJobs, ExecutorService workers) {
        String token = StringUtils.stripToEmpty(System.getenv(VARIABLE));
        if (!token.isEmpty()) {
            new DiscordBot(token, tables, slowJobs, workers).start();
        }
    }
}
