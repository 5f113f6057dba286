// Replays the requests of a recorded OpenClaw session. docs/differences.md gives the reason for each departure below.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { referenceData, repoRoot } from "@laneway/testkit/folders";
import { expect, test, vi } from "vitest";
import { gate, startRig, TOKEN } from "./rig.ts";
import { openSocket, TWO_AGENTS } from "./wire.ts";

const recording = referenceData("openclaw/wire-2026.5.22.jsonl");

/** Requests that end otherwise. */
const OTHER_OUTCOMES = [
  'sessions.pluginPatch {"key":"agent:work:trip","pluginId":"demo","namespace":"state","value":{"a":1}}: accepted',
  'sessions.compact {"key":"agent:work:trip","maxLines":3}: refused',
  'cron.run {"id":"nope"}: INVALID_REQUEST',
  'chat.send {"sessionKey":"agent:main:main","message":"x"}: accepted',
  'agent {"agentId":"ghost","message":"x","idempotencyKey":"run-16"}: other words',
  'sessions.patch {"key":"agent:main:api","thinkingLevel":"bogus"}: other words',
];

/** The fields that results lack are read from the manual's table, so the two cannot drift apart. */
function documentedGaps() {
  const text = readFileSync(join(repoRoot, "docs/differences.md"), "utf8").split("### Fields that results lack")[1];
  const namesIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, name]) => name);
  return text
    .split("\n")
    .filter((line) => line.startsWith("| `"))
    .flatMap((line) => {
      const [methods, parents, fields] = line.split("|").slice(1).map(namesIn);
      const paths = fields.map((field) => [...parents, field].join("."));
      return methods.flatMap((method) => paths.map((path) => `${method} ${path}`));
    });
}

/** A stored row, a tool's arguments and a map by job id hold whatever their owner put there. */
const OPAQUE = /(^|\.)(entry|arguments|deliveryPreviews)$/;

const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** Items are held against items of their own kind, since the two transcripts need not line up. */
const kindOf = (item) => (item?.role ? `${item.role} ${item.content?.[0]?.type}` : item?.type);

/** The paths at which `ours` lacks a field of `theirs` or has another type. */
function gaps(theirs, ours, path) {
  if (typeOf(theirs) !== typeOf(ours)) return [ours === undefined ? path : `${path} is ${typeOf(ours)}`];
  if (Array.isArray(theirs)) {
    return theirs.flatMap((item) => {
      const tries = ours.filter((each) => kindOf(each) === kindOf(item)).map((each) => gaps(item, each, path));
      return tries.sort((a, b) => a.length - b.length)[0] ?? [`${path}[${kindOf(item) ?? ""}]`];
    });
  }
  if (typeOf(theirs) !== "object" || OPAQUE.test(path)) return [];
  return Object.entries(theirs).flatMap(([name, value]) => gaps(value, ours[name], path ? `${path}.${name}` : name));
}

/** Notes our value for each id that OpenClaw made up, for the later requests that name it. */
function learnIds(theirs, ours, ids) {
  if (typeof theirs === "string" && typeof ours === "string" && /^[\da-f-]{36}$/.test(theirs)) ids.set(theirs, ours);
  if (theirs && typeof theirs === "object")
    for (const [name, value] of Object.entries(theirs)) learnIds(value, ours?.[name], ids);
}

function respond({ lastUserText, messages, tools }) {
  async function* counting() {
    yield "one";
    await gate().opened;
  }
  if (tools.length === 0 || messages.at(-1).role === "tool") return "A short answer.";
  if (lastUserText.endsWith("Count slowly")) return { chunks: counting() };
  if (lastUserText.endsWith("provider error")) return { status: 400, error: "provoked" };
  return lastUserText.endsWith("notes.txt") ? { toolCalls: [{ name: "memory_recall", arguments: {} }] } : "An answer.";
}

test.skipIf(!recording)("OpenClaw's recorded requests get compatible results", async () => {
  const frames = readFileSync(recording, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).frame);
  const compaction = { keepRecentTokens: 30, memoryFlush: { enabled: false } };
  const rig = await startRig({ respond, config: { agents: { ...TWO_AGENTS.agents, defaults: { compaction } } } });
  const socket = await openSocket(rig.gateway.url);
  const ids = new Map([["test-token", TOKEN]]);
  const outcomes = [];
  const absent = new Set();

  for (const recorded of frames.filter(({ type }) => type === "req")) {
    const request = JSON.parse(JSON.stringify(recorded), (_, value) => ids.get(value) ?? value);
    const { id, method, params } = request;
    socket.ws.send(JSON.stringify(request));
    for (const theirs of frames.filter((frame) => frame.type === "res" && frame.id === id)) {
      const isEarly = ({ payload }) => payload?.status === "accepted";
      const ours = await socket.frame((frame) => frame.id === id && isEarly(frame) === isEarly(theirs));
      const what = `${method} ${JSON.stringify(recorded.params)}`;
      if (ours.ok !== theirs.ok) outcomes.push(`${what}: ${ours.ok ? "accepted" : "refused"}`);
      else if (!ours.ok && ours.error.code !== theirs.error.code) outcomes.push(`${what}: ${ours.error.code}`);
      else if (!ours.ok && !ours.error.message.startsWith(theirs.error.message)) outcomes.push(`${what}: other words`);
      else if (ours.ok) for (const path of gaps(theirs.payload, ours.payload, "")) absent.add(`${method} ${path}`);
      learnIds(theirs.payload, ours.payload, ids);
      const runId = ours.payload?.runId;
      const reached = ({ state }) => params.message === "Count slowly" || state !== "delta";
      if (ours.payload?.status === "started")
        await rig.event("chat", (event) => event.runId === runId && reached(event));
      if (method === "cron.run" && ours.ok)
        await vi.waitFor(async () => expect((await rig.call("cron.runs", { id: params.id })).total).toBe(1), 20_000);
    }
  }
  expect(outcomes).toEqual(OTHER_OUTCOMES);
  expect([...absent].sort()).toEqual(documentedGaps().sort());
});
