-- +goose Up

-- What is written once.
CREATE TABLE games (
    id     TEXT PRIMARY KEY,
    format INTEGER NOT NULL, -- match.Format of its JSON columns, here and below
    setup  TEXT NOT NULL
) STRICT;

-- What every answer rewrites.
CREATE TABLE heads (
    game       TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    name       TEXT NOT NULL,
    is_save    INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    updated_at INTEGER NOT NULL, -- Unix milliseconds
    summary    TEXT NOT NULL,
    head       TEXT NOT NULL
) STRICT;

-- The history, which only grows, except by undo.
CREATE TABLE answers (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    n    INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (game, n)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    n      INTEGER NOT NULL,
    year   INTEGER NOT NULL,
    season INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    seats  INTEGER NOT NULL, -- a bit for each seat that is told, or -1 for everyone
    data   TEXT NOT NULL,
    PRIMARY KEY (game, n)
) STRICT, WITHOUT ROWID;

CREATE TABLE seasons (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    n    INTEGER NOT NULL,
    data BLOB NOT NULL, -- gzipped
    PRIMARY KEY (game, n)
) STRICT;
