-- +goose Up

-- A revision names a prompt. A version counts every change, so that a plan makes no answer stale.
ALTER TABLE heads ADD COLUMN version INTEGER NOT NULL DEFAULT 1;

-- The lobby, seats and clock of an online game. The game, once begun, has the same id.
CREATE TABLE tables (
    id    TEXT PRIMARY KEY,
    due   INTEGER NOT NULL, -- when its clock runs out, in Unix milliseconds, or 0
    state TEXT NOT NULL
) STRICT;

CREATE TABLE messages (
    game      TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    n         INTEGER NOT NULL,
    at        INTEGER NOT NULL, -- Unix milliseconds
    name      TEXT NOT NULL,
    sender    INTEGER NOT NULL, -- a seat, or -1
    recipient INTEGER NOT NULL, -- a seat, or -1 for everyone
    text      TEXT NOT NULL,
    PRIMARY KEY (game, n)
) STRICT, WITHOUT ROWID;
