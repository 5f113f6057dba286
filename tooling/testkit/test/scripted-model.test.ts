import { isContextOverflow } from "@earendil-works/pi-ai/utils/overflow";
import { type ScriptedModelOptions, startScriptedModel } from "@laneway/testkit/scripted-model";
import { APIS, callModel } from "@laneway/testkit/scripted-model/client";
import { describe, expect, onTestFinished, test } from "vitest";

async function start(options?: ScriptedModelOptions) {
  const model = await startScriptedModel(options);
  onTestFinished(() => model.close());
  return model;
}

const user = (content) => ({ role: "user" as const, content, timestamp: 0 });
const hello = { messages: [user("hello")] };
const never = new Promise<never>(() => {});

describe.each(APIS)("through pi-ai over %s", (api) => {
  test("numbers its default replies and reports its own token count", async () => {
    const model = await start();
    await callModel(model, api, hello).result();
    const reply = await callModel(model, api, { messages: [user("汉".repeat(100) + "a".repeat(400))] }).result();
    expect(reply).toMatchObject({
      stopReason: "stop",
      content: [{ text: "reply 2" }],
      usage: { input: 203, output: 2 },
    });
    expect(await model.requests[1].closed).toBe("answered");
  });

  test("takes back its thinking and calls, and shows the request in one shape", async () => {
    const model = await start({
      respond: () => ({
        thinking: "hmm",
        text: "Looking.",
        toolCalls: [{ name: "read", arguments: { n: 1 }, id: "c1" }],
      }),
    });
    const image = { mimeType: "image/png", data: "AAAA" };
    const question = user([
      { type: "text", text: "what is this?" },
      { type: "image", ...image },
    ]);
    const reply = await callModel(model, api, { messages: [question] }).result();
    expect(reply.stopReason).toBe("toolUse");

    const result = {
      role: "toolResult",
      toolCallId: "c1",
      toolName: "read",
      content: [{ type: "text", text: "a cat" }],
    };
    const tools = [{ name: "read", description: "Reads", parameters: { type: "object", properties: {} } }];
    const next = model.nextRequest();
    const messages = [question, reply, result, user("thanks")];
    await callModel(model, api, { systemPrompt: "Be brief.", tools, messages }, { maxTokens: 77 }).result();
    expect(await next).toMatchObject({
      api,
      model: "model-a",
      apiKey: "test-key",
      system: "Be brief.",
      tools: ["read"],
      maxTokens: 77,
      lastUserText: "thanks",
      messages: [
        { role: "user", text: "what is this?", images: [image] },
        {
          role: "assistant",
          text: "Looking.",
          thinking: "hmm",
          toolCalls: [{ id: "c1", name: "read", arguments: { n: 1 } }],
        },
        { role: "tool", text: "a cat", toolCallId: "c1" },
        { role: "user", text: "thanks" },
      ],
    });
  });

  test("stops at the output limit", async () => {
    const model = await start({ respond: () => ({ chunks: ["abcd", "一二三四五"] }) });
    const reply = await callModel(model, api, hello, { maxTokens: 3 }).result();
    expect(reply).toMatchObject({ stopReason: "length", content: [{ text: "abcd一二" }], usage: { output: 3 } });
  });

  test("reports scripted usage", async () => {
    const usage = { input: 5, output: 6, cacheRead: 700, cacheWrite: 80 };
    const model = await start({ respond: () => ({ text: "ok", usage }) });
    expect((await callModel(model, api, hello).result()).usage).toMatchObject(usage);
  });

  test("holds a stream open and notices that the client cancelled", async () => {
    async function* chunks() {
      yield "tw";
      await never;
    }
    const model = await start({ respond: () => ({ chunks: chunks() }) });
    const stop = new AbortController();
    const stream = callModel(model, api, hello, { signal: stop.signal });
    for await (const event of stream) if (event.type === "text_delta") stop.abort();
    expect(await stream.result()).toMatchObject({ stopReason: "aborted", content: [{ text: "tw" }] });
    expect(await (await model.waitForRequest(() => true)).closed).toBe("cancelled");
  });

  test.each([
    [{ status: 429, error: "Slow down" }, /Slow down/],
    [{ text: "half", error: "Overloaded" }, /Overloaded/],
    [{ toolCalls: [{ name: "read", arguments: ['{"pa'] }], cut: true }, /stream ended/i],
  ])("fails as scripted: %j", async (script, errorMessage) => {
    const model = await start({ respond: () => script });
    const reply = await callModel(model, api, hello).result();
    expect(reply).toMatchObject({ stopReason: "error", errorMessage: expect.stringMatching(errorMessage) });
  });

  test("rejects overflow in words that pi-ai knows", async () => {
    const model = await start({ contextWindow: 100 });
    const reply = await callModel(model, api, { messages: [user("汉".repeat(98))] }).result();
    expect(isContextOverflow(reply)).toBe(true);
    expect(model.rejections).toMatchObject([{ kind: "overflow" }]);
    expect(model.requests).toEqual([]);
  });
});

test("only the OpenAI protocol counts the output limit against the window", async () => {
  const model = await start({ contextWindow: 100 });
  expect(isContextOverflow(await callModel(model, "openai-completions", hello).result())).toBe(true);
  expect((await callModel(model, "anthropic-messages", hello).result()).stopReason).toBe("stop");
});

test.each([undefined, "scripted-signature"])("accepts signature %s only for its own text", async (signature) => {
  const api = "anthropic-messages";
  const model = await start({ respond: () => ({ thinking: "hmm", signature, text: "ok" }) });
  const reply = await callModel(model, api, hello).result();
  const replay = () => callModel(model, api, { messages: [user("hello"), reply, user("more")] }).result();
  expect((await replay()).stopReason).toBe("stop");
  reply.content[0].thinking = "hm";
  expect((await replay()).errorMessage).toContain("Invalid `signature` in `thinking` block");
});

// pi-ai mends most of these before sending, so they are posted as they are.
describe.each([
  {
    api: "openai-completions" as const,
    path: "/chat/completions",
    call: (input = {}) => ({
      role: "assistant",
      tool_calls: [{ id: "c1", type: "function", function: { name: "read", arguments: JSON.stringify(input) } }],
    }),
    result: { role: "tool", tool_call_id: "c1", content: "ok" },
  },
  {
    api: "anthropic-messages" as const,
    path: "/v1/messages",
    call: (input = {}) => ({ role: "assistant", content: [{ type: "tool_use", id: "c1", name: "read", input }] }),
    result: { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: "ok" }] },
  },
])("history posted over $api", ({ api, path, call, result }) => {
  const hi = { role: "user", content: "hi" };
  test.each([
    [undefined, [hi, call(), result]],
    ["call-without-result", [hi, call()]],
    ["call-without-result", [hi, call(), hi, result]],
    ["result-without-call", [hi, result]],
    ["result-without-call", [hi, call(), result, result]],
    ["repeated-call-id", [hi, call(), result, call(), result]],
    ["blank-message", [{ role: "user", content: " \n" }]],
    ["blank-message", [hi, { role: "assistant", content: [] }, hi]],
    ["ill-formed-unicode", [{ role: "user", content: "a\ud83d" }]],
    ["ill-formed-unicode", [hi, call({ path: "\ud83d" }), result]],
  ])("is rejected as: %s (%#)", async (kind, messages) => {
    const model = await start();
    const body = JSON.stringify({ model: "m", messages });
    const response = await fetch(model.baseUrl(api) + path, { method: "POST", body });
    const text = await response.text();
    expect(response.status).toBe(kind ? 400 : 200);
    expect(model.rejections.map((rejection) => rejection.kind)).toEqual(kind ? [kind] : []);
    if (kind) expect(JSON.parse(text).error.message).toBe(model.rejections[0].message);
  });
});

test("keeps only the latest requests when asked to", async () => {
  const model = await start({ keepRequests: 1 });
  for (const text of ["a", "b", "c"]) await callModel(model, APIS[0], { messages: [user(text)] }).result();
  expect(model.requests.map((request) => request.lastUserText)).toEqual(["c"]);
  expect(model.requestCount).toBe(3);
});

test("closes while a reply is held", async () => {
  const model = await start({ respond: () => never });
  const next = model.nextRequest();
  const reply = callModel(model, APIS[0], hello).result();
  await next;
  await model.close();
  expect((await reply).stopReason).toBe("error");
});
