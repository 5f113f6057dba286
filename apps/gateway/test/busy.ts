// A rig whose turns can be held open, for the tests of what happens meanwhile.
import { expect, onTestFinished } from "vitest";
import { gate, merge, startRig } from "./rig.ts";

/** The messages `m1`, `m2`, … that a request asks about: those after the model's last words. */
export function asked({ messages }) {
  const fresh = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  return fresh.flatMap(({ role, text }) => (role === "user" && text.match(/\bm\d+\b/g)) || []);
}

export const terminalEvents = (rig) => rig.seen.chat.filter(({ state }) => state !== "delta");

/**
 * The model answers `re m1+m2`. A message that says `hold` is answered after `release()`. One that says `tool` calls
 * a tool that returns after `release()` and heeds no cancellation. Every test checks that no run ends twice.
 */
export async function startBusyRig({ queue, config = {}, ...options } = {}) {
  const held = gate();
  const toolCalls = [];
  const respond = async (request) => {
    const { role, text } = request.messages.at(-1);
    if (role === "user" && text.includes("tool")) return { toolCalls: [{ name: "slow", arguments: {} }] };
    if (role === "user" && text.includes("hold")) await held.opened;
    return `re ${asked(request).join("+") || "result"}`;
  };
  const run = (_, context) => {
    toolCalls.push(context);
    return held.opened.then(() => "late result");
  };
  const rig = await startRig({
    respond,
    tools: [{ name: "slow", description: "Takes its time", parameters: { type: "object" }, run }],
    config: merge({ messages: { queue: { debounceMs: 0, ...queue } } }, config),
    ...options,
  });
  onTestFinished(() => {
    held.open();
    const runIds = terminalEvents(rig).map(({ runId }) => runId);
    expect(runIds.length).toBe(new Set(runIds).size);
    expect(rig.model.rejections).toEqual([]);
  });
  /** The text's first word is its idempotency key. */
  const say = (text, params, client = rig) => client.send(text, { idempotencyKey: text.split(" ")[0], ...params });
  return Object.assign(rig, {
    release: held.open,
    toolCalls,
    say,
    async sayAll(texts, params) {
      for (const text of texts) await say(text, params);
    },
    /** Sends a message, and waits until its turn is held. */
    async begin(text, params, client) {
      const calls = toolCalls.length;
      const runId = await say(text, params, client);
      await rig.model.waitForRequest((request) => asked(request).includes(runId));
      if (text.includes("tool")) await expect.poll(() => toolCalls.length, { timeout: 10_000 }).toBeGreaterThan(calls);
    },
    /** What each model call was asked, such as `m2+m3`. */
    calls: () => rig.model.requests.map((request) => asked(request).join("+")),
    outcomes: (...runIds) =>
      Promise.all(runIds.map(async (runId) => (await rig.call("agent.wait", { runId })).outcome)),
  });
}
