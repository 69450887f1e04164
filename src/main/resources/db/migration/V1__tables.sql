-- One copy for SQLite and PostgreSQL. Bodies are JSON text.

-- The revision rises with every commit, and a commit holds only if it has not risen meanwhile.
CREATE TABLE game_table (
    id        TEXT PRIMARY KEY,
    system_id TEXT NOT NULL,
    revision  BIGINT NOT NULL,
    header    TEXT NOT NULL
);

-- All that can change at a table: characters, the world, keys, waiting rulings.
CREATE TABLE document (
    table_id TEXT NOT NULL,
    kind     TEXT NOT NULL,
    id       TEXT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, id)
);

-- Rows are only ever added. The audience is "all", "gm" or a character's id.
CREATE TABLE log_entry (
    table_id TEXT NOT NULL,
    position BIGINT NOT NULL,
    audience TEXT NOT NULL,
    undoes   BIGINT,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, position)
);
CREATE INDEX log_entry_undoes ON log_entry (table_id, undoes) WHERE undoes IS NOT NULL;

-- A system's files, or house rules over such a set, by their rules version.
CREATE TABLE rule_set (
    version TEXT PRIMARY KEY,
    body    TEXT NOT NULL
);

-- The versions that a system has had. Tables follow the last.
CREATE TABLE edition (
    system_id TEXT NOT NULL,
    number    BIGINT NOT NULL,
    version   TEXT NOT NULL,
    saved_at  TEXT NOT NULL,
    PRIMARY KEY (system_id, number)
);
