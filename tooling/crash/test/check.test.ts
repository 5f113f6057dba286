import { describe, expect, test } from "vitest";
import { check, RULE_NAMES } from "../src/check.ts";
import { readStored } from "../src/files.ts";

const CHILD = "agent:main:subagent:00000000-0000-4000-8000-000000000000";

/**
 * Ann's m1 calls a tool, and her m2 starts a subagent. Bob is a bridge's peer, who cancels m4, sends the command m5
 * and is sent the result of the cron job m6.
 */
function soundHistory() {
  const message = (id, session, sentAt, more) => {
    const acks = [{ runId: `run-${id}`, at: sentAt + 1 }];
    return { id, session, source: "test", text: `(${id})`, sentAt, acks, ...more };
  };
  const call = (id, startedAt, prompt) => ({ id, prompt: prompt.split(" "), startedAt, endedAt: startedAt + 5 });
  const entries = (...lines) =>
    lines.map((line) => line.split(" ")).map(([kind, id, to]) => ({ kind, id, runId: to && `run-${to}` }));
  return {
    messages: [
      message("m1", "ann", 0),
      message("m2", "ann", 10),
      message("m3", "bob", 0),
      message("m4", "bob", 10),
      message("m5", "bob", 20, { text: "/stop" }),
      message("m6", "bob", 30, { isScheduled: true }),
    ],
    disturbed: new Set(["bob"]),
    peers: new Map([["bob", "bob-peer"]]),
    terminalEvents: [{ runId: "run-m1", state: "answered" }],
    receipts: ["m1", "m2", "m3", "m4", "m5", "m6"].map((id) => ({
      runId: `run-${id}`,
      state: id === "m4" ? "cancelled" : "answered",
    })),
    modelCalls: [
      call("r1", 10, "m1"),
      call("r2", 20, "m1 r1"),
      call("r3", 30, "m1 r1 r2 m2"),
      call("r4", 40, "m1 r1 r2 m2 r3 t3"),
      call("r5", 10, "m3"),
      call("r6", 40, "m3 r5 m6"),
    ],
    toolRuns: ["r1"],
    deliveries: [
      { id: "d1", peer: "bob-peer", runId: "run-m3", tags: ["r5"] },
      { id: "d2", peer: "bob-peer", runId: "run-m5", tags: [] },
      { id: "d3", peer: "bob-peer", runId: "run-m6", tags: ["r6"] },
    ],
    labels: [{ session: "ann", set: "new", found: "new" }],
    cronRuns: ["run-m6"],
    unfinished: [],
    surprises: [],
    stored: {
      transcripts: [
        {
          session: "ann",
          entries: entries(
            "message m1",
            "tool-call r1 m1",
            "reply r2 m1",
            "message m2",
            "tool-call r3 m2",
            "reply r4 m2",
          ),
        },
        {
          session: "bob",
          entries: entries("message m3", "reply r5 m3", "aside m4", "aside run-m5", "message m6", "reply r6 m6"),
        },
      ],
      handovers: [
        { kind: "task", session: CHILD, child: CHILD, task: "t3" },
        { kind: "result", session: CHILD, child: CHILD, task: "t3" },
        { kind: "report", session: "ann", child: CHILD, task: "t3" },
      ],
      damage: [],
    },
  };
}

function violationsAfter(change) {
  const history = soundHistory();
  const [ann, bob] = history.stored.transcripts.map(({ entries }) => entries);
  change({ ...history, ...history.stored, ann, bob });
  return check(history);
}

const again = (list, index) => list.push({ ...list.at(index) });
const swap = (list, a, b) => ([list[a], list[b]] = [list[b], list[a]]);

const FAULTS = {
  "one outcome": {
    "m1 was acknowledged as run-m1 and as other": (h) => h.messages[0].acks.push({ runId: "other", at: 9 }),
    "m2 was acknowledged, and is without a receipt": (h) => h.receipts.splice(1, 1),
    "m2 was acknowledged, and is queued": (h) => (h.receipts[1].state = "queued"),
    "run-m1 had 2 terminal events": (h) => again(h.terminalEvents, 0),
    "run-m1, from one node, had 2 terminal events": (h) => {
      for (const heard of ["from one node", "from another", "from one node"])
        h.terminalEvents.push({ ...h.terminalEvents[0], heard });
    },
    "run-m1 was announced as failed, but its receipt says answered": (h) => (h.terminalEvents[0].state = "failed"),
    "the turn of ann never ended": (h) => h.unfinished.push("the turn of ann"),
  },
  "true outcome": {
    "run-m2 was answered 2 times": (h) => again(h.ann, -1),
    "m2 counts as answered, but no stored reply to it had it in its prompt": (h) => h.ann.pop(),
    "m2 is cancelled for no good reason: ": (h) => (h.receipts[1].state = "cancelled"),
    "m3 is failed for no good reason: oops": (h) => Object.assign(h.receipts[2], { state: "failed", reason: "oops" }),
  },
  "stored once": {
    "m1 is stored 2 times": (h) => again(h.ann, 0),
    "m4 is not stored": (h) => h.bob.splice(2, 1),
    "m5 is not stored": (h) => h.bob.splice(3, 1),
  },
  "in order": {
    "m2 is stored before m1, which was acknowledged before it was sent": (h) => swap(h.ann, 0, 3),
  },
  "no overlap": {
    "r3 began before r2 had ended": (h) => (h.modelCalls[2].startedAt = 21),
    "r3 is stored after r2, which its prompt lacked": (h) => h.modelCalls[2].prompt.splice(2, 1),
    "the turn of run-m1 went on after another had begun": (h) => swap(h.ann, 2, 4),
  },
  "kept apart": {
    "the prompt of r5 has text of bob and ann": (h) => h.modelCalls[4].prompt.push("m1"),
    "the prompt of r6 has text of bob and ann": (h) => h.modelCalls[5].prompt.push("t3"),
    "bob holds r4 of ann": (h) => h.bob.push(h.ann.pop()),
    "bob holds m9 of nobody": (h) => h.bob.push({ kind: "message", id: "m9" }),
  },
  "tools run once": {
    "the tool call of r1 ran 2 times": (h) => h.toolRuns.push("r1"),
    "the tool call of r1 ran, but is not stored": (h) => h.ann.splice(1, 1),
  },
  delivered: {
    "d1 changed when it was repeated": (h) => h.deliveries.push({ ...h.deliveries[0], tags: ["r6"] }),
    "bob-peer got nothing where r6 was due": (h) => h.deliveries.pop(),
    "bob-peer got r6 where r5 was due": (h) => swap(h.deliveries, 0, 2),
    "bob-peer got r5 where nothing was due": (h) => h.deliveries.push({ ...h.deliveries[0], id: "d4" }),
    "bob-peer got r2 where nothing was due": (h) => h.deliveries.push({ ...h.deliveries[0], id: "d4", tags: ["r2"] }),
    "bob-peer got no answer to m5": (h) => h.deliveries.splice(1, 1),
  },
  "reported once": {
    "t3 was given 2 times": (h) => again(h.handovers, 0),
    [`${CHILD} never got its task`]: (h) => h.handovers.shift(),
    [`${CHILD} never reported`]: (h) => h.handovers.pop(),
    [`${CHILD} answered 2 times`]: (h) => again(h.handovers, 1),
    [`${CHILD} reported more than once`]: (h) => again(h.handovers, 2),
    [`${CHILD} reported to bob, not to its parent`]: (h) => (h.handovers[2].session = "bob"),
    [`the report of ${CHILD} is not its result`]: (h) => (h.handovers[2].task = undefined),
    [`the report of ${CHILD} was put aside for no reason`]: (h) => (h.handovers[2].kind = "report-aside"),
  },
  "logged once": {
    "run-m6 is not in its job's log": (h) => h.cronRuns.pop(),
    "run-m6 is logged 2 times": (h) => h.cronRuns.push("run-m6"),
  },
  "settings kept": { 'ann was labelled "new", and then had "old"': (h) => (h.labels[0].found = "old") },
  "files parse": { "a.jsonl: cut": (h) => h.damage.push("a.jsonl: cut") },
  "no surprises": { refused: (h) => h.surprises.push("refused") },
};

test.each([
  ["nothing wrong", () => {}],
  ["a delivery repeated under its id", (h) => again(h.deliveries, -1)],
  ["a model call that a crash cut", (h) => h.modelCalls.push({ id: "r7", prompt: ["m1"], startedAt: 12 })],
  [
    "a turn that was given up",
    (h) => Object.assign(h.receipts[1], { state: "failed", reason: "the gateway died during this turn 3 times" }),
  ],
])("a history with %s passes", (_, change) => {
  expect(violationsAfter(change)).toEqual([]);
});

describe.each(RULE_NAMES)("the rule %s", (rule) => {
  test.each(Object.entries(FAULTS[rule]))("finds that %s", (detail, change) => {
    expect(violationsAfter(change)).toContainEqual({ rule, detail });
  });
});

describe("reading a sessions folder", () => {
  const transcript = (sessionKey, ...entries) =>
    [
      { type: "session", sessionKey },
      ...entries.map((entry, n) => ({ id: `e${n}`, parentId: n ? `e${n - 1}` : null, ...entry })),
    ]
      .map((line) => `${JSON.stringify(line)}\n`)
      .join("");
  const says = (role, content, stopReason) => ({ message: { role, content, stopReason }, laneway: { runId: "run" } });
  const sound = transcript("ann", says("user", "(m1)"), says("assistant", "(r1)", "stop"));
  const read = (files) =>
    readStored(
      new Map(
        Object.entries({
          "sessions.json": JSON.stringify({ ann: { sessionId: "a" }, [CHILD]: { sessionId: "c" } }),
          ...files,
        }).flatMap(([name, text]) => (text === undefined ? [] : [[name, Buffer.from(text)]])),
      ),
    );

  test("gives archives first, and tells a subagent's traces from messages", () => {
    const { transcripts, handovers, damage } = read({
      "a.jsonl": transcript(
        "ann",
        says("toolResult", `Started ${CHILD}.`),
        says("user", `${CHILD} has finished: (t1)`),
      ),
      "z.jsonl.reset.2030": sound,
      "c.jsonl": transcript(CHILD, says("user", "(t1)"), says("assistant", "(t1)", "stop")),
    });
    expect(damage).toEqual([]);
    expect(transcripts.map(({ entries }) => entries.map(({ kind, id }) => `${kind} ${id}`))).toEqual([
      ["message m1", "reply r1"],
      [],
      [],
    ]);
    expect(handovers.map(({ kind }) => kind).sort()).toEqual(["report", "result", "started", "task"]);
  });

  test.each([
    ["sessions.json is missing", { "sessions.json": undefined }],
    ["sessions.json: ", { "sessions.json": "{" }],
    ["the last line is cut", { "a.jsonl": sound.slice(0, -1) }],
    ["JSON", { "a.jsonl": `${sound}{"id":\n` }],
    ["utf-8", { "a.jsonl": [0xff, 0x0a] }],
    ["it has no header", { "a.jsonl": sound.slice(sound.indexOf("\n") + 1) }],
    ["entry e1 does not follow its parent", { "a.jsonl": sound.replace('"parentId":"e0"', '"parentId":null') }],
    ["the row of ann does not name it", { "b.jsonl": sound }],
    ["not a file of a healthy store", { "sessions.json.tmp": "{}" }],
  ])("reports the damage %j", (problem, files) => {
    expect(read(files).damage).toEqual([expect.stringContaining(problem)]);
  });
});
