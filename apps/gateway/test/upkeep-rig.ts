// A rig whose script tells turns, summaries and memory flushes apart.
import { countTokens } from "@laneway/testkit/scripted-model";
import { merge, startRig, textOf } from "./rig.ts";

export const APIS = ["openai-completions", "anthropic-messages"];
export const chinese = (tokens) => "汉字会话".repeat(tokens / 4);
export const english = (tokens) => "The plan holds. ".repeat(tokens / 4);
export const call = (name, args = {}) => ({ toolCalls: [{ name, arguments: args }] });
export const lastOf = (request) => request.messages.at(-1);
export const wordsOf = (request) => request.messages.map(({ text }) => text).join("\n");
export const sizeOf = (messages) => countTokens(messages.map(({ text }) => text).join(""));
export const compaction = (fields) => ({ agents: { defaults: { compaction: fields } } });

export function kindOf(request) {
  if (request.system.startsWith("You summarize")) return "summary";
  return request.tools.join() === "memory_append,memory_recall" ? "flush" : "turn";
}

/** A flush that saves these notes. */
export const saving = (text) => (request) =>
  lastOf(request).role === "tool" ? "NO_REPLY" : call("memory_append", { text });

/** A turn that makes these calls and then answers. */
export const using =
  (...toolCalls) =>
  (request) =>
    lastOf(request).role === "tool"
      ? "ok"
      : { toolCalls: toolCalls.map(([name, args]) => ({ name, arguments: args })) };

const read = {
  name: "read",
  description: "Gives a text of this many tokens.",
  parameters: { type: "object", properties: { tokens: { type: "number" } } },
  run: ({ tokens }) => chinese(tokens),
};

/** As `startRig`, with a `window`, the tool `read`, and a `script` whose three parts a test may replace at any time. */
export async function startUpkeepRig({
  window = 16_000,
  config = {},
  model,
  script: given,
  tools = [],
  ...options
} = {}) {
  const script = { turn: () => "ok", summary: () => "The summary.", flush: () => "NO_REPLY", ...given };
  const rig = await startRig({
    config: merge(
      { messages: { queue: { debounceMs: 0 } }, session: { reset: { mode: "idle", idleMinutes: 1e6 } } },
      config,
    ),
    model: { contextWindow: window, ...model },
    respond: (request) => script[kindOf(request)](request),
    tools: [read, ...tools],
    ...options,
  });
  await rig.call("sessions.subscribe", {});
  const requests = (kind) => rig.model.requests.filter((request) => kindOf(request) === kind);
  return Object.assign(rig, {
    script,
    requests,
    lastTurn: () => requests("turn").at(-1),
    kinds: () => rig.model.requests.map(kindOf),
    /** The reply's text. Any other outcome than an answer throws. */
    async say(message, params) {
      const end = await rig.ask(message, params);
      if (end.outcome !== "answered") throw new Error(`${end.outcome}: ${end.errorMessage}`);
      return textOf(end.message);
    },
    /** Says `<name> 1` to `<name> <count>`, each with `tokens` of filler. */
    async fill(count, tokens, name = "fact", params = undefined) {
      for (let n = 1; n <= count; n++) await rig.say(`${name} ${n} ${chinese(tokens)}`, params);
    },
    patch: (fields, key = "main") => rig.call("sessions.patch", { key, ...fields }),
    compact: (key = "main") => rig.call("sessions.compact", { key }),
    checkpoints: async (key = "main") => (await rig.call("sessions.compaction.list", { key })).checkpoints,
    /** The user messages of every page of the history. */
    async said(sessionKey = "main", params = {}) {
      const texts = [];
      for (let [cursor, more] = [undefined, true]; more; ) {
        const page = await rig.call("chat.history", { sessionKey, limit: 1000, maxChars: 1e6, cursor, ...params });
        texts.unshift(...page.messages.filter(({ role }) => role === "user").map(textOf));
        [cursor, more] = [page.nextCursor, page.hasMore];
      }
      return texts;
    },
  });
}
