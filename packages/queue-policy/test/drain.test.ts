import { decideDrain } from "@laneway/queue-policy";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defaults, ids, message, numbered, SEEDED } from "./messages.ts";

/** The batches that a backlog becomes once nobody is talking. */
function drainAll(backlog, settings = defaults, budget = Infinity) {
  const batches = [];
  for (let waiting = backlog; waiting.length > 0; ) {
    const batch = decideDrain(waiting, settings, Infinity, budget);
    expect(batch.messages.length).toBeGreaterThan(0);
    batches.push(batch);
    waiting = waiting.filter((entry) => !batch.messages.includes(entry));
  }
  return batches;
}
const turns = (...args) => drainAll(...args).map(({ messages }) => ids(messages));

describe("batches", () => {
  test("an empty queue is idle", () => {
    expect(decideDrain([], defaults, 0)).toEqual({ kind: "idle" });
  });

  test("collect merges neighbours with equal route and authority", () => {
    const others = [message(3, { route: "thread" }), message(4, { authority: "guest" }), message(5)];
    expect(turns([...numbered(2), ...others])).toEqual([[1, 2], [3], [4], [5]]);
  });

  test.each([{ mode: "followup" }, { mode: "steer" }, { mode: "queue" }, { solo: true }, { steered: true }])(
    "%j gets one turn each",
    (fields) => {
      expect(turns(numbered(3, fields))).toEqual([[1], [2], [3]]);
    },
  );

  test.each(["collect", "interrupt"])("a turn in %s mode takes at most 1,000 messages", (mode) => {
    const backlog = numbered(2001, { mode });
    const taken = turns(backlog);
    expect(taken.map(({ length }) => length)).toEqual([1000, 1000, 1]);
    expect(taken.flat()).toEqual(ids(backlog));
  });

  test("what is past the budget waits, and a message larger than the budget runs alone", () => {
    expect(turns([...numbered(3, { size: 40 }), message(4, { size: 500 })], defaults, 100)).toEqual([[1, 2], [3], [4]]);
  });
});

describe("overflow", () => {
  const capped = { ...defaults, cap: 3 };

  test("the oldest messages past the cap go whole into the note", () => {
    expect(drainAll(numbered(7), capped)).toEqual([{ kind: "run", messages: numbered(7), overflow: 4 }]);
    expect(turns(numbered(7, { mode: "followup" }), capped)).toEqual([[1, 2, 3, 4], [5], [6], [7]]);
  });

  test("only the long ones are shortened, and only when they do not fit", () => {
    const waiting = [10, 900, 900, 1, 1, 1].map((size, id) => message(id, { size }));
    expect(decideDrain(waiting, capped, 0, 1810).clipTo).toBeUndefined();
    expect(decideDrain(waiting, capped, 0, 410)).toMatchObject({ overflow: 3, clipTo: 200 });
  });
});

describe("interrupts", () => {
  const interrupt = (id, fields = {}) => message(id, { mode: "interrupt", ...fields });
  const admin = { authority: "admin", privileged: true };

  test("the newest carries the reply, with the overtaken ones in its turn", () => {
    expect(turns([message(1), interrupt(2), interrupt(3), message(4)])).toEqual([[1, 2, 3], [4]]);
  });

  test("only a privileged sender passes other people", () => {
    expect(turns([message(1), interrupt(2, admin)])).toEqual([[2], [1]]);
    expect(turns([message(1), interrupt(2, { authority: "guest" })])).toEqual([[1], [2]]);
  });

  test("a later interrupt without that right does not undo an earlier one", () => {
    const guest = interrupt(3, { authority: "guest" });
    expect(turns([message(1), interrupt(2, admin), guest])).toEqual([[2], [1], [3]]);
    expect(turns([interrupt(1), interrupt(2), guest])).toEqual([[1, 2], [3]]);
  });

  test("a message that has steered keeps its own turn", () => {
    expect(turns([message(1, { mode: "steer-backlog", steered: true }), interrupt(2)])).toEqual([[1], [2]]);
  });
});

describe("quiet time", () => {
  test("it counts from the newest message", () => {
    const waiting = [message(1, { queuedAtMs: 0 }), message(2, { queuedAtMs: 400 })];
    expect(decideDrain(waiting, defaults, 1399)).toEqual({ kind: "wait", untilMs: 1400 });
    expect(decideDrain(waiting, defaults, 1400).kind).toBe("run");
  });

  test.each([
    ["the session was free", [message(1)]],
    ["the mode does not collect", [message(1, { mode: "followup", queuedAtMs: 0 })]],
    ["nothing more can join", [message(1, { queuedAtMs: 0 }), message(2, { queuedAtMs: 0, route: "thread" })]],
  ])("there is none when %s", (_, waiting) => {
    expect(decideDrain(waiting, defaults, 0).kind).toBe("run");
  });

  test("however steadily someone talks, each message runs in order within the longest wait", async () => {
    const gaps = fc.array(fc.integer({ min: 0, max: 1100 }), { minLength: 1, maxLength: 120, size: "max" });
    const property = fc.property(gaps, (gapsMs) => {
      let atMs = 0;
      const sent = gapsMs.map((gap, id) => {
        atMs += gap;
        return message(id, { queuedAtMs: atMs });
      });
      for (let nowMs = 0, done = 0; done < sent.length; ) {
        const arrived = sent.filter(({ queuedAtMs }) => queuedAtMs <= nowMs);
        const decision = decideDrain(arrived.slice(done), defaults, nowMs);
        if (decision.kind === "run") {
          expect(ids(decision.messages)).toEqual(ids(arrived.slice(done)));
          expect(nowMs - sent[done].queuedAtMs).toBeLessThanOrEqual(5000);
          done = arrived.length;
        } else {
          const wakeMs = Math.min(decision.untilMs ?? Infinity, sent[arrived.length]?.queuedAtMs ?? Infinity);
          expect(wakeMs).toBeGreaterThan(nowMs);
          nowMs = wakeMs;
        }
      }
    });
    await fc.assert(property, { ...SEEDED, numRuns: 200 });
  });
});

describe("any backlog", () => {
  const oftenFirst = (usual, ...rare) => fc.constantFrom(usual, usual, usual, usual, ...rare);
  const entry = fc.record({
    mode: oftenFirst("collect", "followup", "steer", "queue", "steer-backlog", "interrupt"),
    route: oftenFirst("chat", "thread"),
    authority: oftenFirst("alice", "bob", "admin"),
    size: fc.nat(300),
    solo: fc.nat(15).map((n) => n === 15),
    steered: fc.nat(15).map((n) => n === 15),
  });
  const backlog = fc
    .array(entry, { maxLength: 30, size: "max" })
    .map((entries) => entries.map((fields, id) => ({ ...fields, id, privileged: fields.authority === "admin" })));
  const limits = fc.record({ cap: fc.integer({ min: 1, max: 8 }), drop: oftenFirst("summarize", "old", "new") });
  const budgets = fc.oneof(fc.constant(Infinity), fc.integer({ min: 1, max: 1000 }));
  const always = (check) =>
    fc.assert(
      fc.property(backlog, limits, budgets, (waiting, limit, budget) => {
        check(drainAll(waiting, { ...defaults, ...limit }, budget), waiting, budget);
      }),
      { ...SEEDED, numRuns: 500 },
    );

  test("runs each message once", () =>
    always((batches, waiting) => {
      expect(ids(batches.flatMap(({ messages }) => messages)).sort((a, b) => a - b)).toEqual(ids(waiting));
    }));

  test("merges only equal route and authority, and never a message that stands alone", () =>
    always((batches) => {
      for (const { messages } of batches.filter((batch) => batch.messages.length > 1)) {
        expect(new Set(messages.map(({ route, authority }) => `${route} ${authority}`)).size).toBe(1);
        expect(messages.some(({ solo, steered }) => solo || steered)).toBe(false);
      }
    }));

  test("keeps its order, but for a sender who interrupts and passes only those they may", () =>
    always((batches, waiting) => {
      const order = batches.flatMap(({ messages }) => messages);
      for (const [index, early] of order.entries()) {
        for (const passed of order.slice(index).filter(({ id }) => id < early.id)) {
          const interrupted = waiting
            .slice(early.id)
            .some(({ mode, authority }) => mode === "interrupt" && authority === early.authority);
          const entitled = passed.authority === early.authority ? passed.route !== early.route : early.privileged;
          expect(interrupted && entitled).toBe(true);
        }
      }
    }));

  test("fits each merged turn into the budget", () =>
    always((batches, _, budget) => {
      for (const { messages, clipTo = Infinity } of batches.filter((batch) => batch.messages.length > 1)) {
        expect(messages.reduce((sum, { size }) => sum + Math.min(size, clipTo), 0)).toBeLessThanOrEqual(budget);
      }
    }));
});
