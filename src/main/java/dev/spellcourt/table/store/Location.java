package dev.spellcourt.table.store;

import com.zaxxer.hikari.HikariConfig;
import org.jdbi.v3.core.Handle;

/** Where a database is, and all that differs between SQLite and PostgreSQL. */
interface Location {
    enum Purpose {
        SERVE,
        /** Changes nothing, and works beside a running server. */
        READ,
        RESTORE
    }

    HikariConfig poolFor(Purpose purpose);

    boolean hasTable(Handle handle, String name);

    /** False if a server is connected. Otherwise none can connect until the handle's pool is closed. */
    boolean lockOutServers(Handle handle);

    /** What a user can do about a database that holds another program's tables. */
    String adviceIfOccupied();
}
