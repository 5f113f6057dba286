// Where real servers depart from the protocol that they share.
import { expect, test } from "vitest";
import { textOf } from "./rig.ts";
import { chinese, english, saving, startUpkeepRig, using, wordsOf } from "./upkeep-rig.ts";

test.each([
  [400, "input length and `max_tokens` exceed context limit: 9000 + 8192 > 16000, decrease input length"],
  [400, "The decoder prompt (length 17000) is longer than the maximum model length of 16000"],
  [400, "You passed 17000 input tokens. However, the model's context length is only 16000 tokens"],
  [400, "the request exceeds the available context size, try increasing it"],
  [500, "Context size has been exceeded."],
  [413, "request_too_large"],
])("a %i with %j is cured by a compaction", async (status, error) => {
  const rig = await startUpkeepRig();
  await rig.fill(3, 100);
  rig.script.turn = (request) => (wordsOf(request).includes("The summary.") ? "ok" : { status, error });
  expect(await rig.say("hi")).toBe("ok");
});

test("a prompt that fits, but not beside the reply's limit, gets a lower limit and no compaction", async () => {
  const rig = await startUpkeepRig();
  // The provider counts 9,000 tokens where 7,000 are estimated.
  rig.script.turn = ({ maxTokens }) =>
    9000 + maxTokens > 16_000
      ? {
          status: 400,
          error: `'max_tokens' is too large: ${maxTokens}. This model's maximum context length is 16000 tokens`,
        }
      : "ok";
  expect(await rig.say(chinese(6000))).toBe("ok");
  expect(rig.kinds()).toEqual(["turn", "turn"]);
});

test("a window that fills up during the reply ends it there, and repeats no text", async () => {
  const rig = await startUpkeepRig({ model: { api: "anthropic-messages" } });
  await rig.fill(3, 100);
  rig.script.turn = (request) =>
    wordsOf(request).includes("The summary.")
      ? "Half of it all"
      : { text: "Half of", error: "model_context_window_exceeded" };
  expect(await rig.say("hi")).toBe("Half of");
  expect(textOf((await rig.history()).at(-1))).toBe("Half of");
});

test("a chat template that needs alternating roles gets them, after one refusal", async () => {
  const rig = await startUpkeepRig({ script: { flush: saving("The code is 4711.") } });
  let refusals = 0;
  const strictly = (reply) => (request) => {
    if (!/(user|tool) user/.test(request.messages.map(({ role }) => role).join(" "))) return reply(request);
    refusals++;
    return { status: 400, error: "Conversation roles must alternate user/assistant/user/assistant/..." };
  };
  rig.script.turn = strictly(() => "ok");
  await rig.fill(3, 100);
  await rig.compact();
  await rig.say("after the summary");
  expect(wordsOf(rig.lastTurn())).toMatch(/The summary\..*fact 3.*4711.*after the summary/s);

  const reading = using(["read", { tokens: 4 }]);
  rig.script.turn = (request) => (request.messages.at(-1).role === "tool" ? { status: 500 } : reading(request));
  expect((await rig.ask("read")).outcome).toBe("failed");
  rig.script.turn = strictly(() => "ok");
  await rig.say("after a tool's result");
  expect([refusals, rig.model.rejections]).toEqual([1, []]);
});

test.each([
  ["drops the start of the prompt is reported", 2048, 1],
  ["reads all of the prompt is not", Infinity, 0],
])("a server that %s", async (_, window, count) => {
  const rig = await startUpkeepRig({ window: 128_000 });
  rig.script.turn = ({ tokens }) => ({ text: "ok", usage: { input: Math.min(tokens, window), output: 1 } });
  for (let n = 0; n < 6; n++) await rig.say(english(1000));
  const status = JSON.stringify(await rig.call("status", {}));
  expect(status.match(/dropping the start.*?contextWindow \(now 128000\)/g) ?? []).toHaveLength(count);
});

test.each([
  "registry.ollama.ai/library/gemma3 does not support tools",
  '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set',
])("%j comes with the setting that cures it", async (error) => {
  const rig = await startUpkeepRig({ script: { turn: () => ({ status: 400, error }) } });
  expect((await rig.ask("hi")).errorMessage).toContain("compat.supportsTools to false in models.providers.mock");
});

test("thinking levels go out in the server's own words", async () => {
  const rig = await startUpkeepRig({ model: { reasoning: true, thinkingLevelMap: { off: "none", xhigh: "max" } } });
  for (const thinking of ["off", "low", "xhigh"]) await rig.say("hi", { thinking });
  expect(rig.model.requests.map(({ body }) => body.reasoning_effort)).toEqual(["none", "low", "max"]);
});
