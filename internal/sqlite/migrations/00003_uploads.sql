-- +goose Up

-- The games that were imported through a hosted server, until a table is opened for them.
CREATE TABLE uploads (
    n    INTEGER PRIMARY KEY, -- rises with each
    game TEXT NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE
) STRICT;
