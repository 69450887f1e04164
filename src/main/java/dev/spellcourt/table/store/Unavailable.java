package dev.spellcourt.table.store;

import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.net.UnknownHostException;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** The database cannot be read or written just now. */
public final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    public Unavailable(Throwable cause) {
        this(reasonOf(ExceptionUtils.getRootCause(cause)), cause);
    }

    Unavailable(String reason) {
        this(reason, null);
    }

    private Unavailable(String reason, @Nullable Throwable cause) {
        super("The database cannot be used: " + reason, cause);
        this.reason = reason;
    }

    /** Does the work, and throws any failure of the database as this class. */
    static <T> T ifFails(Supplier<T> work) {
        try {
            return work.get();
        } catch (JdbiException | FlywayException | PoolInitializationException e) {
            throw new Unavailable(e);
        }
    }

    public String reason() {
        return reason;
    }

    /** The message of an unknown host is only its name. */
    private static String reasonOf(Throwable cause) {
        return (cause instanceof UnknownHostException ? "there is no host " : "") + cause.getMessage();
    }
}
