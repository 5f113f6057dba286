// Replays the requests of a recorded OpenClaw session. docs/differences.md gives the reason for each departure below.
import { readFileSync } from "node:fs";
import { referenceData } from "@laneway/testkit/folders";
import { expect, test, vi } from "vitest";
import { gate, startRig, TOKEN } from "./rig.ts";
import { openSocket, TWO_AGENTS } from "./wire.ts";

const recording = referenceData("openclaw/wire-2026.5.22.jsonl");

/** Requests that end otherwise. */
const OTHER_OUTCOMES = [];

/** Fields that the results lack, by method. */
const ABSENT = {};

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
      return tries.sort((a, b) => a.length - b.length)[0] ?? [`${path} has no ${kindOf(item) ?? "items"}`];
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
  const absent = {};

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
      else if (ours.ok) {
        const found = [...(absent[method] ?? []), ...gaps(theirs.payload, ours.payload, "")];
        if (found.length > 0) absent[method] = [...new Set(found)].sort();
      }
      learnIds(theirs.payload, ours.payload, ids);
      const runId = ours.payload?.runId;
      const reached = ({ state }) => params.message === "Count slowly" || state !== "delta";
      if (ours.payload?.status === "started")
        await rig.event("chat", (event) => event.runId === runId && reached(event));
      if (method === "cron.run" && ours.ok)
        await vi.waitFor(async () => expect((await rig.call("cron.runs", { id: params.id })).total).toBe(1), 20_000);
    }
  }
  console.log(JSON.stringify({ outcomes, absent }));
  expect(outcomes).toEqual(OTHER_OUTCOMES);
  expect(absent).toEqual(ABSENT);
});
