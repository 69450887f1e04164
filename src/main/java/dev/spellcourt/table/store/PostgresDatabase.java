package dev.spellcourt.table.store;

import com.zaxxer.hikari.HikariConfig;
import org.jdbi.v3.core.Handle;

/** A schema of a PostgreSQL database. Each connection of a server holds a shared advisory lock on it. */
record PostgresDatabase(PostgresUrl url) implements Location {
    private static final String LOCK =
            "hashtext('spellcourt'), hashtext(coalesce(current_schema(), current_setting('search_path')))";

    @Override
    public HikariConfig poolFor(Purpose purpose) {
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl(url.jdbcUrl());
        pool.setDriverClassName("org.postgresql.Driver");
        pool.setDataSourceProperties(url.properties());
        pool.setReadOnly(purpose == Purpose.READ);
        // Flyway migrates on one connection while it holds its own lock on another.
        pool.setMaximumPoolSize(2);
        if (purpose == Purpose.SERVE) {
            pool.setConnectionInitSql("SELECT pg_advisory_lock_shared(" + LOCK + ")");
        }
        return pool;
    }

    @Override
    public boolean hasTable(Handle handle, String name) {
        return handle.select("SELECT to_regclass(?) IS NOT NULL", name)
                .mapTo(boolean.class)
                .one();
    }

    @Override
    public boolean lockOutServers(Handle handle) {
        return handle.select("SELECT pg_try_advisory_lock(" + LOCK + ")")
                .mapTo(boolean.class)
                .one();
    }

    @Override
    public String adviceIfOccupied() {
        return "Name an empty database in the URL, or add the parameter currentSchema=spellcourt to have a new schema made";
    }
}
