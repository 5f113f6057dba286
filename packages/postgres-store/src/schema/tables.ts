export const TERMS_INDEX: string =
  "CREATE INDEX IF NOT EXISTS entries_terms_idx ON laneway.entries USING gin (terms) WITH (gin_pending_list_limit = 512)";

/** Times in `double precision` are milliseconds on a node's clock. Only leases go by the database's. */
export const TABLES: string = `
CREATE SEQUENCE laneway.ticks;

CREATE TABLE laneway.nodes (
  id uuid PRIMARY KEY, info text NOT NULL, expires_at timestamptz NOT NULL
) WITH (fillfactor = 50);

CREATE TABLE laneway.leases (
  name text PRIMARY KEY, node uuid NOT NULL REFERENCES laneway.nodes ON DELETE CASCADE, epoch bigint NOT NULL);
CREATE INDEX ON laneway.leases (node);

CREATE TABLE laneway.calls (
  id uuid PRIMARY KEY, caller uuid NOT NULL REFERENCES laneway.nodes ON DELETE CASCADE, callee uuid NOT NULL,
  request text NOT NULL, taken boolean NOT NULL DEFAULT false, reply text);
CREATE INDEX ON laneway.calls (callee);

-- The writes that were committed lately, so that one repeated after a cut connection is known.
CREATE TABLE laneway.writes (id uuid PRIMARY KEY, at timestamptz NOT NULL DEFAULT now());

CREATE TABLE laneway.transcripts (
  id uuid PRIMARY KEY,
  agent_id text NOT NULL,
  key text NOT NULL,
  session_id text NOT NULL,
  state text NOT NULL CHECK (state IN ('staged', 'current', 'reset', 'deleted')),
  -- Its name as a file, without an archive's suffix.
  name text NOT NULL,
  -- Whether its own lines say whose it is.
  owned boolean NOT NULL,
  size bigint NOT NULL,
  tail text NOT NULL,
  archived_at double precision,
  created_at timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 80);
CREATE INDEX ON laneway.transcripts (key);
CREATE INDEX ON laneway.transcripts (created_at) WHERE state = 'staged';

-- A transcript's JSONL, byte for byte, in the pieces in which it was appended.
CREATE TABLE laneway.chunks (
  transcript uuid REFERENCES laneway.transcripts ON DELETE CASCADE, start bigint, bytes bytea NOT NULL,
  PRIMARY KEY (transcript, start));

-- Where the entries that history shows are, and their search terms.
CREATE TABLE laneway.entries (
  transcript uuid REFERENCES laneway.transcripts ON DELETE CASCADE, start bigint, stop bigint NOT NULL,
  seq bigint NOT NULL, at double precision NOT NULL, terms text[] COLLATE "C", PRIMARY KEY (transcript, start));
CREATE INDEX ON laneway.entries (transcript, seq);
CREATE INDEX ON laneway.entries (at, transcript, start) WHERE terms IS NOT NULL;
${TERMS_INDEX};

CREATE TABLE laneway.sessions (
  agent_id text,
  key text,
  session_id text NOT NULL,
  label text,
  updated_at double precision NOT NULL,
  owes_flush boolean NOT NULL,
  doc text NOT NULL,
  transcript uuid NOT NULL,
  -- These move with each change to the row, and with each accepted message.
  version bigint NOT NULL DEFAULT nextval('laneway.ticks'),
  arrival bigint NOT NULL DEFAULT 0,
  PRIMARY KEY (agent_id, key));
CREATE INDEX ON laneway.sessions (session_id);
CREATE INDEX ON laneway.sessions (label) WHERE label IS NOT NULL;
CREATE INDEX ON laneway.sessions (updated_at, version);
CREATE INDEX ON laneway.sessions (agent_id, updated_at, version);
CREATE INDEX ON laneway.sessions (key) WHERE owes_flush;

-- In shards, so that new sessions do not queue for one row.
CREATE TABLE laneway.session_counts (agent_id text, shard int, count bigint NOT NULL, PRIMARY KEY (agent_id, shard));

CREATE TABLE laneway.inbox (
  position bigint PRIMARY KEY, run_id text NOT NULL UNIQUE, key text NOT NULL, bytes int NOT NULL, item text NOT NULL,
  progress text, stored_at timestamptz NOT NULL DEFAULT now());
CREATE INDEX ON laneway.inbox (key, position);

-- The inbox's size, for each session and in shards for all, so that checking a limit reads no messages.
CREATE TABLE laneway.backlogs (key text PRIMARY KEY, messages bigint NOT NULL, bytes bigint NOT NULL);
CREATE TABLE laneway.backlog_bytes (shard int PRIMARY KEY, bytes bigint NOT NULL) WITH (fillfactor = 20);

-- Every run id in use. The receipt is null while the message is in the inbox.
CREATE TABLE laneway.receipts (
  run_id text PRIMARY KEY, digest text NOT NULL, attempt uuid, ended_at double precision, receipt text);
CREATE INDEX ON laneway.receipts (ended_at) WHERE ended_at IS NOT NULL;

CREATE TABLE laneway.outbox (
  position bigint PRIMARY KEY DEFAULT nextval('laneway.ticks'), id text NOT NULL UNIQUE, route text NOT NULL,
  key text NOT NULL, doc text NOT NULL, failed_at double precision);
CREATE INDEX ON laneway.outbox (route, position) WHERE failed_at IS NULL;
CREATE INDEX ON laneway.outbox (failed_at) WHERE failed_at IS NOT NULL;

CREATE TABLE laneway.notes (
  agent_id text, folder text, date text, bytes bytea NOT NULL, PRIMARY KEY (agent_id, folder, date));

CREATE TABLE laneway.jobs (id text PRIMARY KEY, position bigint NOT NULL DEFAULT nextval('laneway.ticks'), doc text NOT NULL);

CREATE TABLE laneway.runs (
  job text REFERENCES laneway.jobs ON DELETE CASCADE, position bigint DEFAULT nextval('laneway.ticks'),
  run_id text NOT NULL, doc text NOT NULL, PRIMARY KEY (job, position));

CREATE TABLE laneway.marks (name text PRIMARY KEY, value text NOT NULL);
`;
