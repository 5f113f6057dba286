import { estimateTokens, prepareMessages, resolveBudget } from "@laneway/compaction";
import { textOf } from "@laneway/transcript-store";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anyExchange,
  anyHistory,
  assistant,
  call,
  chinese,
  deepFreeze,
  image,
  prose,
  result,
  SEEDED,
  text,
  thinking,
  times,
  toolStep,
  usage,
  user,
} from "./messages.ts";

const budget = resolveBudget({ contextWindow: 32_000 });
const prepare = (messages, options = {}) => prepareMessages(deepFreeze(messages), { ...budget, ...options });
const resultsOf = (messages) => messages.filter(({ role }) => role === "toolResult");
const startsWith = (later, earlier) => JSON.stringify(later.slice(0, earlier.length)) === JSON.stringify(earlier);

test("a sound conversation is passed through uncopied", () => {
  const messages = [
    user([text("look"), image]),
    assistant([thinking("hmm"), call("a")]),
    result("a", "ok"),
    assistant("done"),
  ];
  const outgoing = prepare(messages);
  expect(outgoing.map((message) => messages.indexOf(message))).toEqual([0, 1, 2, 3]);
});

describe("calls and results", () => {
  test.each([user("a note"), assistant("an injected note")])("meet across a $role note", (note) => {
    const [calls, first, second] = [assistant([call("a"), call("b")]), result("a", "1"), result("b", "2")];
    expect(prepare([calls, second, note, first])).toEqual([calls, first, second, note]);
  });

  test("a result with no call goes, as does a second result", () => {
    const step = toolStep("a", "first");
    expect(prepare([result("x", "stray"), ...step, result("a", "second")])).toEqual(step);
  });

  test("a call with no result is reported as unknown", () => {
    const outgoing = prepare([assistant([call("a")]), user("continue")]);
    expect(outgoing).toMatchObject([{}, { toolCallId: "a", isError: true }, { content: "continue" }]);
    expect(textOf(outgoing[1])).toContain("may or may not have taken effect");
  });

  test("repeated ids become unique, and each result stays with its call", () => {
    const twice = assistant([call("a"), call("a")]);
    const outgoing = prepare([...toolStep("a", "1"), twice, result("a", "2"), result("a", "3")]);
    const ids = outgoing.flatMap((message) =>
      message.role === "assistant" ? message.content.map(({ id }) => id) : [],
    );
    expect(new Set(ids).size).toBe(3);
    expect(resultsOf(outgoing).map((answer) => [answer.toolCallId, textOf(answer)])).toEqual(
      ids.map((id, n) => [id, `${n + 1}`]),
    );
  });
});

test("blank messages and blocks go", () => {
  const messages = [
    user(" "),
    user([text(""), image]),
    assistant("\n"),
    assistant([text(" "), call("a")]),
    result("a", ""),
  ];
  expect(prepare(messages)).toEqual([user([image]), assistant([call("a")]), result("a", "(no output)")]);
});

test("half a surrogate pair is replaced in text, arguments and results", () => {
  const broken = (half) => [user(half), assistant([text(half), call("a", { [half]: [half] })]), result("a", half)];
  expect(prepare(broken("x\ud83d"))).toEqual(broken("x\ufffd"));
});

describe("an unfinished reply", () => {
  const content = [thinking("hmm"), text("tw"), call("a")];

  test("keeps its text when aborted, without its thinking and unanswered calls", () => {
    expect(prepare([assistant(content, { stopReason: "aborted" })])).toEqual([assistant("tw")]);
  });

  test("goes when it failed", () => {
    expect(prepare([assistant(content, { stopReason: "error" })])).toEqual([]);
  });

  test("keeps a call that did run, so that the model does not run it again", () => {
    expect(prepare([assistant(content, { stopReason: "aborted" }), result("a", "sent")])).toEqual([
      assistant([text("tw"), call("a")], { stopReason: "toolUse" }),
      result("a", "sent"),
    ]);
  });
});

describe("thinking", () => {
  test("from before the summary goes with its usage, and later thinking stays", () => {
    const reply = assistant([thinking("hmm"), text("ok")], usage({ input: 900 }));
    const outgoing = prepare([user("a"), reply, user("b"), reply], { summary: "Earlier.", keptCount: 2 });
    expect(textOf(outgoing[0])).toContain("Earlier.");
    expect(outgoing.slice(1)).toEqual([user("a"), assistant("ok"), user("b"), reply]);
  });

  test.each([
    ["ill-formed", [thinking("fine"), thinking("a\ud83d"), text("ok")]],
    ["unsigned", [thinking("hmm", ""), text("ok")]],
    ["last in its message", [text("ok"), thinking("hmm")]],
  ])("is dropped whole when %s", (_name, content) => {
    expect(prepare([assistant(content)])).toEqual([assistant("ok")]);
  });
});

describe("oversized results", () => {
  test("one keeps its start and its end, and says what is missing", () => {
    const output = `FIRST ${prose(100_000)} LAST`;
    const [trimmed] = resultsOf(prepare(toolStep("a", output)));
    const [, head, missing, tail] = textOf(trimmed).match(/^(FIRST.*)\n\[(\d+) characters left out.*\]\n(.*LAST)$/);
    expect(head.length + Number(missing) + tail.length).toBe(output.length);
    expect(estimateTokens(trimmed)).toBeLessThanOrEqual(budget.stepTokens);
  });

  test("several share the step's allowance, and a small one stays whole", () => {
    const small = result("d", "short");
    const outputs = [..."abc"].map((id) => result(id, chinese(5000)));
    const outgoing = resultsOf(prepare([assistant([..."abcd"].map((id) => call(id))), ...outputs, small]));
    expect(estimateTokens(outgoing)).toBeLessThanOrEqual(budget.stepTokens);
    expect(estimateTokens(outgoing)).toBeGreaterThan(budget.stepTokens * 0.95);
    expect(outgoing[3]).toBe(small);
  });

  test("images beyond the allowance go", () => {
    const [trimmed] = resultsOf(prepare(toolStep("a", [text("pages"), ...Array(10).fill(image)])));
    expect(trimmed.content).toEqual([text(expect.stringMatching(/^pages\n.* 7 images left out/)), image, image, image]);
  });

  test.each([0, 1, 2, 3, 4])("no emoji is split at a limit moved by %i", (shift) => {
    const [trimmed] = resultsOf(prepare(toolStep("a", "😀".repeat(5000)), { stepTokens: 1000 + shift }));
    expect(textOf(trimmed)).toMatch(/^😀+\n.*\n😀+$/u);
  });
});

describe("pruning", () => {
  const turn = (n) => [
    user(`question ${n}`),
    ...toolStep(`c${n}`, chinese(1000)),
    assistant([thinking("hmm"), text("ok")]),
  ];
  const requests = times(80, (n) => [prepare([...times(n, turn), user(`question ${n}`)])]);
  const changes = requests.flatMap((request, n) => (n > 0 && !startsWith(request, requests[n - 1]) ? [n] : []));

  test("changes the prefix rarely, each time for a large saving, and stops in the end", () => {
    expect(changes.length).toBeGreaterThan(1);
    expect(changes.length).toBeLessThanOrEqual(4);
    for (const n of changes)
      expect(estimateTokens(requests[n - 1]) - estimateTokens(requests[n])).toBeGreaterThan(6500);
    expect(estimateTokens(requests.at(-1))).toBeGreaterThan(budget.contextWindow);
  });

  test("spares the last two turns, and drops the thinking that the old prefix gave rise to", () => {
    const request = requests[changes[0]];
    const isWhole = resultsOf(request).map((answer) => textOf(answer) === chinese(1000));
    expect(isWhole).toEqual([...Array(changes[0] - 2).fill(false), true, true]);
    expect(JSON.stringify(request)).not.toContain("hmm");
  });

  test("leaves a running tool loop alone", () => {
    const loop = [user("go"), ...times(25, (n) => [...toolStep(`c${n}`, chinese(1000)), user("steer")])];
    expect(prepare(loop)).toEqual(loop);
  });
});

describe("for any history", () => {
  test("each request starts with the one before, unless old results were just pruned", async () => {
    const property = fc.property(fc.array(anyExchange, { maxLength: 14, size: "max" }), (exchanges) => {
      const options = { contextWindow: 16_000, stepTokens: 3000, summary: "Earlier.", keptCount: 2 };
      const stored = [user("start"), assistant("ok")];
      let before = prepare([...stored], options);
      for (const exchange of exchanges) {
        stored.push(...exchange);
        const after = prepare([...stored], options);
        const saved = estimateTokens(resultsOf(before)) - estimateTokens(resultsOf(after.slice(0, before.length)));
        if (saved === 0) expect(after.slice(0, before.length)).toEqual(before);
        else expect(saved).toBeGreaterThanOrEqual(options.contextWindow / 4);
        before = after;
      }
    });
    await fc.assert(property, SEEDED);
  });

  test("a second pass finds nothing to change", async () => {
    const property = fc.property(anyHistory, (history) => {
      const once = prepare(history, { contextWindow: 1e6 });
      expect(prepare(once, { contextWindow: 1e6 }).filter((message, n) => message !== once[n])).toEqual([]);
    });
    await fc.assert(property, SEEDED);
  });
});
