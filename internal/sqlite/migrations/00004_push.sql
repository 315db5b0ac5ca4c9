-- +goose Up

-- The server's private VAPID key, in base64url. The subscriptions that are bound to it are in the seats of tables.state.
CREATE TABLE push_key (
    id  INTEGER PRIMARY KEY CHECK (id = 1),
    key TEXT NOT NULL
) STRICT;
