package dev.spellcourt.table.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.spellcourt.schema.BadInput;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** Connections to one database. It is opened and migrated when first needed, and again tried if that fails. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 8;

    private final HikariConfig pool = new HikariConfig();
    private @Nullable HikariDataSource source;
    private volatile @Nullable Jdbi jdbi;

    private Database(String url, String driver, Properties properties) {
        pool.setJdbcUrl(url);
        pool.setDriverClassName(driver);
        pool.setDataSourceProperties(properties);
        pool.setMaximumPoolSize(CONNECTIONS);
        pool.setMinimumIdle(1);
        pool.setConnectionTimeout(3_000);
        pool.setValidationTimeout(1_000);
    }

    public static Database sqlite(Path file) {
        SQLiteConfig settings = new SQLiteConfig();
        settings.setJournalMode(SQLiteConfig.JournalMode.WAL);
        settings.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        settings.setBusyTimeout(10_000);
        settings.setGetGeneratedKeys(false);
        return new Database("jdbc:sqlite:" + file.toAbsolutePath().toUri(), "org.sqlite.JDBC", settings.toProperties());
    }

    /** Takes a JDBC URL, or the {@code postgresql://user:password@host/name} that hosts hand out. */
    public static Database postgres(String url) {
        Matcher parts = Pattern.compile("(?:jdbc:)?postgres(?:ql)?://(?:([^:@/]*)(?::([^@/]*))?@)?(.+)")
                .matcher(url);
        if (!parts.matches()) {
            throw new BadInput("--database", "must be a URL such as postgresql://user:password@host:5432/name");
        }
        Properties properties = new Properties();
        properties.setProperty("socketTimeout", "30");
        properties.setProperty("connectTimeout", "3");
        for (int group = 1; group <= 2; group++) {
            if (parts.group(group) != null) {
                properties.setProperty(
                        group == 1 ? "user" : "password",
                        URLDecoder.decode(parts.group(group).replace("+", "%2B"), UTF_8));
            }
        }
        return new Database("jdbc:postgresql://" + parts.group(3), "org.postgresql.Driver", properties);
    }

    /** @throws Unavailable if the database fails */
    <T> T query(Function<Handle, T> work) {
        try {
            Jdbi open = jdbi;
            return (open != null ? open : open()).withHandle(work::apply);
        } catch (JdbiException | FlywayException e) {
            throw new Unavailable(e);
        }
    }

    <T> T transaction(Function<Handle, T> work) {
        return query(handle -> handle.inTransaction(work::apply));
    }

    /** @throws Unavailable unless the database answers */
    public void ping() {
        query(handle -> handle.createQuery("SELECT count(*) FROM edition")
                .mapTo(long.class)
                .one());
    }

    private synchronized Jdbi open() {
        Jdbi open = jdbi;
        if (open == null) {
            if (source == null) {
                pool.setInitializationFailTimeout(-1);
                source = new HikariDataSource(pool);
            }
            // With no patterns to ignore, a database that a later version has migrated is refused.
            Flyway.configure(Database.class.getClassLoader())
                    .dataSource(source)
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
            open = Jdbi.create(source);
            jdbi = open;
        }
        return open;
    }

    @Override
    public synchronized void close() {
        if (source != null) {
            source.close();
        }
    }
}
