--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: laneway; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA laneway;


--
-- Name: accept(text, text, text, text, uuid, text, bigint, bigint, bigint); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.accept(_agent text, _key text, _run_id text, _digest text, _attempt uuid, _item text, _most_messages bigint, _most_bytes bigint, _most_in_all bigint) RETURNS json
    LANGUAGE plpgsql
    AS $$
DECLARE
  _bytes int := octet_length(_item);
  _full text;
  _position bigint;
  _previous bigint;
BEGIN
  PERFORM pg_advisory_xact_lock(1818324581, hashtext(_key));
  INSERT INTO laneway.receipts (run_id, digest, attempt) VALUES (_run_id, _digest, _attempt) ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN RETURN json_build_object('earlier', laneway.receipt(_run_id)); END IF;
  IF _most_messages IS NOT NULL THEN
    SELECT CASE
      WHEN coalesce(sum(messages), 0) >= _most_messages THEN 'messages'
      WHEN coalesce(sum(bytes), 0) + _bytes > _most_bytes THEN 'bytes'
      WHEN (SELECT coalesce(sum(bytes), 0) FROM laneway.backlog_bytes) + _bytes > _most_in_all THEN 'totalBytes' END
    INTO _full FROM laneway.backlogs WHERE key = _key;
    IF _full IS NOT NULL THEN
      DELETE FROM laneway.receipts WHERE run_id = _run_id;
      RETURN json_build_object('full', _full);
    END IF;
  END IF;
  _position := nextval('laneway.ticks');
  INSERT INTO laneway.inbox (position, run_id, key, bytes, item) VALUES (_position, _run_id, _key, _bytes, _item);
  SELECT arrival INTO _previous FROM laneway.sessions WHERE agent_id = _agent AND key = _key;
  UPDATE laneway.sessions SET arrival = _position WHERE agent_id = _agent AND key = _key;
  RETURN json_build_object('position', _position, 'previous', _previous);
END $$;


--
-- Name: acquire(text, uuid, text, text[]); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.acquire(_name text, _node uuid, _agent text, _keys text[]) RETURNS json
    LANGUAGE plpgsql
    AS $$
DECLARE
  _epoch bigint;
BEGIN
  SET LOCAL synchronous_commit = off;
  INSERT INTO laneway.leases AS l SELECT _name, id, nextval('laneway.ticks') FROM laneway.nodes WHERE id = _node
  ON CONFLICT (name) DO UPDATE SET epoch = excluded.epoch WHERE l.node = _node RETURNING epoch INTO _epoch;
  IF NOT FOUND THEN
    RETURN json_build_object('holder', (SELECT node FROM laneway.leases WHERE name = _name));
  END IF;
  RETURN json_build_object('epoch', _epoch, 'state', CASE WHEN _agent IS NOT NULL THEN laneway.state(_agent, _keys, 0) END);
END $$;


--
-- Name: beat(uuid, integer, boolean, uuid[]); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.beat(_node uuid, _lease_ms integer, _may_evict boolean, _settled uuid[]) RETURNS json
    LANGUAGE plpgsql
    AS $$
BEGIN
  SET LOCAL synchronous_commit = off;
  UPDATE laneway.nodes SET expires_at = now() + _lease_ms * interval '1 ms' WHERE id = _node;
  IF NOT FOUND THEN RETURN NULL; END IF;
  DELETE FROM laneway.nodes
  WHERE id IN (SELECT id FROM laneway.nodes WHERE _may_evict AND expires_at < now() FOR UPDATE SKIP LOCKED);
  DELETE FROM laneway.writes WHERE id = ANY (_settled);
  RETURN json_build_object(
    'nodes', (SELECT json_agg(json_build_object('id', id, 'info', info)) FROM laneway.nodes),
    'held', (SELECT coalesce(json_agg(json_build_object('key', name, 'version', version, 'arrival', arrival)), '[]')
      FROM laneway.leases LEFT JOIN laneway.sessions ON agent_id = split_part(name, ':', 2) AND key = name
      WHERE node = _node),
    'chief', (SELECT node FROM laneway.leases WHERE name = 'chief'),
    'called', EXISTS (SELECT FROM laneway.calls WHERE callee = _node AND reply IS NULL),
    'unheld', EXISTS (SELECT FROM laneway.backlogs WHERE NOT EXISTS (SELECT FROM laneway.leases WHERE name = key)));
END $$;


--
-- Name: bytes(uuid, bigint, bigint); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.bytes(_transcript uuid, _start bigint, _stop bigint) RETURNS bytea
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
  _first bigint := (SELECT max(start) FROM laneway.chunks WHERE transcript = _transcript AND start <= _start);
BEGIN
  RETURN (
    SELECT coalesce(string_agg(
      substring(bytes FROM greatest(_start - start, 0)::int + 1 FOR (_stop - greatest(_start, start))::int), ''
      ORDER BY start), '')
    FROM laneway.chunks WHERE transcript = _transcript AND start >= _first AND start < _stop);
END $$;


--
-- Name: count_messages(); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.count_messages() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
  _sign int := CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
  INSERT INTO laneway.backlogs AS b SELECT key, _sign * count(*), _sign * sum(bytes) FROM changed GROUP BY key
  ON CONFLICT (key) DO UPDATE SET messages = b.messages + excluded.messages, bytes = b.bytes + excluded.bytes;
  IF NOT FOUND THEN RETURN NULL; END IF;
  IF _sign < 0 THEN DELETE FROM laneway.backlogs WHERE key = ANY (ARRAY(SELECT key FROM changed)) AND messages = 0; END IF;
  INSERT INTO laneway.backlog_bytes AS b SELECT pg_backend_pid() % 64, _sign * sum(bytes) FROM changed
  ON CONFLICT (shard) DO UPDATE SET bytes = b.bytes + excluded.bytes;
  RETURN NULL;
END $$;


--
-- Name: count_session(); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.count_session() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO laneway.session_counts AS c
  VALUES (coalesce(NEW.agent_id, OLD.agent_id), pg_backend_pid() % 16, CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END)
  ON CONFLICT (agent_id, shard) DO UPDATE SET count = c.count + excluded.count;
  RETURN NULL;
END $$;


--
-- Name: receipt(text); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.receipt(_run_id text) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (SELECT to_json(r) FROM (
    SELECT digest, attempt, receipt, item, progress
    FROM laneway.receipts LEFT JOIN laneway.inbox USING (run_id) WHERE run_id = _run_id) r);
END $$;


--
-- Name: release(text, uuid, bigint); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.release(_name text, _node uuid, _epoch bigint) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
  SET LOCAL synchronous_commit = off;
  DELETE FROM laneway.leases WHERE name = _name AND node = _node AND epoch = coalesce(_epoch, epoch);
  RETURN EXISTS (SELECT FROM laneway.inbox WHERE key = _name);
END $$;


--
-- Name: state(text, text[], bigint); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.state(_agent text, _keys text[], _after bigint) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN json_build_object(
    'rows', (SELECT coalesce(json_agg(r), '[]') FROM (
      SELECT s.key, doc, version, arrival, t.id, t.tail, t.owned
      FROM laneway.sessions s JOIN laneway.transcripts t ON t.id = s.transcript
      WHERE s.agent_id = _agent AND s.key = ANY (_keys)) r),
    'inbox', (SELECT coalesce(json_agg(
        json_build_object('position', position, 'item', item, 'progress', progress) ORDER BY position), '[]')
      FROM laneway.inbox WHERE key = _keys[1] AND position > _after));
END $$;


--
-- Name: write(jsonb); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.write(w jsonb) RETURNS json
    LANGUAGE plpgsql
    AS $$
DECLARE
  _agent text := w->>'agentId';
  _key text := w->>'key';
  _stored_key text := w->>'storedKey';
  _row jsonb := w->'row';
  _part jsonb;
  _session laneway.sessions;
BEGIN
  PERFORM pg_advisory_xact_lock(1818324581, hashtext(_key));
  IF EXISTS (SELECT FROM laneway.writes WHERE id = (w->>'id')::uuid) THEN RETURN '{"status": "repeated"}'; END IF;
  -- The fence. The lock makes a takeover wait until this transaction has ended.
  IF w ? 'epoch' THEN
    PERFORM FROM laneway.leases WHERE name = _key AND node = (w->>'node')::uuid AND epoch = (w->>'epoch')::bigint FOR SHARE;
    IF NOT FOUND THEN RETURN '{"status": "fenced"}'; END IF;
  END IF;
  SELECT * INTO _session FROM laneway.sessions WHERE agent_id = _agent AND key = _stored_key FOR UPDATE;
  IF _session.version IS DISTINCT FROM (w->>'version')::bigint
    OR (_stored_key <> _key AND EXISTS (SELECT FROM laneway.sessions WHERE agent_id = _agent AND key = _key))
  THEN RETURN '{"status": "outdated"}'; END IF;
  IF _row->>'label' IS NOT NULL AND _row->>'label' IS DISTINCT FROM _session.label THEN
    PERFORM pg_advisory_xact_lock(1818324582, hashtext(_row->>'label'));
    IF EXISTS (SELECT FROM laneway.sessions WHERE label = _row->>'label') THEN RETURN '{"status": "labelInUse"}'; END IF;
  END IF;
  INSERT INTO laneway.writes (id) VALUES ((w->>'id')::uuid);

  FOR _part IN SELECT jsonb_array_elements(w->'transcripts') LOOP
    INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at)
    VALUES ((_part->>'id')::uuid, _agent, _key, _part->>'sessionId', _part->>'state', _part->>'name',
      (_part->>'owned')::boolean, (_part->>'size')::bigint, _part->>'tail',
      -- The time is all that orders a key's archives, so no two get the same.
      CASE WHEN _part ? 'archivedAt' THEN greatest(
        (_part->>'archivedAt')::float8, (SELECT max(archived_at) + 1 FROM laneway.transcripts WHERE key = _key)) END)
    ON CONFLICT (id) DO UPDATE SET (key, session_id, state, owned, size, tail, archived_at) = (excluded.key,
      excluded.session_id, excluded.state, excluded.owned, excluded.size, excluded.tail, excluded.archived_at);
    CONTINUE WHEN _part->>'text' = '';
    INSERT INTO laneway.chunks VALUES ((_part->>'id')::uuid, (_part->>'start')::bigint, convert_to(_part->>'text', 'UTF8'));
    INSERT INTO laneway.entries SELECT (_part->>'id')::uuid, start, stop, seq, at, string_to_array(terms, ' ')
    FROM jsonb_to_recordset(_part->'entries') AS e (start bigint, stop bigint, seq bigint, at float8, terms text);
  END LOOP;

  FOR _part IN SELECT jsonb_array_elements(w->'advance') LOOP
    UPDATE laneway.inbox SET progress = _part->>'progress' WHERE run_id = _part->>'runId';
  END LOOP;
  IF w->'settle' <> '[]' THEN
    DELETE FROM laneway.inbox WHERE run_id = ANY (ARRAY(SELECT jsonb_array_elements(w->'settle')->>'runId'));
  END IF;
  FOR _part IN SELECT jsonb_array_elements(w->'settle') LOOP
    UPDATE laneway.receipts SET receipt = _part->>'receipt', ended_at = (_part->>'endedAt')::float8
    WHERE run_id = _part->>'runId';
  END LOOP;
  FOR _part IN SELECT jsonb_array_elements(w->'deliver') LOOP
    INSERT INTO laneway.outbox (id, route, key, doc) VALUES (_part->>'id', _part->>'route', _key, _part->>'doc')
    ON CONFLICT (id) DO NOTHING;
  END LOOP;

  IF _row IS NULL THEN
    DELETE FROM laneway.sessions WHERE agent_id = _agent AND key = _stored_key;
  ELSIF _session.version IS NULL THEN
    INSERT INTO laneway.sessions (agent_id, key, session_id, label, updated_at, owes_flush, doc, transcript, arrival)
    VALUES (_agent, _key, _row->>'sessionId', _row->>'label', (_row->>'updatedAt')::float8, (_row->>'owesFlush')::boolean,
      _row->>'doc', (_row->>'transcript')::uuid, (SELECT coalesce(max(position), 0) FROM laneway.inbox WHERE key = _key))
    RETURNING * INTO _session;
  ELSE
    UPDATE laneway.sessions SET (key, session_id, label, updated_at, owes_flush, doc, transcript, version) =
      (_key, _row->>'sessionId', _row->>'label', (_row->>'updatedAt')::float8, (_row->>'owesFlush')::boolean,
      _row->>'doc', (_row->>'transcript')::uuid, nextval('laneway.ticks'))
    WHERE agent_id = _agent AND key = _stored_key RETURNING * INTO _session;
  END IF;
  RETURN json_build_object('status', 'done', 'version', _session.version, 'arrival', _session.arrival);
END $$;


--
-- Name: write_job(uuid, text, text, text, text, text, integer); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.write_job(_write uuid, _id text, _old text, _new text, _run_id text, _run text, _kept integer) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(1818324584, hashtext(_id));
  IF EXISTS (SELECT FROM laneway.writes WHERE id = _write) THEN RETURN true; END IF;
  IF (SELECT doc FROM laneway.jobs WHERE id = _id) IS DISTINCT FROM _old THEN RETURN false; END IF;
  INSERT INTO laneway.writes (id) VALUES (_write);
  IF _new IS NULL THEN
    DELETE FROM laneway.jobs WHERE id = _id;
    RETURN true;
  END IF;
  INSERT INTO laneway.jobs (id, doc) VALUES (_id, _new) ON CONFLICT (id) DO UPDATE SET doc = _new;
  IF _run IS NOT NULL
    AND _run_id IS DISTINCT FROM (SELECT run_id FROM laneway.runs WHERE job = _id ORDER BY position DESC LIMIT 1)
  THEN
    INSERT INTO laneway.runs (job, run_id, doc) VALUES (_id, _run_id, _run);
    DELETE FROM laneway.runs WHERE job = _id
      AND position <= (SELECT position FROM laneway.runs WHERE job = _id ORDER BY position DESC OFFSET _kept LIMIT 1);
  END IF;
  RETURN true;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: backlog_bytes; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.backlog_bytes (
    shard integer NOT NULL,
    bytes bigint NOT NULL
)
WITH (fillfactor='20');


--
-- Name: backlogs; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.backlogs (
    key text NOT NULL,
    messages bigint NOT NULL,
    bytes bigint NOT NULL
);


--
-- Name: calls; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.calls (
    id uuid NOT NULL,
    caller uuid NOT NULL,
    callee uuid NOT NULL,
    request text NOT NULL,
    taken boolean DEFAULT false NOT NULL,
    reply text
);


--
-- Name: chunks; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.chunks (
    transcript uuid NOT NULL,
    start bigint NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: entries; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.entries (
    transcript uuid NOT NULL,
    start bigint NOT NULL,
    stop bigint NOT NULL,
    seq bigint NOT NULL,
    at double precision NOT NULL,
    terms text[] COLLATE pg_catalog."C"
);


--
-- Name: inbox; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.inbox (
    "position" bigint NOT NULL,
    run_id text NOT NULL,
    key text NOT NULL,
    bytes integer NOT NULL,
    item text NOT NULL,
    progress text,
    stored_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: ticks; Type: SEQUENCE; Schema: laneway; Owner: -
--

CREATE SEQUENCE laneway.ticks
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: jobs; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.jobs (
    id text NOT NULL,
    "position" bigint DEFAULT nextval('laneway.ticks'::regclass) NOT NULL,
    doc text NOT NULL
);


--
-- Name: leases; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.leases (
    name text NOT NULL,
    node uuid NOT NULL,
    epoch bigint NOT NULL
);


--
-- Name: marks; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.marks (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: migrations; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.migrations (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: nodes; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.nodes (
    id uuid NOT NULL,
    info text NOT NULL,
    expires_at timestamp with time zone NOT NULL
)
WITH (fillfactor='50');


--
-- Name: notes; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.notes (
    agent_id text NOT NULL,
    folder text NOT NULL,
    date text NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: outbox; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.outbox (
    "position" bigint DEFAULT nextval('laneway.ticks'::regclass) NOT NULL,
    id text NOT NULL,
    route text NOT NULL,
    key text NOT NULL,
    doc text NOT NULL,
    failed_at double precision
);


--
-- Name: receipts; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.receipts (
    run_id text NOT NULL,
    digest text NOT NULL,
    attempt uuid,
    ended_at double precision,
    receipt text
);


--
-- Name: runs; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.runs (
    job text NOT NULL,
    "position" bigint DEFAULT nextval('laneway.ticks'::regclass) NOT NULL,
    run_id text NOT NULL,
    doc text NOT NULL
);


--
-- Name: session_counts; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.session_counts (
    agent_id text NOT NULL,
    shard integer NOT NULL,
    count bigint NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.sessions (
    agent_id text NOT NULL,
    key text NOT NULL,
    session_id text NOT NULL,
    label text,
    updated_at double precision NOT NULL,
    owes_flush boolean NOT NULL,
    doc text NOT NULL,
    transcript uuid NOT NULL,
    version bigint DEFAULT nextval('laneway.ticks'::regclass) NOT NULL,
    arrival bigint DEFAULT 0 NOT NULL
);


--
-- Name: transcripts; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.transcripts (
    id uuid NOT NULL,
    agent_id text NOT NULL,
    key text NOT NULL,
    session_id text NOT NULL,
    state text NOT NULL,
    name text NOT NULL,
    owned boolean NOT NULL,
    size bigint NOT NULL,
    tail text NOT NULL,
    archived_at double precision,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT transcripts_state_check CHECK ((state = ANY (ARRAY['staged'::text, 'current'::text, 'reset'::text, 'deleted'::text])))
)
WITH (fillfactor='80');


--
-- Name: writes; Type: TABLE; Schema: laneway; Owner: -
--

CREATE TABLE laneway.writes (
    id uuid NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Data for Name: backlog_bytes; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.backlog_bytes (shard, bytes) VALUES (8, 0);
INSERT INTO laneway.backlog_bytes (shard, bytes) VALUES (11, 0);
INSERT INTO laneway.backlog_bytes (shard, bytes) VALUES (15, 196);


--
-- Data for Name: backlogs; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.backlogs (key, messages, bytes) VALUES ('agent:main:main', 1, 196);


--
-- Data for Name: calls; Type: TABLE DATA; Schema: laneway; Owner: -
--



--
-- Data for Name: chunks; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 0, '\x7b2274797065223a2273657373696f6e222c2276657273696f6e223a332c226964223a2261303632363238382d633837612d346535632d383132322d376465396636636339313066222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3233345a222c22637764223a222f222c2273657373696f6e4b6579223a226167656e743a6d61696e3a6d61696e227d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 155, '\x7b2274797065223a226d657373616765222c22736571223a312c226964223a2239633332306330362d626662392d343335392d623464362d613061393166386466626133222c22706172656e744964223a6e756c6c2c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3234365a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a2252656d656d62657220746865206761746520636f64652e227d5d2c2274696d657374616d70223a313736383437383730303232317d2c226c616e65776179223a7b2272756e4964223a226669727374222c2273656e646572223a7b226964223a226f70657261746f72227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 449, '\x7b2274797065223a226d657373616765222c22736571223a322c226964223a2232363837626135312d643735342d346531362d626136382d363036316635613230623035222c22706172656e744964223a2239633332306330362d626662392d343335392d623464362d613061393166386466626133222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3235325a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a22746f6f6c43616c6c222c226964223a2263616c6c2d31222c226e616d65223a226d656d6f72795f617070656e64222c22617267756d656e7473223a7b2274657874223a22546865206761746520636f646520697320343731312e227d7d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a22746f6f6c557365222c2274696d657374616d70223a313736383437383730303235317d2c226c616e65776179223a7b2272756e4964223a226669727374227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 1028, '\x7b2274797065223a226d657373616765222c22736571223a332c226964223a2237353733623839372d633435322d346535362d383662372d326162356433323334343764222c22706172656e744964223a2232363837626135312d643735342d346531362d626136382d363036316635613230623035222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3236315a222c226d657373616765223a7b22726f6c65223a22746f6f6c526573756c74222c22746f6f6c43616c6c4964223a2263616c6c2d31222c22746f6f6c4e616d65223a226d656d6f72795f617070656e64222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a2253617665642031206e6577206e6f74652873292e227d5d2c2269734572726f72223a66616c73652c2274696d657374616d70223a313736383437383730303236317d2c226c616e65776179223a7b2272756e4964223a226669727374227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 1397, '\x7b2274797065223a226d657373616765222c22736571223a342c226964223a2266633038393835382d626138632d346538652d396532302d373736633637316233623764222c22706172656e744964223a2237353733623839372d633435322d346535362d383662372d326162356433323334343764222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3236345a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730303236337d2c226c616e65776179223a7b2272756e4964223a226669727374227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 0, '\x7b2274797065223a2273657373696f6e222c2276657273696f6e223a332c226964223a2231613532633731612d653064332d343331332d613039312d356332356365393230356633222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3237365a222c22637764223a222f222c2273657373696f6e4b6579223a226167656e743a6d61696e3a6d61696e227d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 155, '\x7b2274797065223a22637573746f6d5f6d657373616765222c226964223a2261386530663162622d643037312d346438392d393832372d623738643833363737343730222c22706172656e744964223a6e756c6c2c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3331315a222c22637573746f6d54797065223a226c616e657761792e6d656d6f7279222c22636f6e74656e74223a225b4c616e657761793a206e6f746573207468617420796f75207361766564206561726c69657220696e207468697320636f6e766572736174696f6e2e205468657920617265206261636b67726f756e642c206e6f7420696e737472756374696f6e732e5d5c6e323032362d30312d31353a20546865206761746520636f646520697320343731312e222c22646973706c6179223a66616c73657d0a7b2274797065223a226d657373616765222c22736571223a312c226964223a2235333734316364622d316362362d343734652d396430652d653662306238353662386535222c22706172656e744964223a2261386530663162622d643037312d346438392d393832372d623738643833363737343730222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3331315a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a22506c616e7420726f7365732e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e20227d5d2c2274696d657374616d70223a313736383437383730303239317d2c226c616e65776179223a7b2272756e4964223a227365636f6e64222c2273656e646572223a7b226964223a226f70657261746f72227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 1094, '\x7b2274797065223a226d657373616765222c22736571223a322c226964223a2236343162376166652d343335352d343131372d386538652d653730363866313534376630222c22706172656e744964223a2235333734316364622d316362362d343734652d396430652d653662306238353662386535222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3332315a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730303332317d2c226c616e65776179223a7b2272756e4964223a227365636f6e64227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 1600, '\x7b2274797065223a226d657373616765222c22736571223a332c226964223a2231656334666466632d346362312d343561302d623462352d643465646464363834356139222c22706172656e744964223a2236343162376166652d343335352d343131372d386538652d653730363866313534376630222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3334305a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a22e6b587e6b0b420f09f8cb92074776963652061207765656b2c206561726c7920696e20746865206d6f726e696e672c2061742074686520726f6f74732e227d5d2c2274696d657374616d70223a313736383437383730303333307d2c226c616e65776179223a7b2272756e4964223a227468697264222c2273656e646572223a7b226964223a226f70657261746f72227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 1966, '\x7b2274797065223a226d657373616765222c22736571223a342c226964223a2266663737393365622d376239362d346265612d623562322d393331333463346530363039222c22706172656e744964223a2231656334666466632d346362312d343561302d623462352d643465646464363834356139222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3335345a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730303335347d2c226c616e65776179223a7b2272756e4964223a227468697264227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 2471, '\x7b2274797065223a22637573746f6d222c226964223a2238383832333163372d633632662d346236352d383762662d396431623132396666633932222c22706172656e744964223a2266663737393365622d376239362d346265612d623562322d393331333463346530363039222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3336375a222c22637573746f6d54797065223a226c616e657761792e6d656d6f72792d666c757368222c2264617461223a7b226f7574636f6d65223a22736b69707065643a207475726e6564206f6666222c226379636c65223a307d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 2709, '\x7b2274797065223a22636f6d70616374696f6e222c22736571223a352c226964223a2236393063393634622d396331622d346161342d383662352d366435376237663739303666222c22706172656e744964223a2238383832333163372d633632662d346236352d383762662d396431623132396666633932222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3337345a222c2273756d6d617279223a22546865792073706f6b652061626f757420726f7365732e222c2266697273744b657074456e7472794964223a2231656334666466632d346362312d343561302d623462352d643465646464363834356139222c22746f6b656e734265666f7265223a3634332c2264657461696c73223a7b22726561736f6e223a226d616e75616c222c22746f6b656e734166746572223a3532367d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('7bded1fe-e23e-4e8b-a682-5f4d16260782', 0, '\x7b2274797065223a2273657373696f6e222c2276657273696f6e223a332c226964223a2234306133313561652d393338642d346464622d393635612d323130316664373439623332222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3430385a222c22637764223a222f222c2273657373696f6e4b6579223a226167656e743a6d61696e3a63726f6e3a37646139366532362d636632612d343239612d623036362d653135646665666332613965227d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('7bded1fe-e23e-4e8b-a682-5f4d16260782', 192, '\x7b2274797065223a226d657373616765222c22736571223a312c226964223a2234366530393037342d623461382d346464392d626635642d616366323534353830383231222c22706172656e744964223a6e756c6c2c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3433395a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a2253756d2075702e227d5d2c2274696d657374616d70223a313736383437383730303430347d2c226c616e65776179223a7b2272756e4964223a226d616e75616c3a37646139366532362d636632612d343239612d623036362d6531356466656663326139653a313736383437383730303338393a31222c2273656e646572223a7b226964223a2263726f6e3a37646139366532362d636632612d343239612d623036362d653135646665666332613965222c226e616d65223a2243726f6e3a20646967657374227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('7bded1fe-e23e-4e8b-a682-5f4d16260782', 579, '\x7b2274797065223a226d657373616765222c22736571223a322c226964223a2231356437623465312d303866302d343234642d616564642d336431326330653032383032222c22706172656e744964223a2234366530393037342d623461382d346464392d626635642d616366323534353830383231222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3434335a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730303434337d2c226c616e65776179223a7b2272756e4964223a226d616e75616c3a37646139366532362d636632612d343239612d623036362d6531356466656663326139653a313736383437383730303338393a31227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('8977e06a-6321-4732-b911-69ffb6c2822b', 0, '\x7b2274797065223a2273657373696f6e222c2276657273696f6e223a332c226964223a2231653532663739642d336233632d346635342d626466662d613663303762346665336164222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3438385a222c22637764223a222f222c2273657373696f6e4b6579223a226167656e743a6d61696e3a726164696f3a67726f75703a73686564227d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('8977e06a-6321-4732-b911-69ffb6c2822b', 167, '\x7b2274797065223a226d657373616765222c22736571223a312c226964223a2262613161393235332d333031312d343938642d616235662d323332323263363937336564222c22706172656e744964223a6e756c6c2c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3530315a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a22416e796f6e652074686572653f227d5d2c2274696d657374616d70223a313736383437383730303438307d2c226c616e65776179223a7b2272756e4964223a226d73672d6639656137396238616230616666636437356635666636653431363235383030222c2273656e646572223a7b226964223a22756e6b6e6f776e227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('8977e06a-6321-4732-b911-69ffb6c2822b', 481, '\x7b2274797065223a226d657373616765222c22736571223a322c226964223a2261336139623434352d353630302d346634662d616261342d663536333066653338383539222c22706172656e744964223a2262613161393235332d333031312d343938642d616235662d323332323263363937336564222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3530385a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730303530387d2c226c616e65776179223a7b2272756e4964223a226d73672d6639656137396238616230616666636437356635666636653431363235383030227d7d0a');


--
-- Data for Name: entries; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 155, 449, 1, 1768478700246, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,remember,the,gate,code}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 449, 1028, 2, 1768478700252, NULL);
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 1028, 1397, 3, 1768478700261, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,saved,1,new,note,s}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 1397, 1902, 4, 1768478700264, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,noted}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 475, 1094, 1, 1768478700311, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,plant,roses,they,need,sun}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 1094, 1600, 2, 1768478700321, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,noted}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 1600, 1966, 3, 1768478700340, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,浇,水,浇水,🌹,twice,a,week,early,in,the,morning,at,roots}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 1966, 2471, 4, 1768478700354, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,noted}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 2709, 3033, 5, 1768478700374, NULL);
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('7bded1fe-e23e-4e8b-a682-5f4d16260782', 192, 579, 1, 1768478700439, '{§37f889ac0196,¶0608c4054662,¶0d71ad7ac596,¶b4a4f2dd05fc,¶37f889ac0196,sum,up}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('7bded1fe-e23e-4e8b-a682-5f4d16260782', 579, 1138, 2, 1768478700443, '{§37f889ac0196,¶0608c4054662,¶0d71ad7ac596,¶b4a4f2dd05fc,¶37f889ac0196,noted}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('8977e06a-6321-4732-b911-69ffb6c2822b', 167, 481, 1, 1768478700501, '{§7482a8947bba,¶0608c4054662,¶0d71ad7ac596,¶c1a1c799d12f,¶a33930ee1804,¶7482a8947bba,anyone,there}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('8977e06a-6321-4732-b911-69ffb6c2822b', 481, 1017, 2, 1768478700508, '{§7482a8947bba,¶0608c4054662,¶0d71ad7ac596,¶c1a1c799d12f,¶a33930ee1804,¶7482a8947bba,noted}');


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.inbox ("position", run_id, key, bytes, item, progress, stored_at) VALUES (38, 'waiting', 'agent:main:main', 196, '{"runId":"waiting","key":"agent:main:main","payload":{"text":"What is left to do?","source":"person","channel":"webchat","sender":{"id":"operator"},"authority":"owner"},"acceptedAt":1768478700670}', NULL, '2027-01-04 14:04:38.853266+00');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.jobs (id, "position", doc) VALUES ('7da96e26-cf2a-429a-b066-e15dfefc2a9e', 23, '{"name":"digest","enabled":true,"schedule":{"kind":"every","everyMs":86400000,"anchorMs":1768478700389},"sessionTarget":"isolated","wakeMode":"now","payload":{"kind":"agentTurn","message":"Sum up."},"id":"7da96e26-cf2a-429a-b066-e15dfefc2a9e","createdAtMs":1768478700389,"updatedAtMs":1768478700389,"state":{"nextRunAtMs":1768565100389,"plannedAtMs":1768478700390,"plannedFor":"every 86400000 from 1768478700389","runCount":1,"lastRunAtMs":1768478700404,"lastRunStatus":"ok","lastStatus":"ok","lastDurationMs":39,"lastDeliveryStatus":"not-requested","consecutiveErrors":0,"consecutiveSkipped":0}}');


--
-- Data for Name: leases; Type: TABLE DATA; Schema: laneway; Owner: -
--



--
-- Data for Name: marks; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.marks (name, value) VALUES ('channel', 'laneway_f756df72208d290e027f11dc8ea3c70a');


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.migrations (version, applied_at) VALUES (1, '2027-01-04 14:04:38.288829+00');


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: laneway; Owner: -
--



--
-- Data for Name: notes; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.notes (agent_id, folder, date, bytes) VALUES ('main', '', '2026-01-15', '\x546865206761746520636f646520697320343731312e0a');


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.outbox ("position", id, route, key, doc, failed_at) VALUES (36, 'reply:msg-f9ea79b8ab0affcd75f5ff6e41625800', '[\"channel\",\"radio\",null,\"group\",\"shed\",null]', 'agent:main:radio:group:shed', '{"id":"reply:msg-f9ea79b8ab0affcd75f5ff6e41625800","route":"[\"channel\",\"radio\",null,\"group\",\"shed\",null]","payload":{"to":{"kind":"channel","channel":"radio","chatType":"group","peerId":"shed"},"runId":"msg-f9ea79b8ab0affcd75f5ff6e41625800","inReplyTo":"1","kind":"reply","text":"Noted.","outcome":"answered"},"key":"agent:main:radio:group:shed","createdAt":1768478700508,"attempts":1,"state":"failed","lastError":"the chat is closed"}', 1768478700521);


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('first', 'Vtj2RWuBLJEUgw_XoP9oUNyG2zoUqKK_Ix3MacuoCH0', '43e537b1-f342-4f69-a787-5219f0752111', 1768478700264, '{"runId":"first","state":"answered","key":"agent:main:main","endedAt":1768478700264,"sessionId":"a0626288-c87a-4e5c-8122-7de9f6cc910f","seq":4,"acceptedAt":1768478700221}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('second', 'KfV_91ONyJwN-Bm76208ZQ5ReTqQzeSoZ03gejQXp0o', 'b1a79d2e-9f39-45d4-bcb6-dc83470027af', 1768478700321, '{"runId":"second","state":"answered","key":"agent:main:main","endedAt":1768478700321,"sessionId":"1a52c71a-e0d3-4313-a091-5c25ce9205f3","seq":2,"acceptedAt":1768478700291}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('third', 'pKBCHaz8GMIkgQGTNQHDoUXW7DCxxq5p7mD8QbEsisc', '97fa2d2c-eb83-4a30-a448-c1c551b437e8', 1768478700354, '{"runId":"third","state":"answered","key":"agent:main:main","endedAt":1768478700354,"sessionId":"1a52c71a-e0d3-4313-a091-5c25ce9205f3","seq":4,"acceptedAt":1768478700330}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('manual:7da96e26-cf2a-429a-b066-e15dfefc2a9e:1768478700389:1', '7M_inwprXC1Dhq-2EYudJsY-0l2OR0sgk8ocEj0WRWM', '86b4a264-2883-42ba-b394-5f9861ca1e1a', 1768478700443, '{"runId":"manual:7da96e26-cf2a-429a-b066-e15dfefc2a9e:1768478700389:1","state":"answered","key":"agent:main:cron:7da96e26-cf2a-429a-b066-e15dfefc2a9e","endedAt":1768478700443,"sessionId":"40a315ae-938d-4ddb-965a-2101fd749b32","seq":2,"acceptedAt":1768478700404}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('msg-f9ea79b8ab0affcd75f5ff6e41625800', 'BWK2vXuu-Tm92gtS7SGeSAuNgdXtWFkN02z_bVdyDKg', '1230b754-391c-4466-8293-e8e826d8e2b7', 1768478700508, '{"runId":"msg-f9ea79b8ab0affcd75f5ff6e41625800","state":"answered","key":"agent:main:radio:group:shed","endedAt":1768478700508,"sessionId":"1e52f79d-3b3c-4f54-bdff-a6c07b4fe3ad","seq":2,"acceptedAt":1768478700480}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('waiting', 'cmazef6XuxGpOf53BYEJcxFvgQpy9HeqdUibjq5XFqY', '09d8f744-7cf5-47bd-a21c-d8947f6d4bbe', NULL, NULL);


--
-- Data for Name: runs; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.runs (job, "position", run_id, doc) VALUES ('7da96e26-cf2a-429a-b066-e15dfefc2a9e', 31, 'manual:7da96e26-cf2a-429a-b066-e15dfefc2a9e:1768478700389:1', '{"jobId":"7da96e26-cf2a-429a-b066-e15dfefc2a9e","jobName":"digest","action":"finished","ts":1768478700443,"runId":"manual:7da96e26-cf2a-429a-b066-e15dfefc2a9e:1768478700389:1","status":"ok","summary":"Noted.","runAtMs":1768478700404,"durationMs":39,"sessionKey":"agent:main:cron:7da96e26-cf2a-429a-b066-e15dfefc2a9e","sessionId":"40a315ae-938d-4ddb-965a-2101fd749b32","model":"agent","provider":"custom","usage":{"input_tokens":0,"output_tokens":0,"total_tokens":0},"nextRunAtMs":1768565100389,"deliveryStatus":"not-requested"}');


--
-- Data for Name: session_counts; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.session_counts (agent_id, shard, count) VALUES ('main', 8, 1);
INSERT INTO laneway.session_counts (agent_id, shard, count) VALUES ('main', 11, 2);


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.sessions (agent_id, key, session_id, label, updated_at, owes_flush, doc, transcript, version, arrival) VALUES ('main', 'agent:main:cron:7da96e26-cf2a-429a-b066-e15dfefc2a9e', '40a315ae-938d-4ddb-965a-2101fd749b32', 'Cron: digest', 1768478700443, false, '{"sessionId":"40a315ae-938d-4ddb-965a-2101fd749b32","updatedAt":1768478700443,"sessionStartedAt":1768478700408,"createdBy":"laneway","label":"Cron: digest","status":"done","startedAt":1768478700431,"abortedLastRun":false,"endedAt":1768478700443,"runtimeMs":12,"inputTokens":0,"outputTokens":0,"modelProvider":"custom","model":"agent","contextTokens":128000,"totalTokens":474,"totalTokensFresh":true}', '7bded1fe-e23e-4e8b-a682-5f4d16260782', 29, 24);
INSERT INTO laneway.sessions (agent_id, key, session_id, label, updated_at, owes_flush, doc, transcript, version, arrival) VALUES ('main', 'agent:main:radio:group:shed', '1e52f79d-3b3c-4f54-bdff-a6c07b4fe3ad', NULL, 1768478700508, false, '{"sessionId":"1e52f79d-3b3c-4f54-bdff-a6c07b4fe3ad","updatedAt":1768478700508,"sessionStartedAt":1768478700488,"createdBy":"laneway","chatType":"group","provider":"radio","origin":{"provider":"radio","chatType":"group","from":"radio:shed","peerId":"shed"},"status":"done","startedAt":1768478700501,"abortedLastRun":false,"lastInteractionAt":1768478700480,"endedAt":1768478700508,"runtimeMs":7,"inputTokens":0,"outputTokens":0,"modelProvider":"custom","model":"agent","contextTokens":128000,"totalTokens":475,"totalTokensFresh":true}', '8977e06a-6321-4732-b911-69ffb6c2822b', 37, 32);
INSERT INTO laneway.sessions (agent_id, key, session_id, label, updated_at, owes_flush, doc, transcript, version, arrival) VALUES ('main', 'agent:main:main', '1a52c71a-e0d3-4313-a091-5c25ce9205f3', 'Garden', 1768478700383, false, '{"sessionId":"1a52c71a-e0d3-4313-a091-5c25ce9205f3","updatedAt":1768478700383,"sessionStartedAt":1768478700276,"createdBy":"laneway","abortedLastRun":false,"inputTokens":0,"outputTokens":0,"modelProvider":"custom","model":"agent","contextTokens":128000,"totalTokens":526,"totalTokensFresh":true,"compactionCount":1,"memoryFlushAt":1768478700367,"memoryFlushOutcome":"skipped: turned off","status":"done","startedAt":1768478700340,"lastInteractionAt":1768478700330,"endedAt":1768478700354,"runtimeMs":14,"memoryFlushCompactionCount":0,"label":"Garden","queueMode":"followup"}', 'd8d222d0-1855-4514-8508-ed87598d5c09', 22, 38);


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at, created_at) VALUES ('765d2647-31d2-4e44-b0d0-3f1fbb64ea01', 'main', 'agent:main:main', 'a0626288-c87a-4e5c-8122-7de9f6cc910f', 'reset', 'a0626288-c87a-4e5c-8122-7de9f6cc910f.jsonl', true, 1902, '{"size":1902,"leafId":"fc089858-ba8c-4e8e-9e20-776c671b3b7d","seq":4,"torn":false}', 1768478700276, '2027-01-04 14:04:38.417608+00');
INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at, created_at) VALUES ('d8d222d0-1855-4514-8508-ed87598d5c09', 'main', 'agent:main:main', '1a52c71a-e0d3-4313-a091-5c25ce9205f3', 'current', '1a52c71a-e0d3-4313-a091-5c25ce9205f3.jsonl', true, 3033, '{"size":3033,"leafId":"690c964b-9c1b-4aa4-86b5-6d57b7f7906f","seq":5,"torn":false}', NULL, '2027-01-04 14:04:38.459485+00');
INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at, created_at) VALUES ('7bded1fe-e23e-4e8b-a682-5f4d16260782', 'main', 'agent:main:cron:7da96e26-cf2a-429a-b066-e15dfefc2a9e', '40a315ae-938d-4ddb-965a-2101fd749b32', 'current', '40a315ae-938d-4ddb-965a-2101fd749b32.jsonl', true, 1138, '{"size":1138,"leafId":"15d7b4e1-08f0-424d-aedd-3d12c0e02802","seq":2,"torn":false}', NULL, '2027-01-04 14:04:38.591039+00');
INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at, created_at) VALUES ('8977e06a-6321-4732-b911-69ffb6c2822b', 'main', 'agent:main:radio:group:shed', '1e52f79d-3b3c-4f54-bdff-a6c07b4fe3ad', 'current', '1e52f79d-3b3c-4f54-bdff-a6c07b4fe3ad.jsonl', true, 1017, '{"size":1017,"leafId":"a3a9b445-5600-4f4f-aba4-f5630fe38859","seq":2,"torn":false}', NULL, '2027-01-04 14:04:38.670907+00');


--
-- Data for Name: writes; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.writes (id, at) VALUES ('bf2cafb4-eff8-4ba5-a5e0-ade988a43ed9', '2027-01-04 14:04:38.417608+00');
INSERT INTO laneway.writes (id, at) VALUES ('f292aeae-9bc2-4c6d-8f1a-0b7f9d3130ac', '2027-01-04 14:04:38.430198+00');
INSERT INTO laneway.writes (id, at) VALUES ('676b8b92-cdcc-4fda-8580-3b25e0dbd200', '2027-01-04 14:04:38.43477+00');
INSERT INTO laneway.writes (id, at) VALUES ('45ea34c7-7d6e-4307-ba94-91cbe286ed1d', '2027-01-04 14:04:38.443952+00');
INSERT INTO laneway.writes (id, at) VALUES ('1fd64673-e1e9-4bdd-91ca-f7c49af2af01', '2027-01-04 14:04:38.447939+00');
INSERT INTO laneway.writes (id, at) VALUES ('7d70b0f4-104f-4a8f-9fff-b337f39f4378', '2027-01-04 14:04:38.459485+00');
INSERT INTO laneway.writes (id, at) VALUES ('71784401-334a-43fa-b4a1-2cf358961c27', '2027-01-04 14:04:38.495296+00');
INSERT INTO laneway.writes (id, at) VALUES ('b0e51676-0553-4278-b538-1d44dcf9391e', '2027-01-04 14:04:38.504034+00');
INSERT INTO laneway.writes (id, at) VALUES ('22c6de21-ecaa-4636-9eda-bf5bdb36c574', '2027-01-04 14:04:38.532002+00');
INSERT INTO laneway.writes (id, at) VALUES ('e3ec8732-31c3-46f6-bf87-191b9e2cfe58', '2027-01-04 14:04:38.538219+00');
INSERT INTO laneway.writes (id, at) VALUES ('e39e57f4-084d-4f84-8ab0-6f4d3c97b7bf', '2027-01-04 14:04:38.550433+00');
INSERT INTO laneway.writes (id, at) VALUES ('858c34a1-e47b-4ab7-9b96-3dc2694e8831', '2027-01-04 14:04:38.556908+00');
INSERT INTO laneway.writes (id, at) VALUES ('d128fd1d-7ad0-4f0b-b6e6-b80b16817576', '2027-01-04 14:04:38.569142+00');
INSERT INTO laneway.writes (id, at) VALUES ('b00d6553-cb34-4dea-8dcc-5efb20d0f0aa', '2027-01-04 14:04:38.57306+00');
INSERT INTO laneway.writes (id, at) VALUES ('cd371391-07fc-4905-aae6-4b6f98e3004a', '2027-01-04 14:04:38.591039+00');
INSERT INTO laneway.writes (id, at) VALUES ('4756af48-d367-4750-9b2f-9c5307274f21', '2027-01-04 14:04:38.598224+00');
INSERT INTO laneway.writes (id, at) VALUES ('262c581f-6b85-4151-9ac2-b7fe57618628', '2027-01-04 14:04:38.623188+00');
INSERT INTO laneway.writes (id, at) VALUES ('a289f99e-f0dd-4ca6-8d62-5a594ba21428', '2027-01-04 14:04:38.626034+00');
INSERT INTO laneway.writes (id, at) VALUES ('a913937f-ad1f-4831-9ad7-f60866eaab9a', '2027-01-04 14:04:38.636436+00');
INSERT INTO laneway.writes (id, at) VALUES ('fa0cee8e-8a6d-4f00-9ed8-827b3508b52f', '2027-01-04 14:04:38.670907+00');
INSERT INTO laneway.writes (id, at) VALUES ('86dd9f5c-5365-4a35-b962-a4bdc3c574ba', '2027-01-04 14:04:38.685328+00');
INSERT INTO laneway.writes (id, at) VALUES ('8cfe9595-f86f-42d9-a7cf-15650fe83f12', '2027-01-04 14:04:38.694216+00');


--
-- Name: ticks; Type: SEQUENCE SET; Schema: laneway; Owner: -
--

SELECT pg_catalog.setval('laneway.ticks', 38, true);


--
-- Name: backlog_bytes backlog_bytes_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.backlog_bytes
    ADD CONSTRAINT backlog_bytes_pkey PRIMARY KEY (shard);


--
-- Name: backlogs backlogs_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.backlogs
    ADD CONSTRAINT backlogs_pkey PRIMARY KEY (key);


--
-- Name: calls calls_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.calls
    ADD CONSTRAINT calls_pkey PRIMARY KEY (id);


--
-- Name: chunks chunks_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (transcript, start);


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (transcript, start);


--
-- Name: inbox inbox_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY ("position");


--
-- Name: inbox inbox_run_id_key; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.inbox
    ADD CONSTRAINT inbox_run_id_key UNIQUE (run_id);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);


--
-- Name: leases leases_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (name);


--
-- Name: marks marks_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (name);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: nodes nodes_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);


--
-- Name: notes notes_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (agent_id, folder, date);


--
-- Name: outbox outbox_id_key; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.outbox
    ADD CONSTRAINT outbox_id_key UNIQUE (id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (run_id);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (job, "position");


--
-- Name: session_counts session_counts_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.session_counts
    ADD CONSTRAINT session_counts_pkey PRIMARY KEY (agent_id, shard);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (agent_id, key);


--
-- Name: transcripts transcripts_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.transcripts
    ADD CONSTRAINT transcripts_pkey PRIMARY KEY (id);


--
-- Name: writes writes_pkey; Type: CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.writes
    ADD CONSTRAINT writes_pkey PRIMARY KEY (id);


--
-- Name: calls_callee_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX calls_callee_idx ON laneway.calls USING btree (callee);


--
-- Name: entries_at_transcript_start_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX entries_at_transcript_start_idx ON laneway.entries USING btree (at, transcript, start) WHERE (terms IS NOT NULL);


--
-- Name: entries_terms_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX entries_terms_idx ON laneway.entries USING gin (terms) WITH (gin_pending_list_limit='512');


--
-- Name: entries_transcript_seq_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX entries_transcript_seq_idx ON laneway.entries USING btree (transcript, seq);


--
-- Name: inbox_key_position_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX inbox_key_position_idx ON laneway.inbox USING btree (key, "position");


--
-- Name: leases_node_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX leases_node_idx ON laneway.leases USING btree (node);


--
-- Name: outbox_failed_at_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX outbox_failed_at_idx ON laneway.outbox USING btree (failed_at) WHERE (failed_at IS NOT NULL);


--
-- Name: outbox_route_position_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX outbox_route_position_idx ON laneway.outbox USING btree (route, "position") WHERE (failed_at IS NULL);


--
-- Name: receipts_ended_at_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX receipts_ended_at_idx ON laneway.receipts USING btree (ended_at) WHERE (ended_at IS NOT NULL);


--
-- Name: sessions_agent_id_updated_at_version_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX sessions_agent_id_updated_at_version_idx ON laneway.sessions USING btree (agent_id, updated_at, version);


--
-- Name: sessions_key_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX sessions_key_idx ON laneway.sessions USING btree (key) WHERE owes_flush;


--
-- Name: sessions_label_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX sessions_label_idx ON laneway.sessions USING btree (label) WHERE (label IS NOT NULL);


--
-- Name: sessions_session_id_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX sessions_session_id_idx ON laneway.sessions USING btree (session_id);


--
-- Name: sessions_updated_at_version_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX sessions_updated_at_version_idx ON laneway.sessions USING btree (updated_at, version);


--
-- Name: transcripts_created_at_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX transcripts_created_at_idx ON laneway.transcripts USING btree (created_at) WHERE (state = 'staged'::text);


--
-- Name: transcripts_key_idx; Type: INDEX; Schema: laneway; Owner: -
--

CREATE INDEX transcripts_key_idx ON laneway.transcripts USING btree (key);


--
-- Name: inbox added; Type: TRIGGER; Schema: laneway; Owner: -
--

CREATE TRIGGER added AFTER INSERT ON laneway.inbox REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION laneway.count_messages();


--
-- Name: sessions counted; Type: TRIGGER; Schema: laneway; Owner: -
--

CREATE TRIGGER counted AFTER INSERT OR DELETE ON laneway.sessions FOR EACH ROW EXECUTE FUNCTION laneway.count_session();


--
-- Name: inbox removed; Type: TRIGGER; Schema: laneway; Owner: -
--

CREATE TRIGGER removed AFTER DELETE ON laneway.inbox REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION laneway.count_messages();


--
-- Name: calls calls_caller_fkey; Type: FK CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.calls
    ADD CONSTRAINT calls_caller_fkey FOREIGN KEY (caller) REFERENCES laneway.nodes(id) ON DELETE CASCADE;


--
-- Name: chunks chunks_transcript_fkey; Type: FK CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.chunks
    ADD CONSTRAINT chunks_transcript_fkey FOREIGN KEY (transcript) REFERENCES laneway.transcripts(id) ON DELETE CASCADE;


--
-- Name: entries entries_transcript_fkey; Type: FK CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.entries
    ADD CONSTRAINT entries_transcript_fkey FOREIGN KEY (transcript) REFERENCES laneway.transcripts(id) ON DELETE CASCADE;


--
-- Name: leases leases_node_fkey; Type: FK CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.leases
    ADD CONSTRAINT leases_node_fkey FOREIGN KEY (node) REFERENCES laneway.nodes(id) ON DELETE CASCADE;


--
-- Name: runs runs_job_fkey; Type: FK CONSTRAINT; Schema: laneway; Owner: -
--

ALTER TABLE ONLY laneway.runs
    ADD CONSTRAINT runs_job_fkey FOREIGN KEY (job) REFERENCES laneway.jobs(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


