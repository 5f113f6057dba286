// Writes the state folder and the database dump of the current format, each by a real gateway.
// `pnpm formats` runs it. Once a format is released its fixtures stay as they are, and the next gets a new folder.
import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdtempDisposableSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { createGateway, DeliveryError } from "@laneway/gateway";
import { GatewayClient } from "@laneway/protocol";
import { startPostgres } from "@laneway/testkit/postgres-server";
import { clockFrom, FORMAT_DIR, WRITTEN_AT } from "./scene.ts";

const SHOWN_AS = "/var/lib/laneway";
const config = { agents: { defaults: { compaction: { keepRecentTokens: 60, memoryFlush: { enabled: false } } } } };

async function runner({ purpose, messages }) {
  if (purpose === "upkeep") return "They spoke about roses.";
  const last = messages.at(-1);
  if (last.role !== "user" || !JSON.stringify(last.content).includes("Remember")) return "Noted.";
  return { toolCalls: [{ id: "call-1", name: "memory_append", arguments: { text: "The gate code is 4711." } }] };
}

async function until(check) {
  for (const deadline = Date.now() + 30_000; !(await check()); await sleep(20))
    if (Date.now() > deadline) throw new Error(`this never came true: ${check}`);
}

async function withGateway(options, work) {
  await using gateway = await createGateway({ port: 0, config, runner, ...options });
  const client = await GatewayClient.connect(gateway);
  await work((method, params) => client.call(method, params)).finally(() => client.close());
}

async function play(stateDir, backend) {
  const options = { stateDir, clock: clockFrom(WRITTEN_AT), env: { LANEWAY_GATEWAY_TOKEN: "fixture", ...backend } };
  const host = Promise.withResolvers();
  const send = () => Promise.reject(new DeliveryError("the chat is closed", { permanent: true }));
  await withGateway({ ...options, channels: [{ name: "radio", start: host.resolve, send }] }, async (call) => {
    const ask = async (runId, message) => {
      await call("chat.send", { sessionKey: "main", message, idempotencyKey: runId });
      await call("agent.wait", { runId });
    };
    await ask("first", "Remember the gate code.");
    await call("sessions.reset", { key: "main" });
    await ask("second", `Plant roses. ${"They need sun. ".repeat(20)}`);
    await ask("third", "浇水 🌹 twice a week, early in the morning, at the roots.");
    await call("sessions.compact", { key: "main" });
    await call("sessions.patch", { key: "main", label: "Garden", queueMode: "followup" });

    const schedule = { kind: "every", everyMs: 86_400_000 };
    const { id } = await call("cron.add", {
      name: "digest",
      schedule,
      payload: { kind: "agentTurn", message: "Sum up." },
    });
    await call("cron.run", { id });
    await until(async () => (await call("cron.runs", { id })).entries.length > 0);

    await (await host.promise).ingest({ chatType: "group", peerId: "shed", text: "Anyone there?", messageId: "1" });
    await until(async () => (await call("outbox.list", { state: "failed" })).total > 0);
    await until(async () => !(await call("sessions.search", { query: "roses" })).indexing);
  });
  // A command's gateway runs no turn unless it is given a session, so this message stays waiting.
  await withGateway({ ...options, passing: {} }, (call) =>
    call("chat.send", { sessionKey: "main", message: "What is left to do?", idempotencyKey: "waiting" }),
  );
}

async function writeFolder(stateDir) {
  await play(stateDir, {});
  // The index is derived, and tied to the files' inodes.
  for (const path of globSync(join(stateDir, "search.sqlite*"))) rmSync(path);
  for (const path of globSync(join(stateDir, "agents/*/sessions/*")))
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(stateDir, SHOWN_AS));
  // Free pages still hold the folded changes, and the temporary folder's path in them.
  const journal = new DatabaseSync(join(stateDir, "journal.sqlite"));
  journal.exec("VACUUM");
  journal.close();
}

async function writeDump(stateDir, path) {
  const server = await startPostgres();
  try {
    await play(stateDir, { LANEWAY_DATABASE_URL: server.url });
    const options = ["--schema=laneway", "--no-owner", "--no-privileges", "--column-inserts", server.url];
    const dump = execFileSync("pg_dump", options, { encoding: "utf8" });
    // Without psql's own commands and the settings of newer servers, any client loads it into any supported server.
    writeFileSync(path, dump.replace(/^(\\(un)?restrict |SET transaction_timeout).*\n/gm, ""));
  } finally {
    await server.close();
  }
}

// On PostgreSQL a transcript's header records the working directory.
process.chdir("/");
using scratch = mkdtempDisposableSync(join(realpathSync(tmpdir()), "laneway-formats-"));
await writeFolder(join(scratch.path, "out/state"));
await writeDump(join(scratch.path, "node"), join(scratch.path, "out/database.sql"));
rmSync(FORMAT_DIR, { recursive: true, force: true });
cpSync(join(scratch.path, "out"), FORMAT_DIR, { recursive: true });
console.log(`Wrote ${FORMAT_DIR}`);
