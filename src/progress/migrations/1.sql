CREATE TABLE profiles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    chosen INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE settings (
    profile INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (profile, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE attempts (
    profile INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    step TEXT NOT NULL,
    outcome TEXT NOT NULL,
    answer TEXT NOT NULL,
    reason TEXT,
    cards TEXT NOT NULL,
    PRIMARY KEY (profile, sequence, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE steps (
    profile INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    step TEXT NOT NULL,
    solved INTEGER NOT NULL,
    clean INTEGER NOT NULL,
    seen INTEGER NOT NULL,
    skipped INTEGER NOT NULL,
    stumbled INTEGER,
    PRIMARY KEY (profile, lesson, step)
) STRICT, WITHOUT ROWID;

CREATE TABLE cards (
    profile INTEGER NOT NULL,
    id TEXT NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    reviewed INTEGER NOT NULL,
    due INTEGER NOT NULL,
    owed INTEGER NOT NULL,
    reviews INTEGER NOT NULL,
    lapses INTEGER NOT NULL,
    PRIMARY KEY (profile, id)
) STRICT, WITHOUT ROWID;
