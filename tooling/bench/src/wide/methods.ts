import { keyOf } from "../steps/texts.ts";
import { type Case, rpc } from "./case.ts";
import * as given from "./fixtures.ts";
import { BRANCHED, CJK, LONG } from "./store.ts";

const key = keyOf("seed-7");
const message = "hello";

const reads: Case[] = [
  ...["health", "status", "agents.list", "lanes.timeline", "store.progress", "queue.list"].map((name) => rpc(name)),
  rpc("store.usage", {}, { linear: true }),
  rpc("sessions.list"),
  rpc("sessions.list", { includeDerivedTitles: true, includeLastMessage: true }, { variant: "titles" }),
  rpc("sessions.list", { search: "seed-7" }, { variant: "search", linear: true }),
  rpc("sessions.list", { spawnedBy: key }, { variant: "children", linear: true }),
  rpc("sessions.list", { label: "absent" }, { variant: "label" }),
  rpc("sessions.list", { configuredAgentsOnly: true }, { variant: "configured agents" }),
  rpc("sessions.list", ({ scale }) => ({ offset: 100 * scale }), { variant: "middle page" }),
  rpc("sessions.describe", { key }),
  rpc("sessions.resolve", async (world) => {
    const label = world.newName();
    await world.call("sessions.patch", { key, label });
    return { label };
  }),
  rpc("sessions.preview", { keys: [key, LONG, CJK] }),
  rpc("sessions.get", { key: LONG }),
  rpc("chat.history", { sessionKey: LONG }),
  rpc("chat.history", { sessionKey: LONG, cursor: 150, limit: 100 }, { variant: "oldest page" }),
  rpc("chat.history", { sessionKey: CJK }, { variant: "CJK" }),
  rpc("chat.history", { sessionKey: BRANCHED }, { variant: "branched" }),
  rpc("chat.history", given.pastGeneration, { variant: "past generation" }),
  rpc("sessions.generations", { key }),
  rpc("sessions.search", { query: "absent" }),
  rpc("sessions.search", { query: "quick fox" }, { variant: "common words" }),
  rpc("sessions.search", { query: "一" }, { variant: "CJK" }),
  rpc("sessions.search", { query: "hello", key }, { variant: "one session" }),
  rpc("sessions.compaction.list", { key: LONG }),
  rpc("sessions.compaction.get", given.checkpoint),
  rpc("sessions.subscribe"),
  rpc("sessions.unsubscribe"),
  rpc("sessions.messages.subscribe", { key: LONG }),
  rpc("sessions.messages.unsubscribe", { key: LONG }),
];

const messages: Case[] = [
  rpc("chat.send", (world) => ({ sessionKey: world.newKey(), message })),
  rpc("agent", (world) => ({ sessionKey: world.newKey(), message })),
  rpc("sessions.send", async (world) => ({ key: await given.talked(world), message })),
  rpc("sessions.steer", async (world) => ({ key: (await given.held(world)).key, message })),
  rpc("agent.wait", async (world) => ({ runId: await given.endedRun(world) })),
  rpc("queue.receipt", async (world) => ({ runId: await given.endedRun(world) })),
  rpc("chat.abort", async (world) => ({ sessionKey: (await given.held(world)).key })),
  rpc("sessions.abort", given.held),
  rpc("chat.inject", { sessionKey: LONG, message }),
  rpc("messages.ingest", given.bridgeMessage),
  rpc("outbox.retry", async (world) => ({ id: await given.failedDelivery(world) })),
  rpc("outbox.list"),
];

const copying = { linear: true, once: true };

const changes: Case[] = [
  rpc("sessions.create"),
  rpc("sessions.patch", (world) => ({ key, label: world.newName() })),
  rpc("sessions.pluginPatch", (world) => ({ key, pluginId: "bench", namespace: "name", value: world.newName() })),
  rpc("sessions.reset", async (world) => ({ key: await given.talked(world) })),
  rpc("sessions.delete", async (world) => ({ key: await given.talked(world) })),
  rpc("sessions.fork", { key: LONG }, copying),
  rpc("sessions.compact", async (world) => ({ key: await given.longCopy(world) }), { once: true }),
  rpc("sessions.compaction.branch", given.checkpoint, copying),
  rpc("sessions.compaction.restore", async (world) => given.checkpoint(world, await given.longCopy(world)), copying),
];

const cron: Case[] = [
  rpc("cron.add", given.JOB),
  ...["cron.get", "cron.run", "cron.remove"].map((name) =>
    rpc(name, async (world) => ({ id: await given.job(world) })),
  ),
  rpc("cron.update", async (world) => ({ id: await given.job(world), patch: { enabled: false } })),
  ...["cron.list", "cron.status", "cron.runs"].map((name) => rpc(name)),
];

export const methodCases: Case[] = [...reads, ...messages, ...changes, ...cron];
