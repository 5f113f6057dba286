import { describe, expect, test } from "vitest";
import { textOf } from "./rig.ts";
import { compaction, startUpkeepRig, wordsOf } from "./upkeep-rig.ts";

const factsOf = (request) => wordsOf(request).match(/Summary \d|[ab] \d(?= )/g);

/** Says `a 1` to `a 4`, compacts, says `b 1` to `b 4`, and compacts again. */
async function compactedTwice() {
  const rig = await startUpkeepRig({ config: compaction({ keepRecentTokens: 200 }) });
  rig.script.summary = () => `Summary ${rig.requests("summary").length}`;
  for (const name of ["a", "b"]) {
    await rig.fill(4, 100, name);
    await rig.compact();
  }
  const [second, first] = await rig.checkpoints();
  const on = (method, { checkpointId }) => rig.call(`sessions.compaction.${method}`, { key: "main", checkpointId });
  const contextOf = async (sessionKey) => {
    await rig.say("hi", { sessionKey });
    return factsOf(rig.lastTurn());
  };
  return { rig, first, second, on, contextOf };
}

test("checkpoints are listed newest first, and can be read after a restart", async () => {
  const { rig, first, second, on } = await compactedTwice();
  await rig.reopen();
  expect([second.summary, first.summary, first.reason]).toEqual(["Summary 2", "Summary 1", "manual"]);
  expect(first.tokensAfter).toBeLessThan(first.tokensBefore);
  expect((await on("get", first)).checkpoint).toEqual(first);
  expect((await rig.call("sessions.compaction.list", { key: "main", limit: 1 })).checkpoints).toEqual([second]);
  for (const method of ["get", "branch", "restore"])
    await expect(on(method, { checkpointId: "nope" })).rejects.toThrow("checkpoint not found");
});

test("a listing takes in the checkpoints made since the last, whatever that one's limit", async () => {
  const { rig } = await compactedTwice();
  const listed = async (limit) =>
    (await rig.call("sessions.compaction.list", { key: "main", limit })).checkpoints.map(({ summary }) => summary);
  await rig.reopen();
  expect(await listed(1)).toEqual(["Summary 2"]);
  await rig.fill(4, 100, "a");
  await rig.compact();
  expect(await listed(1)).toEqual(["Summary 3"]);
  expect(await listed(2)).toEqual(["Summary 3", "Summary 2"]);
  expect(await listed(9)).toEqual(["Summary 3", "Summary 2", "Summary 1"]);
  await rig.say("hi");
  expect(await listed(9)).toEqual(["Summary 3", "Summary 2", "Summary 1"]);
});

test("a session with nothing to compact says so", async () => {
  const rig = await startUpkeepRig();
  expect(await rig.compact("nobody")).toMatchObject({ compacted: false });
  expect(await rig.checkpoints("nobody")).toEqual([]);
  expect(await rig.say("/compact")).toBe("There is nothing to compact yet.");
  expect(rig.model.requests).toEqual([]);
});

test("a branch has the context from just before its checkpoint, and leaves the source alone", async () => {
  const { rig, first, second, on, contextOf } = await compactedTwice();
  await rig.patch({ label: "Plan", model: "m2" });
  const branches = [await on("branch", first), await on("branch", second)];
  expect(branches.map(({ entry }) => entry.label)).toEqual(["Plan (checkpoint)", "Plan (checkpoint 2)"]);
  expect(await contextOf(branches[0].key)).toEqual(["a 1", "a 2", "a 3", "a 4"]);
  expect(await contextOf(branches[1].key)).toEqual(["Summary 1", "a 4", "b 1", "b 2", "b 3", "b 4"]);
  expect(rig.lastTurn().model).toBe("m2");
  expect(await contextOf("main")).toEqual(["Summary 2", "b 4"]);
});

test("restoring destroys nothing: later history and checkpoints stay within reach", async () => {
  const { rig, first, second, on, contextOf } = await compactedTwice();
  const { sessionId } = await rig.row();
  const said = await rig.said();
  await on("restore", first);
  expect(await contextOf("main")).toEqual(["a 1", "a 2", "a 3", "a 4"]);
  expect(await rig.said("main", { sessionId })).toEqual(said);
  expect(await rig.checkpoints()).toEqual([second, first]);
  await on("restore", second);
  expect(await contextOf("main")).toEqual(["Summary 1", "a 4", "b 1", "b 2", "b 3", "b 4"]);
});

test("sessions.fork copies all of a session, or up to an entry", async () => {
  const { rig, contextOf } = await compactedTwice();
  const entryId = (await rig.history())[3].__openclaw.id;
  const [whole, part] = [
    await rig.call("sessions.fork", { key: "main" }),
    await rig.call("sessions.fork", { key: "main", entryId }),
  ];
  expect(await contextOf(whole.key)).toEqual(["Summary 2", "b 4"]);
  expect(await contextOf(part.key)).toEqual(["a 1", "a 2"]);
  expect(await rig.said()).toHaveLength(8);
  await expect(rig.call("sessions.fork", { key: "main", entryId: "nope" })).rejects.toThrow("nope");
  await expect(rig.call("sessions.fork", { key: "nobody" })).rejects.toThrow("nobody");
  expect((await rig.call("sessions.list", {})).sessions).toHaveLength(3);
});

describe("a new thread", () => {
  const group = { sessionKey: "agent:main:slack:group:G1" };
  const thread = { sessionKey: `${group.sessionKey}:thread:T1` };

  test("starts with its parent's summary and tail, once", async () => {
    const rig = await startUpkeepRig({
      config: compaction({ keepRecentTokens: 200 }),
      script: { summary: () => "Summary 1" },
    });
    await rig.fill(4, 100, "a", group);
    await rig.compact(group.sessionKey);
    await rig.say("first", thread);
    await rig.fill(1, 4, "b", group);
    expect(wordsOf(rig.lastTurn())).not.toContain("first");
    await rig.reopen();
    await rig.say("second", thread);
    expect(factsOf(rig.lastTurn())).toEqual(["Summary 1", "a 4"]);
    await rig.say("/new", thread);
    await rig.say("third", thread);
    expect(rig.lastTurn().messages).toHaveLength(1);
  });

  test("that begins with /new starts empty", async () => {
    const rig = await startUpkeepRig();
    await rig.say("earlier", group);
    await rig.say("/new", thread);
    await rig.say("first", thread);
    expect(rig.lastTurn().messages).toHaveLength(1);
  });

  test.each([
    [170_000, 128_000, 0, false],
    [120_000, 1_000_000, undefined, false],
    [120_000, 1_000_000, 0, true],
    [20_000, 128_000, 10_000, false],
  ])(
    "of a parent with %i tokens, on a window of %i with the guard at %s, forks: %s",
    async (tokens, window, parentForkMaxTokens, forks) => {
      const models = [
        { id: "m1", contextWindow: window },
        { id: "m2", contextWindow: 1_000_000 },
      ];
      const rig = await startUpkeepRig({
        window: 1_000_000,
        config: { session: { parentForkMaxTokens }, models: { providers: { mock: { models } } } },
        script: { turn: () => ({ text: "ok", usage: { input: 0, output: 0 } }) },
      });
      await rig.patch({ model: "m2" }, group.sessionKey);
      await rig.fill(2, tokens / 2, "a", group);
      // A fork of the whole session has no cached count.
      const parent = await rig.call("sessions.fork", { key: group.sessionKey });
      expect(parent.entry.totalTokens).toBeUndefined();
      const before = [await rig.row(parent.key), await rig.history(parent.key)];
      const sessionKey = `${parent.key}:thread:T1`;
      await rig.say("hi", { sessionKey });

      expect(factsOf(rig.lastTurn())).toEqual(forks ? ["a 1", "a 2"] : null);
      const notices = rig.seen.chat.filter(({ message }) =>
        textOf(message)?.includes("starts without the earlier conversation"),
      );
      expect(notices.map((event) => event.sessionKey)).toEqual(forks ? [] : [sessionKey]);
      expect([await rig.row(parent.key), await rig.history(parent.key)]).toEqual(before);
    },
  );
});
