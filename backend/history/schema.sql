-- Version 1. A change here needs a new version in schema.go, and a new fixture beside the old.

-- One row: how far the spool has been read, and what never arrived.
CREATE TABLE ledger (
  segment TEXT NOT NULL,
  offset INTEGER NOT NULL,
  dropped INTEGER NOT NULL,
  torn INTEGER NOT NULL
) STRICT;
INSERT INTO ledger VALUES ('', 0, 0, 0);

-- Each combination of the fields that filters ask about. There are few, however many
-- records there are, so any filter is a choice among them, and one index serves all filters.
CREATE TABLE facets (
  id INTEGER PRIMARY KEY,
  project TEXT NOT NULL,
  agent TEXT NOT NULL,
  kind TEXT NOT NULL,
  event TEXT NOT NULL,
  tool TEXT NOT NULL,
  command_key TEXT NOT NULL,
  outcome TEXT NOT NULL,
  command TEXT NOT NULL,
  UNIQUE (project, agent, kind, event, tool, command_key, outcome)
) STRICT;

-- What a list and the statistics need. Times are microseconds since 1970.
CREATE TABLE records (
  seq INTEGER PRIMARY KEY AUTOINCREMENT,
  facet INTEGER NOT NULL,
  time INTEGER NOT NULL,
  duration_ms REAL NOT NULL,
  killed_run TEXT, -- the id of a run whose end has not come
  session_id TEXT NOT NULL,
  tool_use_id TEXT NOT NULL,
  prompt_id TEXT NOT NULL,
  exit_code INTEGER NOT NULL,
  signal TEXT NOT NULL,
  masked INTEGER NOT NULL,
  cut INTEGER NOT NULL,
  omitted INTEGER NOT NULL,
  output_cut INTEGER NOT NULL,
  summary TEXT NOT NULL,
  answer TEXT NOT NULL
) STRICT;
CREATE INDEX records_by_facet ON records (facet, seq);
CREATE INDEX records_by_time ON records (time);
CREATE INDEX killed_runs ON records (killed_run) WHERE killed_run IS NOT NULL;

CREATE TABLE bodies (
  seq INTEGER PRIMARY KEY,
  payload TEXT NOT NULL,
  stdout TEXT NOT NULL,
  stderr TEXT NOT NULL
) STRICT;

-- The search index; its rowid is the seq. Go splits the text into words (words.go).
CREATE VIRTUAL TABLE search USING fts5 (
  words, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '_'"
);
CREATE VIRTUAL TABLE vocabulary USING fts5vocab (search, instance);

CREATE TRIGGER forget AFTER DELETE ON records BEGIN
  DELETE FROM bodies WHERE seq = old.seq;
  DELETE FROM search WHERE rowid = old.seq;
END;

-- Traced runs that have begun and not ended, as they were spooled.
CREATE TABLE starts (
  id TEXT PRIMARY KEY,
  pid INTEGER NOT NULL,
  time INTEGER NOT NULL,
  project TEXT NOT NULL,
  record BLOB NOT NULL
) STRICT;
