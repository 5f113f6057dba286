import { parseQueueCommand, resolveSettings } from "@laneway/queue-policy";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "./messages.ts";

test("the defaults collect and lose nothing", () => {
  expect(resolveSettings()).toEqual({ mode: "collect", debounceMs: 1000, maxWaitMs: 5000, cap: 20, drop: "summarize" });
});

test("each setting comes from the first layer that has it", () => {
  const settings = resolveSettings(
    { mode: "steer+backlog" },
    undefined,
    { mode: "queue", debounceMs: 0 },
    { debounceMs: 9, cap: 2 },
  );
  expect(settings).toEqual({ mode: "steer-backlog", debounceMs: 0, maxWaitMs: 0, cap: 2, drop: "summarize" });
});

test.each([
  { mode: "loud" },
  { cap: 0 },
  { cap: 2.5 },
  { cap: "3" },
  { debounceMs: -1 },
  { maxWaitMs: Infinity },
  { drop: null },
])("%o counts as not set", (layer) => {
  expect(resolveSettings(layer)).toEqual(resolveSettings());
});

test.each([
  [" ", { kind: "show" }],
  ["Reset", { kind: "reset" }],
  ["default", { kind: "reset" }],
  ["steer+backlog", { kind: "set", settings: { mode: "steer-backlog" } }],
  ["debounce:250", { kind: "set", settings: { debounceMs: 250 } }],
  [
    "COLLECT debounce:1.5s\ncap=5 drop:old",
    { kind: "set", settings: { mode: "collect", debounceMs: 1500, cap: 5, drop: "old" } },
  ],
])("/queue %j is understood", (argument, command) => {
  expect(parseQueueCommand(argument)).toEqual(command);
});

test.each([
  ["collect cap:0", /cap must be/],
  ["cap:10001", /cap must be/],
  ["debounce:", /debounce must be/],
  ["debounce:61m", /debounce must be/],
  ["drop:all", /summarize, old, new/],
  ["loud", /give a mode/],
])("/queue %s changes nothing and says why", (argument, problem) => {
  expect(parseQueueCommand(argument)).toEqual({ kind: "invalid", problem: expect.stringMatching(problem) });
});

test("whatever /queue accepts takes effect", async () => {
  const value = fc.oneof(
    fc.nat(20_000),
    fc.double(),
    fc.string(),
    fc.constantFrom("old", "2s", "0.0001m", "9".repeat(400)),
  );
  const option = fc
    .tuple(fc.constantFrom("cap:", "drop=", "debounce:", "__proto__:"), value)
    .map((parts) => parts.join(""));
  const word = fc.oneof(option, fc.constantFrom("steer", "reset", "constructor"), fc.string({ unit: "binary" }));
  let accepted = 0;
  const property = fc.property(fc.array(word, { maxLength: 3 }), (words) => {
    const command = parseQueueCommand(words.join(" "));
    if (command.kind !== "set") return;
    accepted += 1;
    expect(resolveSettings(command.settings)).toMatchObject(command.settings);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 5000 });
  expect(accepted).toBeGreaterThan(100);
});
