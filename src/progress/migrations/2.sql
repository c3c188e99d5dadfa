CREATE TABLE games (
    profile INTEGER NOT NULL,
    id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (profile, id)
) STRICT, WITHOUT ROWID;
