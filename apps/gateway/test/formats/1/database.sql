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
      WHEN count(*) >= _most_messages THEN 'messages'
      WHEN coalesce(sum(bytes), 0) + _bytes > _most_bytes THEN 'bytes'
      WHEN (SELECT coalesce(sum(bytes), 0) FROM laneway.inbox) + _bytes > _most_in_all THEN 'totalBytes' END
    INTO _full FROM laneway.inbox WHERE key = _key;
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
  RETURN json_build_object('epoch', _epoch, 'state', CASE WHEN _agent IS NOT NULL THEN laneway.state(_agent, _keys, true) END);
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
    'unheld', EXISTS (SELECT FROM laneway.inbox WHERE NOT EXISTS (SELECT FROM laneway.leases WHERE name = key)));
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
-- Name: state(text, text[], boolean); Type: FUNCTION; Schema: laneway; Owner: -
--

CREATE FUNCTION laneway.state(_agent text, _keys text[], _with_inbox boolean) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN json_build_object(
    'rows', (SELECT coalesce(json_agg(r), '[]') FROM (
      SELECT s.key, doc, version, arrival, t.id, t.tail, t.owned
      FROM laneway.sessions s JOIN laneway.transcripts t ON t.id = s.transcript
      WHERE s.agent_id = _agent AND s.key = ANY (_keys)) r),
    'inbox', (SELECT coalesce(json_agg(json_build_object('item', item, 'progress', progress) ORDER BY position), '[]')
      FROM laneway.inbox WHERE _with_inbox AND key = _keys[1]));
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
  FOR _part IN SELECT jsonb_array_elements(w->'settle') LOOP
    DELETE FROM laneway.inbox WHERE run_id = _part->>'runId';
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
-- Data for Name: calls; Type: TABLE DATA; Schema: laneway; Owner: -
--



--
-- Data for Name: chunks; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 0, '\x7b2274797065223a2273657373696f6e222c2276657273696f6e223a332c226964223a2266633539383339652d306534362d343938392d613034342d313661383130373430633439222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3835365a222c22637764223a222f222c2273657373696f6e4b6579223a226167656e743a6d61696e3a6d61696e227d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 155, '\x7b2274797065223a226d657373616765222c22736571223a312c226964223a2237376635633235302d386139382d343037312d396363662d613765653731343431303932222c22706172656e744964223a6e756c6c2c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3933335a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a2252656d656d62657220746865206761746520636f64652e227d5d2c2274696d657374616d70223a313736383437383730303832327d2c226c616e65776179223a7b2272756e4964223a226669727374222c2273656e646572223a7b226964223a226f70657261746f72227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 449, '\x7b2274797065223a226d657373616765222c22736571223a322c226964223a2263303965613633382d633031662d343063652d623838382d306235646431313737336261222c22706172656e744964223a2237376635633235302d386139382d343037312d396363662d613765653731343431303932222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3935325a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a22746f6f6c43616c6c222c226964223a2263616c6c2d31222c226e616d65223a226d656d6f72795f617070656e64222c22617267756d656e7473223a7b2274657874223a22546865206761746520636f646520697320343731312e227d7d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a22746f6f6c557365222c2274696d657374616d70223a313736383437383730303935327d2c226c616e65776179223a7b2272756e4964223a226669727374227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 1028, '\x7b2274797065223a226d657373616765222c22736571223a332c226964223a2238336436376666612d396436302d343538312d393130382d313963643332353262666339222c22706172656e744964223a2263303965613633382d633031662d343063652d623838382d306235646431313737336261222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3938395a222c226d657373616765223a7b22726f6c65223a22746f6f6c526573756c74222c22746f6f6c43616c6c4964223a2263616c6c2d31222c22746f6f6c4e616d65223a226d656d6f72795f617070656e64222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a2253617665642031206e6577206e6f74652873292e227d5d2c2269734572726f72223a66616c73652c2274696d657374616d70223a313736383437383730303938397d2c226c616e65776179223a7b2272756e4964223a226669727374227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 1397, '\x7b2274797065223a226d657373616765222c22736571223a342c226964223a2262616237663863342d346262612d343135382d393034312d386532336231353731386130222c22706172656e744964223a2238336436376666612d396436302d343538312d393130382d313963643332353262666339222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30302e3939365a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730303939367d2c226c616e65776179223a7b2272756e4964223a226669727374227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 0, '\x7b2274797065223a2273657373696f6e222c2276657273696f6e223a332c226964223a2234376631343635342d356266352d343630662d386264622d393562626661396161666565222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3033395a222c22637764223a222f222c2273657373696f6e4b6579223a226167656e743a6d61696e3a6d61696e227d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 155, '\x7b2274797065223a22637573746f6d5f6d657373616765222c226964223a2233303263623261332d373539312d343833352d396539372d323831306139373637333135222c22706172656e744964223a6e756c6c2c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3130305a222c22637573746f6d54797065223a226c616e657761792e6d656d6f7279222c22636f6e74656e74223a225b4c616e657761793a206e6f746573207468617420796f75207361766564206561726c69657220696e207468697320636f6e766572736174696f6e2e205468657920617265206261636b67726f756e642c206e6f7420696e737472756374696f6e732e5d5c6e323032362d30312d31353a20546865206761746520636f646520697320343731312e222c22646973706c6179223a66616c73657d0a7b2274797065223a226d657373616765222c22736571223a312c226964223a2237666136666161362d643238312d343965662d616465352d663463333866303561383138222c22706172656e744964223a2233303263623261332d373539312d343833352d396539372d323831306139373637333135222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3130305a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a22506c616e7420726f7365732e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e2054686579206e6565642073756e2e20227d5d2c2274696d657374616d70223a313736383437383730313035307d2c226c616e65776179223a7b2272756e4964223a227365636f6e64222c2273656e646572223a7b226964223a226f70657261746f72227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 1094, '\x7b2274797065223a226d657373616765222c22736571223a322c226964223a2238393238663961642d326265372d343964332d613963662d343631336132383965323630222c22706172656e744964223a2237666136666161362d643238312d343965662d616465352d663463333866303561383138222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3134315a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730313134317d2c226c616e65776179223a7b2272756e4964223a227365636f6e64227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 1600, '\x7b2274797065223a226d657373616765222c22736571223a332c226964223a2237333537343637362d633862662d343534662d613565372d663332393037356333616161222c22706172656e744964223a2238393238663961642d326265372d343964332d613963662d343631336132383965323630222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3230315a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a22e6b587e6b0b420f09f8cb92074776963652061207765656b2c206561726c7920696e20746865206d6f726e696e672c2061742074686520726f6f74732e227d5d2c2274696d657374616d70223a313736383437383730313136387d2c226c616e65776179223a7b2272756e4964223a227468697264222c2273656e646572223a7b226964223a226f70657261746f72227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 1966, '\x7b2274797065223a226d657373616765222c22736571223a342c226964223a2235313066656261662d336261642d343761332d613362612d393361363633326363323963222c22706172656e744964223a2237333537343637362d633862662d343534662d613565372d663332393037356333616161222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3233345a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730313233347d2c226c616e65776179223a7b2272756e4964223a227468697264227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 2471, '\x7b2274797065223a22637573746f6d222c226964223a2234656432633531652d393732612d343761642d393539322d313233316263633966656561222c22706172656e744964223a2235313066656261662d336261642d343761332d613362612d393361363633326363323963222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3334345a222c22637573746f6d54797065223a226c616e657761792e6d656d6f72792d666c757368222c2264617461223a7b226f7574636f6d65223a22736b69707065643a207475726e6564206f6666222c226379636c65223a307d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 2709, '\x7b2274797065223a22636f6d70616374696f6e222c22736571223a352c226964223a2233666135663738642d333563632d346638652d623435332d636534383533323437363836222c22706172656e744964223a2234656432633531652d393732612d343761642d393539322d313233316263633966656561222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3337345a222c2273756d6d617279223a22546865792073706f6b652061626f757420726f7365732e222c2266697273744b657074456e7472794964223a2237333537343637362d633862662d343534662d613565372d663332393037356333616161222c22746f6b656e734265666f7265223a3634332c2264657461696c73223a7b22726561736f6e223a226d616e75616c222c22746f6b656e734166746572223a3532367d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('297a2228-0473-4c4c-bfb4-f24d44a9e41b', 0, '\x7b2274797065223a2273657373696f6e222c2276657273696f6e223a332c226964223a2261643165666163312d653235322d343733332d626530642d346538306462316431393730222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3530305a222c22637764223a222f222c2273657373696f6e4b6579223a226167656e743a6d61696e3a63726f6e3a32363239303939372d373436622d343830652d626562662d356666383237303465353736227d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('297a2228-0473-4c4c-bfb4-f24d44a9e41b', 192, '\x7b2274797065223a226d657373616765222c22736571223a312c226964223a2239613530396433302d633664372d346264352d613437372d306431396134646564663861222c22706172656e744964223a6e756c6c2c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3535395a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a2253756d2075702e227d5d2c2274696d657374616d70223a313736383437383730313438347d2c226c616e65776179223a7b2272756e4964223a226d616e75616c3a32363239303939372d373436622d343830652d626562662d3566663832373034653537363a313736383437383730313431383a31222c2273656e646572223a7b226964223a2263726f6e3a32363239303939372d373436622d343830652d626562662d356666383237303465353736222c226e616d65223a2243726f6e3a20646967657374227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('297a2228-0473-4c4c-bfb4-f24d44a9e41b', 579, '\x7b2274797065223a226d657373616765222c22736571223a322c226964223a2239343366313961652d313662322d343132392d393065322d643139643434323133343637222c22706172656e744964223a2239613530396433302d633664372d346264352d613437372d306431396134646564663861222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3538355a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730313538347d2c226c616e65776179223a7b2272756e4964223a226d616e75616c3a32363239303939372d373436622d343830652d626562662d3566663832373034653537363a313736383437383730313431383a31227d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('8b71d82c-b600-4e92-a44e-3a82d10677a9', 0, '\x7b2274797065223a2273657373696f6e222c2276657273696f6e223a332c226964223a2261343634343739652d346564382d346461652d393865612d363831653538383361623536222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3638315a222c22637764223a222f222c2273657373696f6e4b6579223a226167656e743a6d61696e3a726164696f3a67726f75703a73686564227d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('8b71d82c-b600-4e92-a44e-3a82d10677a9', 167, '\x7b2274797065223a226d657373616765222c22736571223a312c226964223a2239616531643930392d323734372d343064342d626562622d393066333938306163313035222c22706172656e744964223a6e756c6c2c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3735365a222c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a22416e796f6e652074686572653f227d5d2c2274696d657374616d70223a313736383437383730313634367d2c226c616e65776179223a7b2272756e4964223a226d73672d6639656137396238616230616666636437356635666636653431363235383030222c2273656e646572223a7b226964223a22756e6b6e6f776e227d7d7d0a');
INSERT INTO laneway.chunks (transcript, start, bytes) VALUES ('8b71d82c-b600-4e92-a44e-3a82d10677a9', 481, '\x7b2274797065223a226d657373616765222c22736571223a322c226964223a2263316432633238652d613363372d343461632d393033632d306537333631393131383234222c22706172656e744964223a2239616531643930392d323734372d343064342d626562622d393066333938306163313035222c2274696d657374616d70223a22323032362d30312d31355431323a30353a30312e3736335a222c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a224e6f7465642e227d5d2c22617069223a22637573746f6d222c2270726f7669646572223a22637573746f6d222c226d6f64656c223a226167656e74222c227573616765223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c546f6b656e73223a302c22636f7374223a7b22696e707574223a302c226f7574707574223a302c22636163686552656164223a302c2263616368655772697465223a302c22746f74616c223a307d7d2c2273746f70526561736f6e223a2273746f70222c2274696d657374616d70223a313736383437383730313736337d2c226c616e65776179223a7b2272756e4964223a226d73672d6639656137396238616230616666636437356635666636653431363235383030227d7d0a');


--
-- Data for Name: entries; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 155, 449, 1, 1768478700933, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,remember,the,gate,code}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 449, 1028, 2, 1768478700952, NULL);
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 1028, 1397, 3, 1768478700989, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,saved,1,new,note,s}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 1397, 1902, 4, 1768478700996, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,noted}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 475, 1094, 1, 1768478701100, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,plant,roses,they,need,sun}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 1094, 1600, 2, 1768478701141, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,noted}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 1600, 1966, 3, 1768478701201, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,浇,水,浇水,🌹,twice,a,week,early,in,the,morning,at,roots}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 1966, 2471, 4, 1768478701234, '{§20ceb99be568,¶0608c4054662,¶0d71ad7ac596,¶20ceb99be568,noted}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 2709, 3033, 5, 1768478701374, NULL);
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('297a2228-0473-4c4c-bfb4-f24d44a9e41b', 192, 579, 1, 1768478701559, '{§fe51ca142805,¶0608c4054662,¶0d71ad7ac596,¶b4a4f2dd05fc,¶fe51ca142805,sum,up}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('297a2228-0473-4c4c-bfb4-f24d44a9e41b', 579, 1138, 2, 1768478701585, '{§fe51ca142805,¶0608c4054662,¶0d71ad7ac596,¶b4a4f2dd05fc,¶fe51ca142805,noted}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('8b71d82c-b600-4e92-a44e-3a82d10677a9', 167, 481, 1, 1768478701756, '{§7482a8947bba,¶0608c4054662,¶0d71ad7ac596,¶c1a1c799d12f,¶a33930ee1804,¶7482a8947bba,anyone,there}');
INSERT INTO laneway.entries (transcript, start, stop, seq, at, terms) VALUES ('8b71d82c-b600-4e92-a44e-3a82d10677a9', 481, 1017, 2, 1768478701763, '{§7482a8947bba,¶0608c4054662,¶0d71ad7ac596,¶c1a1c799d12f,¶a33930ee1804,¶7482a8947bba,noted}');


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.inbox ("position", run_id, key, bytes, item, progress, stored_at) VALUES (38, 'waiting', 'agent:main:main', 196, '{"runId":"waiting","key":"agent:main:main","payload":{"text":"What is left to do?","source":"person","channel":"webchat","sender":{"id":"operator"},"authority":"owner"},"acceptedAt":1768478702140}', NULL, '2027-01-04 12:38:09.926082+00');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.jobs (id, "position", doc) VALUES ('26290997-746b-480e-bebf-5ff82704e576', 23, '{"name":"digest","enabled":true,"schedule":{"kind":"every","everyMs":86400000,"anchorMs":1768478701418},"sessionTarget":"isolated","wakeMode":"now","payload":{"kind":"agentTurn","message":"Sum up."},"id":"26290997-746b-480e-bebf-5ff82704e576","createdAtMs":1768478701418,"updatedAtMs":1768478701418,"state":{"nextRunAtMs":1768565101418,"plannedAtMs":1768478701418,"plannedFor":"every 86400000 from 1768478701418","runCount":1,"lastRunAtMs":1768478701484,"lastRunStatus":"ok","lastStatus":"ok","lastDurationMs":101,"lastDeliveryStatus":"not-requested","consecutiveErrors":0,"consecutiveSkipped":0}}');


--
-- Data for Name: leases; Type: TABLE DATA; Schema: laneway; Owner: -
--



--
-- Data for Name: marks; Type: TABLE DATA; Schema: laneway; Owner: -
--



--
-- Data for Name: migrations; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.migrations (version, applied_at) VALUES (1, '2027-01-04 12:38:08.08938+00');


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

INSERT INTO laneway.outbox ("position", id, route, key, doc, failed_at) VALUES (36, 'reply:msg-f9ea79b8ab0affcd75f5ff6e41625800', '[\"channel\",\"radio\",null,\"group\",\"shed\",null]', 'agent:main:radio:group:shed', '{"id":"reply:msg-f9ea79b8ab0affcd75f5ff6e41625800","route":"[\"channel\",\"radio\",null,\"group\",\"shed\",null]","payload":{"to":{"kind":"channel","channel":"radio","chatType":"group","peerId":"shed"},"runId":"msg-f9ea79b8ab0affcd75f5ff6e41625800","inReplyTo":"1","kind":"reply","text":"Noted.","outcome":"answered"},"key":"agent:main:radio:group:shed","createdAt":1768478701763,"attempts":1,"state":"failed","lastError":"the chat is closed"}', 1768478701793);


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('first', 'Vtj2RWuBLJEUgw_XoP9oUNyG2zoUqKK_Ix3MacuoCH0', 'de3b372a-a219-4c8e-80da-8c5b3c3ecb91', 1768478700996, '{"runId":"first","state":"answered","key":"agent:main:main","endedAt":1768478700996,"sessionId":"fc59839e-0e46-4989-a044-16a810740c49","seq":4,"acceptedAt":1768478700822}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('second', 'KfV_91ONyJwN-Bm76208ZQ5ReTqQzeSoZ03gejQXp0o', 'ed5e75dd-151f-44a3-8ba9-12ebf611bd38', 1768478701141, '{"runId":"second","state":"answered","key":"agent:main:main","endedAt":1768478701141,"sessionId":"47f14654-5bf5-460f-8bdb-95bbfa9aafee","seq":2,"acceptedAt":1768478701050}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('third', 'pKBCHaz8GMIkgQGTNQHDoUXW7DCxxq5p7mD8QbEsisc', '4b6524f1-57ad-4070-925b-ebe2b75cac61', 1768478701234, '{"runId":"third","state":"answered","key":"agent:main:main","endedAt":1768478701234,"sessionId":"47f14654-5bf5-460f-8bdb-95bbfa9aafee","seq":4,"acceptedAt":1768478701168}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('manual:26290997-746b-480e-bebf-5ff82704e576:1768478701418:1', 'xwHp8_Injkd0MhigtwI46cdAA-IDJyQEhU6N4-4mBF0', 'd2591292-69e5-456e-a797-02c8e5685a85', 1768478701585, '{"runId":"manual:26290997-746b-480e-bebf-5ff82704e576:1768478701418:1","state":"answered","key":"agent:main:cron:26290997-746b-480e-bebf-5ff82704e576","endedAt":1768478701585,"sessionId":"ad1efac1-e252-4733-be0d-4e80db1d1970","seq":2,"acceptedAt":1768478701484}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('msg-f9ea79b8ab0affcd75f5ff6e41625800', 'BWK2vXuu-Tm92gtS7SGeSAuNgdXtWFkN02z_bVdyDKg', '150613b3-e400-4148-8e28-98eef4db50c8', 1768478701763, '{"runId":"msg-f9ea79b8ab0affcd75f5ff6e41625800","state":"answered","key":"agent:main:radio:group:shed","endedAt":1768478701763,"sessionId":"a464479e-4ed8-4dae-98ea-681e5883ab56","seq":2,"acceptedAt":1768478701646}');
INSERT INTO laneway.receipts (run_id, digest, attempt, ended_at, receipt) VALUES ('waiting', 'cmazef6XuxGpOf53BYEJcxFvgQpy9HeqdUibjq5XFqY', '44e4a894-cd6e-4db7-8648-62afe0373b15', NULL, NULL);


--
-- Data for Name: runs; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.runs (job, "position", run_id, doc) VALUES ('26290997-746b-480e-bebf-5ff82704e576', 31, 'manual:26290997-746b-480e-bebf-5ff82704e576:1768478701418:1', '{"jobId":"26290997-746b-480e-bebf-5ff82704e576","jobName":"digest","action":"finished","ts":1768478701585,"runId":"manual:26290997-746b-480e-bebf-5ff82704e576:1768478701418:1","status":"ok","summary":"Noted.","runAtMs":1768478701484,"durationMs":101,"sessionKey":"agent:main:cron:26290997-746b-480e-bebf-5ff82704e576","sessionId":"ad1efac1-e252-4733-be0d-4e80db1d1970","model":"agent","provider":"custom","usage":{"input_tokens":0,"output_tokens":0,"total_tokens":0},"nextRunAtMs":1768565101418,"deliveryStatus":"not-requested"}');


--
-- Data for Name: session_counts; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.session_counts (agent_id, shard, count) VALUES ('main', 14, 1);
INSERT INTO laneway.session_counts (agent_id, shard, count) VALUES ('main', 8, 1);
INSERT INTO laneway.session_counts (agent_id, shard, count) VALUES ('main', 7, 1);


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.sessions (agent_id, key, session_id, label, updated_at, owes_flush, doc, transcript, version, arrival) VALUES ('main', 'agent:main:cron:26290997-746b-480e-bebf-5ff82704e576', 'ad1efac1-e252-4733-be0d-4e80db1d1970', 'Cron: digest', 1768478701585, false, '{"sessionId":"ad1efac1-e252-4733-be0d-4e80db1d1970","updatedAt":1768478701585,"sessionStartedAt":1768478701500,"createdBy":"laneway","label":"Cron: digest","status":"done","startedAt":1768478701559,"abortedLastRun":false,"endedAt":1768478701584,"runtimeMs":25,"inputTokens":0,"outputTokens":0,"modelProvider":"custom","model":"agent","contextTokens":128000,"totalTokens":474,"totalTokensFresh":true}', '297a2228-0473-4c4c-bfb4-f24d44a9e41b', 29, 24);
INSERT INTO laneway.sessions (agent_id, key, session_id, label, updated_at, owes_flush, doc, transcript, version, arrival) VALUES ('main', 'agent:main:radio:group:shed', 'a464479e-4ed8-4dae-98ea-681e5883ab56', NULL, 1768478701763, false, '{"sessionId":"a464479e-4ed8-4dae-98ea-681e5883ab56","updatedAt":1768478701763,"sessionStartedAt":1768478701681,"createdBy":"laneway","chatType":"group","provider":"radio","origin":{"provider":"radio","chatType":"group","from":"radio:shed","peerId":"shed"},"status":"done","startedAt":1768478701756,"abortedLastRun":false,"lastInteractionAt":1768478701646,"endedAt":1768478701763,"runtimeMs":7,"inputTokens":0,"outputTokens":0,"modelProvider":"custom","model":"agent","contextTokens":128000,"totalTokens":475,"totalTokensFresh":true}', '8b71d82c-b600-4e92-a44e-3a82d10677a9', 37, 32);
INSERT INTO laneway.sessions (agent_id, key, session_id, label, updated_at, owes_flush, doc, transcript, version, arrival) VALUES ('main', 'agent:main:main', '47f14654-5bf5-460f-8bdb-95bbfa9aafee', 'Garden', 1768478701400, false, '{"sessionId":"47f14654-5bf5-460f-8bdb-95bbfa9aafee","updatedAt":1768478701400,"sessionStartedAt":1768478701039,"createdBy":"laneway","abortedLastRun":false,"inputTokens":0,"outputTokens":0,"modelProvider":"custom","model":"agent","contextTokens":128000,"totalTokens":526,"totalTokensFresh":true,"compactionCount":1,"status":"done","startedAt":1768478701201,"lastInteractionAt":1768478701168,"endedAt":1768478701234,"runtimeMs":33,"memoryFlushAt":1768478701344,"memoryFlushOutcome":"skipped: turned off","memoryFlushCompactionCount":0,"label":"Garden","queueMode":"followup"}', '76ecf515-1bba-4dcd-8813-50cb811b68cc', 22, 38);


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at, created_at) VALUES ('d5ed611c-1808-4e88-a5e0-b8821e899d37', 'main', 'agent:main:main', 'fc59839e-0e46-4989-a044-16a810740c49', 'reset', 'fc59839e-0e46-4989-a044-16a810740c49.jsonl', true, 1902, '{"size":1902,"leafId":"bab7f8c4-4bba-4158-9041-8e23b15718a0","seq":4,"torn":false}', 1768478701039, '2027-01-04 12:38:08.654318+00');
INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at, created_at) VALUES ('76ecf515-1bba-4dcd-8813-50cb811b68cc', 'main', 'agent:main:main', '47f14654-5bf5-460f-8bdb-95bbfa9aafee', 'current', '47f14654-5bf5-460f-8bdb-95bbfa9aafee.jsonl', true, 3033, '{"size":3033,"leafId":"3fa5f78d-35cc-4f8e-b453-ce4853247686","seq":5,"torn":false}', NULL, '2027-01-04 12:38:08.818254+00');
INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at, created_at) VALUES ('297a2228-0473-4c4c-bfb4-f24d44a9e41b', 'main', 'agent:main:cron:26290997-746b-480e-bebf-5ff82704e576', 'ad1efac1-e252-4733-be0d-4e80db1d1970', 'current', 'ad1efac1-e252-4733-be0d-4e80db1d1970.jsonl', true, 1138, '{"size":1138,"leafId":"943f19ae-16b2-4129-90e2-d19d44213467","seq":2,"torn":false}', NULL, '2027-01-04 12:38:09.284797+00');
INSERT INTO laneway.transcripts (id, agent_id, key, session_id, state, name, owned, size, tail, archived_at, created_at) VALUES ('8b71d82c-b600-4e92-a44e-3a82d10677a9', 'main', 'agent:main:radio:group:shed', 'a464479e-4ed8-4dae-98ea-681e5883ab56', 'current', 'a464479e-4ed8-4dae-98ea-681e5883ab56.jsonl', true, 1017, '{"size":1017,"leafId":"c1d2c28e-a3c7-44ac-903c-0e7361911824","seq":2,"torn":false}', NULL, '2027-01-04 12:38:09.480441+00');


--
-- Data for Name: writes; Type: TABLE DATA; Schema: laneway; Owner: -
--

INSERT INTO laneway.writes (id, at) VALUES ('622e6325-9a6e-4485-84d2-af049c3aeadc', '2027-01-04 12:38:09.480441+00');
INSERT INTO laneway.writes (id, at) VALUES ('431e0bc1-b153-44e2-9280-0d86cf19f2fd', '2027-01-04 12:38:09.533858+00');
INSERT INTO laneway.writes (id, at) VALUES ('30551747-b9d5-4fba-8e52-8be22e299cd4', '2027-01-04 12:38:09.544012+00');


--
-- Name: ticks; Type: SEQUENCE SET; Schema: laneway; Owner: -
--

SELECT pg_catalog.setval('laneway.ticks', 38, true);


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
-- Name: sessions counted; Type: TRIGGER; Schema: laneway; Owner: -
--

CREATE TRIGGER counted AFTER INSERT OR DELETE ON laneway.sessions FOR EACH ROW EXECUTE FUNCTION laneway.count_session();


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


