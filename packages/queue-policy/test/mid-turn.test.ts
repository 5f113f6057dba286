import { decideDrops, decideSteer, shouldInterrupt } from "@laneway/queue-policy";
import { describe, expect, test } from "vitest";
import { ALICE, ids, message, numbered } from "./messages.ts";

describe("steering", () => {
  test.each([
    ["steer", [1, 2, 3]],
    ["steer-backlog", [1, 2, 3]],
    ["queue", [1]],
    ["collect", []],
    ["followup", []],
    ["interrupt", []],
  ])("in %s mode, %j join the next model call", (mode, joining) => {
    expect(ids(decideSteer(numbered(3, { mode }), ALICE))).toEqual(joining);
  });

  test.each([{ route: "thread" }, { authority: "admin", privileged: true }, { solo: true }, { steered: true }])(
    "%j does not join",
    (fields) => {
      const waiting = [message(1, { mode: "steer", ...fields }), message(2, { mode: "steer" })];
      expect(ids(decideSteer(waiting, ALICE))).toEqual([2]);
    },
  );

  test("a message past the budget is not skipped for a smaller one", () => {
    const waiting = [60, 60, 1].map((size, id) => message(id, { mode: "steer", size }));
    expect(ids(decideSteer(waiting, ALICE, 100))).toEqual([0]);
  });
});

test.each([
  [{}, true],
  [{ route: "thread" }, true],
  [{ authority: "admin", privileged: true }, true],
  [{ authority: "guest" }, false],
  [{ solo: true }, false],
  [{ mode: "steer" }, false],
])("an interrupt with %j aborts the turn: %s", (fields, aborts) => {
  expect(shouldInterrupt([message(1, { mode: "interrupt", ...fields })], ALICE)).toBe(aborts);
});

describe("the cap", () => {
  test.each([
    ["summarize", []],
    ["old", [1, 2, 3, 4]],
    ["new", [4, 5, 6, 7]],
  ])("drop:%s drops %j of seven", (drop, dropped) => {
    expect(ids(decideDrops(numbered(7), { cap: 3, drop }))).toEqual(dropped);
    expect(decideDrops(numbered(3), { cap: 3, drop })).toEqual([]);
  });

  test.each([{ solo: true }, { steered: true }])("never drops %j", (fields) => {
    expect(ids(decideDrops([message(0, fields), ...numbered(2)], { cap: 1, drop: "old" }))).toEqual([1]);
  });

  test("never drops the message that a turn is aborted for", () => {
    expect(ids(decideDrops([...numbered(2), message(3, { mode: "interrupt" })], { cap: 2, drop: "new" }))).toEqual([2]);
  });
});
