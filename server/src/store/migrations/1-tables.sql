CREATE TABLE games (
    number        INTEGER PRIMARY KEY, -- the order of arrival
    id            TEXT NOT NULL UNIQUE,
    created_at_ms INTEGER NOT NULL,
    live          INTEGER NOT NULL,    -- running, or owed a successor in an exhibition
    result        TEXT NOT NULL,
    variant       TEXT NOT NULL,
    start_fen     TEXT NOT NULL,
    moves         TEXT NOT NULL,       -- UCI, between spaces
    details       TEXT NOT NULL        -- JSON: see details.rs
) STRICT;
CREATE INDEX live_games ON games (number) WHERE live;
CREATE INDEX games_by_result ON games (result);

-- The words to find a game by. The row id is the game's number. Its result is here too, so that a
-- search for a common word and a rare result reads no game in vain.
CREATE VIRTUAL TABLE game_words USING fts5 (
    words, result,
    content = '', contentless_delete = 1, prefix = '1 2', tokenize = 'unicode61 remove_diacritics 2'
);

CREATE TABLE boards (
    id           TEXT PRIMARY KEY,
    simulated    INTEGER NOT NULL,
    journal_id   TEXT NOT NULL,
    acknowledged INTEGER NOT NULL,     -- the 64 bits of an unsigned number
    game         TEXT REFERENCES games (id)
) STRICT;

CREATE TABLE pairings (
    board        TEXT PRIMARY KEY,
    token_hash   BLOB NOT NULL UNIQUE, -- SHA-256
    paired_at_ms INTEGER NOT NULL
) STRICT;

-- One row: the certificate that boards pin, and its key, in DER.
CREATE TABLE identity (
    certificate BLOB NOT NULL,
    key         BLOB NOT NULL
) STRICT;

CREATE TABLE reviews (
    game     TEXT PRIMARY KEY REFERENCES games (id),
    verdicts TEXT NOT NULL             -- JSON: see review.rs
) STRICT;

CREATE TABLE logins (
    id            TEXT PRIMARY KEY,
    secret_hash   BLOB NOT NULL UNIQUE, -- SHA-256
    kind          TEXT NOT NULL,
    name          TEXT NOT NULL,
    role          TEXT NOT NULL,
    created_at_ms INTEGER NOT NULL,
    used_at_ms    INTEGER,
    expires_at_ms INTEGER
) STRICT;
