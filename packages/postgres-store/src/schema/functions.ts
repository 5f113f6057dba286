/** Each write is one call, and so one round trip and one transaction. Writes to a session queue on an advisory lock. */
export const FUNCTIONS: string = `
CREATE FUNCTION laneway.count_session() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO laneway.session_counts AS c
  VALUES (coalesce(NEW.agent_id, OLD.agent_id), pg_backend_pid() % 16, CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END)
  ON CONFLICT (agent_id, shard) DO UPDATE SET count = c.count + excluded.count;
  RETURN NULL;
END $$;
CREATE TRIGGER counted AFTER INSERT OR DELETE ON laneway.sessions FOR EACH ROW EXECUTE FUNCTION laneway.count_session();

CREATE FUNCTION laneway.count_messages() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE TRIGGER added AFTER INSERT ON laneway.inbox REFERENCING NEW TABLE AS changed
  EXECUTE FUNCTION laneway.count_messages();
CREATE TRIGGER removed AFTER DELETE ON laneway.inbox REFERENCING OLD TABLE AS changed
  EXECUTE FUNCTION laneway.count_messages();

CREATE FUNCTION laneway.bytes(_transcript uuid, _start bigint, _stop bigint) RETURNS bytea LANGUAGE plpgsql STABLE AS $$
DECLARE
  _first bigint := (SELECT max(start) FROM laneway.chunks WHERE transcript = _transcript AND start <= _start);
BEGIN
  RETURN (
    SELECT coalesce(string_agg(
      substring(bytes FROM greatest(_start - start, 0)::int + 1 FOR (_stop - greatest(_start, start))::int), ''
      ORDER BY start), '')
    FROM laneway.chunks WHERE transcript = _transcript AND start >= _first AND start < _stop);
END $$;

-- The rows under any of the keys, and the first one's open messages after a position.
CREATE FUNCTION laneway.state(_agent text, _keys text[], _after bigint) RETURNS json LANGUAGE plpgsql STABLE AS $$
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

-- Leases need no sync of their own: one that a crash of the server loses fences nothing in.
CREATE FUNCTION laneway.acquire(_name text, _node uuid, _agent text, _keys text[]) RETURNS json LANGUAGE plpgsql AS $$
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

-- Says whether the inbox has work. It looks after letting go, so a message is seen by this node or finds the lease free.
CREATE FUNCTION laneway.release(_name text, _node uuid, _epoch bigint) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  SET LOCAL synchronous_commit = off;
  DELETE FROM laneway.leases WHERE name = _name AND node = _node AND epoch = coalesce(_epoch, epoch);
  RETURN EXISTS (SELECT FROM laneway.inbox WHERE key = _name);
END $$;

-- Renews all of a node's leases, ends those of nodes that have not, and reports what the node may have missed.
CREATE FUNCTION laneway.beat(_node uuid, _lease_ms int, _may_evict boolean, _settled uuid[]) RETURNS json
LANGUAGE plpgsql AS $$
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

CREATE FUNCTION laneway.receipt(_run_id text) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT to_json(r) FROM (
    SELECT digest, attempt, receipt, item, progress
    FROM laneway.receipts LEFT JOIN laneway.inbox USING (run_id) WHERE run_id = _run_id) r);
END $$;

CREATE FUNCTION laneway.accept(
  _agent text, _key text, _run_id text, _digest text, _attempt uuid, _item text,
  _most_messages bigint, _most_bytes bigint, _most_in_all bigint
) RETURNS json LANGUAGE plpgsql AS $$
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

-- False if the job is no longer _old.
CREATE FUNCTION laneway.write_job(_write uuid, _id text, _old text, _new text, _run_id text, _run text, _kept int)
RETURNS boolean LANGUAGE plpgsql AS $$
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

CREATE FUNCTION laneway.write(w jsonb) RETURNS json LANGUAGE plpgsql AS $$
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
`;
