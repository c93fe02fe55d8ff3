CREATE TABLE events (
    seq INTEGER PRIMARY KEY,  -- order of arrival on this machine
    id TEXT NOT NULL UNIQUE,
    key TEXT NOT NULL,
    face TEXT NOT NULL,
    kind TEXT NOT NULL,
    at INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    day INTEGER NOT NULL,
    grade INTEGER NOT NULL,
    detail TEXT  -- JSON
) STRICT;

CREATE INDEX events_by_key ON events (key);
