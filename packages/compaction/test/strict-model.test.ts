import { readFileSync } from "node:fs";
import { compact, contextSize, prepareMessages, resolveBudget, shouldCompact } from "@laneway/compaction";
import { referenceData } from "@laneway/testkit/folders";
import { startScriptedModel } from "@laneway/testkit/scripted-model";
import { APIS, callModel } from "@laneway/testkit/scripted-model/client";
import { textOf } from "@laneway/transcript-store";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyHistory, assistant, chinese, prose, SEEDED, text, user } from "./messages.ts";

const recording = referenceData("pi/before-compaction.jsonl");

/** The least that a program needs around the package to hold a conversation. */
class Session {
  stored = [];
  context = { items: [] };
  compactions = 0;

  constructor(model, api, contextWindow, summarizerWindow = contextWindow) {
    Object.assign(this, { model, api, budget: resolveBudget({ contextWindow }), summarizerWindow });
  }

  append(...messages) {
    for (const message of messages) this.context.items.push({ entryId: `${this.stored.push(message)}`, message });
  }

  async compact(force = false) {
    const summarize = async ({ systemPrompt, prompt, maxTokens }) => {
      const request = { systemPrompt, messages: [user(prompt)] };
      const reply = await callModel(this.model, this.api, request, { model: "summarizer", maxTokens }).result();
      return { ...reply, text: textOf(reply) };
    };
    const { summary, firstKeptEntryId } = await compact({ ...this, summarize, force });
    const items = this.context.items.filter(({ entryId }) => Number(entryId) >= Number(firstKeptEntryId));
    this.context = { summary, items, keptCount: items.length };
    this.compactions++;
  }

  async say(words, tool = () => "ok", options = {}) {
    this.append(user(words));
    do {
      if (shouldCompact(contextSize(this.context, this.budget), this.budget)) await this.compact();
      const stored = this.context.items.map(({ message }) => message);
      const messages = prepareMessages(stored, { ...this.budget, ...this.context });
      const reply = await callModel(this.model, this.api, { messages }, options).result();
      expect(reply.errorMessage).toBeUndefined();
      this.append(reply);
      for (const { id, name, arguments: args } of reply.content.filter(({ type }) => type === "toolCall")) {
        this.append({
          role: "toolResult",
          toolCallId: id,
          toolName: name,
          content: [text(tool(args))],
          isError: false,
        });
      }
    } while (this.stored.at(-1).role === "toolResult");
  }
}

/** Answers `read N M…` with a call for each size, all under one id, and anything else with text. */
function respond({ model, messages, lastUserText }) {
  if (model === "summarizer") return prose(300);
  if (messages.at(-1).role === "tool" || !lastUserText.startsWith("read "))
    return { thinking: "hmm", text: chinese(80) };
  const sizes = lastUserText.split(" ").slice(1).map(Number);
  return { thinking: "hmm", toolCalls: sizes.map((size) => ({ id: "call_0", name: "read", arguments: { size } })) };
}

const read = ({ size }) => `${prose(size / 2)}\ud83d${chinese(size / 2)}`;

describe.each(APIS)("a strict model over %s", (api) => {
  test("accepts the outgoing copy of any history", async () => {
    await using model = await startScriptedModel();
    const property = fc.asyncProperty(anyHistory, async (history) => {
      const messages = prepareMessages([...history, user("continue")], { contextWindow: 16_000 });
      expect((await callModel(model, api, { messages }).result()).errorMessage).toBeUndefined();
    });
    await fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test("sees the text of an aborted reply", async () => {
    await using model = await startScriptedModel();
    const session = new Session(model, api, 16_000);
    session.append(user("count"), assistant("tw", { stopReason: "aborted" }));
    await session.say("go on");
    expect(model.requests[0].messages.map((message) => message.text)).toEqual(["count", "tw", "go on"]);
  });

  test("gets its thinking back until a compaction or a change of model", async () => {
    await using model = await startScriptedModel({ respond });
    const session = new Session(model, api, 16_000);
    const replayed = async (options?) => {
      await session.say("hi", read, options);
      return model.requests.at(-1).messages.flatMap(({ role, thinking }) => (role === "assistant" ? [thinking] : []));
    };
    await replayed();
    expect(await replayed()).toEqual(["hmm"]);
    await session.compact(true);
    expect(await replayed()).toEqual([undefined]);
    expect(await replayed()).toEqual([undefined, "hmm"]);
    expect(await replayed({ model: "model-b" })).toEqual([undefined, undefined, undefined]);
  });

  test.each(["read 100000", "read 9000 9000 9000"])("finishes %j in a nearly full window", async (request) => {
    await using model = await startScriptedModel({ contextWindow: 32_000, respond });
    const session = new Session(model, api, 32_000, 16_000);
    for (let turn = 0; turn < 10; turn++) await session.say(chinese(2000));
    await session.say(request, read);
    const summaries = model.requests.filter((sent) => sent.model === "summarizer");
    expect(summaries.length).toBeGreaterThan(1);
    for (const { tokens, maxTokens } of summaries) expect(tokens + maxTokens).toBeLessThan(16_000);
    expect(model.requests.at(-1).messages.at(-1).text).toContain("left out");
  });

  test("holds a long mixed conversation on a small window, mostly on an unchanged prefix", async () => {
    await using model = await startScriptedModel({ contextWindow: 16_000, respond });
    const session = new Session(model, api, 16_000);
    const lines = [prose(100), "read 600", chinese(200), "read 1000 200", "thanks"];
    for (let turn = 0; turn < 150; turn++) await session.say(lines[turn % lines.length], read);

    const sent = model.requests.filter((request) => request.model !== "summarizer");
    const prefixes = sent.map((request) => JSON.stringify(request.messages).slice(0, -1));
    const breaks = prefixes.filter((prefix, n) => n > 0 && !prefix.startsWith(prefixes[n - 1]));
    expect(session.compactions).toBeGreaterThan(2);
    expect(breaks.length).toBeLessThan(sent.length / 10);
  });

  test.skipIf(!recording)("continues a recorded coding session on a 32k window", async () => {
    await using model = await startScriptedModel({ contextWindow: 32_000, respond });
    const entries = readFileSync(recording, "utf8").trim().split("\n").map(JSON.parse);
    const session = new Session(model, api, 32_000);
    session.append(...entries.flatMap(({ message }) => (message && message.role !== "bashExecution" ? [message] : [])));
    await session.say("read 2000", read);
    expect(session.compactions).toBe(1);
    expect(model.requests.at(-1).messages.length).toBeGreaterThan(5);
  });
});
