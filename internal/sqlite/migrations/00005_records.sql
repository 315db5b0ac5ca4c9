-- +goose Up

-- What the folder's owner has achieved. A record names no row of games, and so outlives its game.
CREATE TABLE records (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON, with its own format
) STRICT, WITHOUT ROWID;
