// Measures nodes on a PostgreSQL of their own: node tooling/bench/src/cluster.ts [--seconds 10] [--sessions 5000]
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type PostgresServer, sql, startPostgres } from "@laneway/testkit/postgres-server";
import { Nodes } from "./rig/nodes.ts";

const { values } = parseArgs({
  options: { seconds: { type: "string", default: "10" }, sessions: { type: "string", default: "5000" } },
});
const [seconds, manySessions] = [Number(values.seconds), Number(values.sessions)];
if (![seconds, manySessions].every((value) => Number.isInteger(value) && value > 0)) {
  console.error("--seconds and --sessions take a whole number of 1 or more");
  process.exit(2);
}

const LANE_LIMIT = 4;
/** Enough that a node's lane is never left empty. */
const TALKERS_PER_NODE = 16;
const TURNS_PER_SESSION = 20;
const WARM_UP_MS = 2000;

/** What the nodes have sent since the last call, as the server counts it. */
async function databaseWork({ url }: PostgresServer): Promise<{ queries: number; pages: number }> {
  const [work = { queries: 0, pages: 0 }] = await sql<{ queries: number; pages: number }>(
    url,
    `SELECT coalesce(sum(calls), 0)::int AS queries, coalesce(sum(shared_blks_hit + shared_blks_read), 0)::float8 AS pages
     FROM pg_stat_statements WHERE dbid <> (SELECT oid FROM pg_database WHERE datname = current_database())`,
  );
  await sql(url, "SELECT pg_stat_statements_reset()");
  return work;
}

async function throughput(server: PostgresServer, count: number, modelMs: number): Promise<number> {
  await using nodes = await Nodes.start(server, count, LANE_LIMIT);
  if (modelMs > 0) nodes.model.slowDown({ chunks: 1, everyMs: modelMs });
  let [turns, enough] = [0, false];
  const talking = Promise.all(
    nodes.clients.flatMap((client, node) =>
      Array.from({ length: TALKERS_PER_NODE }, async (_, talker) => {
        for (let n = 0; !enough; n++, turns++)
          await client.turn(`s-${node}-${talker}-${Math.floor(n / TURNS_PER_SESSION)}`, `message ${n}`);
      }),
    ),
  );
  do await Promise.race([talking, sleep(WARM_UP_MS)]);
  while (turns < count * TALKERS_PER_NODE);
  await databaseWork(server);
  const [before, startedAt] = [turns, performance.now()];
  await Promise.race([talking, sleep(seconds * 1000)]);
  const [done, elapsedMs] = [turns - before, performance.now() - startedAt];
  const { queries } = await databaseWork(server);
  enough = true;
  await talking;
  const rate = (done * 1000) / elapsedMs;
  console.log(
    `${modelMs} ms model, ${count} node(s): ${rate.toFixed(1)} turns/s, ${(queries / done).toFixed(1)} queries a turn`,
  );
  return rate;
}

async function idleLoad(server: PostgresServer): Promise<void> {
  await using nodes = await Nodes.start(server, 1, LANE_LIMIT);
  let made = 0;
  for (const sessions of [10, manySessions]) {
    const create = async (): Promise<void> => {
      while (made < sessions) await nodes.clients[0]?.request("sessions.create", { key: `s-${made++}` });
    };
    await Promise.all(Array.from({ length: 16 }, create));
    await sleep(WARM_UP_MS);
    await databaseWork(server);
    await sleep(seconds * 1000);
    const { queries, pages } = await databaseWork(server);
    console.log(`idle, ${sessions} sessions: ${queries / seconds} queries/s, ${pages / seconds} pages/s`);
  }
}

/** From the signal until another node asks the model again, for a turn whose model never answers. */
async function takeover(server: PostgresServer, signal: "SIGKILL" | "SIGTERM"): Promise<void> {
  await using nodes = await Nodes.start(server, 2, LANE_LIMIT);
  const { model, clients, processes } = nodes;
  model.hold();
  await clients[0]?.send("main", "hello");
  while (model.calls.length < 1) await sleep(5);
  const signalledAt = performance.now();
  await processes[0]?.stop(signal);
  const exitedMs = performance.now() - signalledAt;
  while (model.calls.length < 2 && performance.now() - signalledAt < 60_000) await sleep(5);
  const tookMs = (model.calls[1]?.atMs ?? Infinity) - signalledAt;
  console.log(
    `${signal}: carried on after ${tookMs.toFixed(0)} ms; the node had exited after ${exitedMs.toFixed(0)} ms`,
  );
  model.release();
}

const server = await startPostgres({ fsync: true });
try {
  await sql(server.url, "ALTER SYSTEM SET shared_preload_libraries = 'pg_stat_statements'");
  await server.restart();
  await sql(server.url, "CREATE EXTENSION pg_stat_statements");
  console.log(`Each node runs ${LANE_LIMIT} turns at once. The server syncs its commits.`);
  const [one, three] = [await throughput(server, 1, 200), await throughput(server, 3, 200)];
  console.log(`3 nodes give ${(three / one).toFixed(2)} times the turns of one`);
  for (const count of [1, 3]) await throughput(server, count, 0);
  await idleLoad(server);
  for (const signal of ["SIGKILL", "SIGTERM"] as const) await takeover(server, signal);
} finally {
  await server.close();
}
