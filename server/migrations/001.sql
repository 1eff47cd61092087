CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE courses (
    number INTEGER PRIMARY KEY AUTOINCREMENT,  -- orders the list, and marks a place in it
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,  -- JSON
    language TEXT NOT NULL,
    created_at TEXT NOT NULL,
    board_code TEXT NOT NULL UNIQUE,
    closed INTEGER NOT NULL DEFAULT 0,
    joining INTEGER NOT NULL DEFAULT 0,
    revealed INTEGER NOT NULL DEFAULT 0,
    printed_address TEXT,
    previous_id TEXT REFERENCES courses (id) ON DELETE SET NULL  -- the class that had this kit before
);

CREATE TABLE tables (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    course_id TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
CREATE INDEX tables_by_course ON tables (course_id, number);

CREATE TABLE events (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at TEXT,  -- NULL for a game typed up from paper
    event TEXT NOT NULL,  -- JSON
    key TEXT,  -- the idempotency key, on the last event of the request that carried it
    request TEXT,  -- what that request asked for, to tell a resend from a conflict
    PRIMARY KEY (table_id, seq)
) WITHOUT ROWID;
CREATE UNIQUE INDEX events_by_key ON events (table_id, key) WHERE key IS NOT NULL;

-- Files whose problems the trainer is still correcting.
CREATE TABLE uploads (
    id TEXT PRIMARY KEY,
    at TEXT NOT NULL,
    filename TEXT NOT NULL,
    data BLOB NOT NULL
);
