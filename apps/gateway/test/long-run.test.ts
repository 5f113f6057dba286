// LANEWAY_TEST_TURNS=2000 runs the full length.
import { describe, expect, test } from "vitest";
import { textOf } from "./rig.ts";
import { call, chinese, english, lastOf, saving, startUpkeepRig } from "./upkeep-rig.ts";

const TURNS = Number(process.env.LANEWAY_TEST_TURNS ?? 60);

describe.each([
  ["openai-completions", 16_000],
  ["anthropic-messages", 200_000],
])("over %s on a window of %i", (api, window) => {
  // A short round has longer messages, so that it still fills the window several times.
  const unit = 4 * Math.ceil(Math.max(50, window / 4 / Math.min(TURNS / 3.5, 400)) / 4);
  const message = (n) => `#${n} ${[english(unit * 2), chinese(unit * 3), `read 😀 ${english(unit)}`][n % 3]}`;

  test(
    `${TURNS} turns get answers, with one flush per cycle, a stable prefix and a whole history`,
    async () => {
      const rig = await startUpkeepRig({ window, model: { api } });
      let [cycle, steps, before, prunings] = [0, "", [], 0];
      const changedPrefix = [];
      const heads = new Set();
      const tokens = unit * 3;
      rig.script.turn = (request) => {
        const sent = request.messages.map((part) => JSON.stringify(part));
        heads.add(JSON.stringify([request.body.system ?? request.system, request.body.tools]));
        const changed = before.flatMap((part, n) => (part === sent[n] ? [] : [request.messages[n]]));
        if (changed.some((part) => part?.role !== "tool")) changedPrefix.push(request.lastUserText.slice(0, 60));
        else if (changed.length > 0) prunings++;
        before = sent;
        // The model's record of 2,000 full requests would take gigabytes.
        rig.model.requests.length = 0;
        if (lastOf(request).role === "tool") return chinese(unit);
        return request.lastUserText.includes("read 😀") ? call("read", { tokens }) : english(unit);
      };
      rig.script.flush = (request) => {
        if (lastOf(request).role !== "tool") steps += "F";
        return saving(`note of cycle ${++cycle}`)(request);
      };
      rig.script.summary = () => {
        if (!steps.endsWith("C")) steps += "C";
        before = [];
        return `Summary. ${english(200)}`;
      };

      const messages = Array.from({ length: TURNS }, (_, n) => message(n));
      for (const text of messages) await rig.say(text);
      await rig.say("the end");

      const { compactionCount, compactionFailure } = await rig.row();
      const flushes = steps.replaceAll("C", "").length;
      console.info(
        `${window}: ${TURNS} turns, ${rig.model.requestCount} requests, ${flushes} flushes, ${compactionCount} compactions, ${prunings} prunings`,
      );
      expect(rig.model.rejections).toEqual([]);
      expect(compactionFailure).toBeUndefined();
      expect(compactionCount).toBeGreaterThanOrEqual(3);
      expect(steps).toMatch(new RegExp(`^(FC){${compactionCount}}F?$`));
      expect([changedPrefix, heads.size]).toEqual([[], 1]);
      expect(prunings).toBeLessThanOrEqual(4 * (compactionCount + 1));
      expect(await rig.said()).toEqual([...messages, "the end"]);
      expect(textOf((await rig.history("main", { limit: 1, maxChars: 1e6 })).at(-1))).toBe(english(unit));
    },
    30_000 + TURNS * 200,
  );
});
