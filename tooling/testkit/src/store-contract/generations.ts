import { expect, it } from "vitest";
import { commit, historyTexts, KEY, OTHER_KEY, said, say, textsOf } from "../store-fixtures.ts";
import type { Start } from "./start.ts";

export function generationContract(start: Start): void {
  it("restarts under a new id, keeping the settings, the claim, the inbox and the old transcript", async () => {
    const { store, reopen } = await start();
    const old = (await commit(store, KEY, { append: [said("old")], patch: { label: "kept" } })).row.sessionId;
    await store.accept({ runId: "waiting", key: KEY, payload: 1 });
    await using claim = await store.claim(KEY);
    const next = say(store, KEY, "next holder");
    const { row, entries } = await claim.commit({ restart: "empty", append: [said("new")] });
    expect(entries).toMatchObject([{ seq: 1, parentId: null }]);
    await claim.commit({ append: [said("same holder")] });
    await claim[Symbol.asyncDispose]();
    await next;

    const again = await reopen();
    expect(await again.find({ label: "kept" })).toMatchObject({ row: { sessionId: row.sessionId } });
    expect(await again.inbox(KEY)).toHaveLength(1);
    expect(await historyTexts(again, KEY)).toEqual(["new", "same holder", "next holder"]);
    expect(await historyTexts(again, KEY, old)).toEqual(["old"]);
    expect(textsOf(await again.context(KEY, old))).toEqual(["old"]);
    expect(await again.generations(KEY)).toMatchObject([
      { sessionId: row.sessionId, state: "current" },
      { sessionId: old, state: "reset", archivedAt: expect.any(Number) },
    ]);
  });

  it("lists generations newest first, however quickly they follow each other", async () => {
    const { store } = await start();
    await using claim = await store.claim(KEY);
    const sessionIds = [(await claim.row()).sessionId];
    for (let n = 0; n < 8; n++) sessionIds.unshift((await claim.commit({ restart: "empty" })).row.sessionId);
    expect((await store.generations(KEY)).map(({ sessionId }) => sessionId)).toEqual(sessionIds);
  });

  it("restarts from part of the current or of a past transcript", async () => {
    const { store } = await start();
    const { row, entries } = await say(store, KEY, "a", "b", "c");
    await commit(store, KEY, { restart: { beforeEntryId: entries[1]?.id }, append: [said("x")] });
    expect(await historyTexts(store, KEY)).toEqual(["a", "x"]);
    await commit(store, KEY, { restart: { sessionId: row.sessionId, throughEntryId: entries[1]?.id } });
    expect((await say(store, KEY, "y")).entries).toMatchObject([{ seq: 3, parentId: entries[1]?.id }]);
    const missing = commit(store, KEY, { restart: { throughEntryId: "none" } });
    await expect(missing).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect(await historyTexts(store, KEY)).toEqual(["a", "b", "y"]);
  });

  it("removes a session, archives its transcript, and starts afresh on the next message", async () => {
    const { store, reopen } = await start();
    const { row } = await commit(store, KEY, { append: [said("a")], patch: { label: "gone" } });
    await using claim = await store.claim(KEY);
    await claim.remove();
    await expect(claim.commit({ append: [said("late")] })).rejects.toMatchObject({ code: "CLAIM_LOST" });
    const again = await reopen();
    expect(await again.row(KEY)).toBeUndefined();
    expect(await again.find({ label: "gone" })).toBeUndefined();
    expect(await again.generations(KEY)).toMatchObject([{ sessionId: row.sessionId, state: "deleted" }]);
    await say(again, KEY, "b");
    expect(await historyTexts(again, KEY)).toEqual(["b"]);
    expect(await historyTexts(again, KEY, row.sessionId)).toEqual(["a"]);
  });

  it("never shows a transcript, current or past, under another key", async () => {
    const { store } = await start();
    const past = (await say(store, KEY, "secret")).row;
    const current = (await commit(store, KEY, { restart: "empty", append: [said("secret")] })).row;
    await say(store, OTHER_KEY, "mine");
    for (const { sessionId } of [past, current]) {
      expect(await store.history(OTHER_KEY, { limit: 9, sessionId })).toBeUndefined();
      expect(await store.context(OTHER_KEY, sessionId)).toEqual([]);
      await expect(commit(store, OTHER_KEY, { restart: { sessionId } })).rejects.toMatchObject({ code: "NOT_FOUND" });
    }
    expect(await store.generations(OTHER_KEY)).toHaveLength(1);
  });

  it("forks a copy that then goes its own way, even while the source is claimed", async () => {
    const { store, reopen } = await start();
    await using claim = await store.claim(KEY);
    const { entries } = await claim.commit({ append: [..."abc"].map(said) });
    await store.fork(KEY, "agent:work:copy", { throughEntryId: entries[1]?.id }, { parentSessionKey: KEY });
    await say(store, "agent:work:copy", "x");
    await claim.commit({ append: [said("d")] });
    const again = await reopen();
    expect(await again.row("agent:work:copy")).toMatchObject({ parentSessionKey: KEY });
    expect(await historyTexts(again, "agent:work:copy")).toEqual([..."abx"]);
    expect(await historyTexts(again, KEY)).toEqual([..."abcd"]);
  });

  it("refuses a fork onto an existing key, or from what does not exist", async () => {
    const { store } = await start();
    await say(store, KEY, "a");
    await expect(store.fork(KEY, KEY, {}, {})).rejects.toMatchObject({ code: "KEY_IN_USE" });
    await expect(store.fork("agent:main:none", OTHER_KEY, {}, {})).rejects.toMatchObject({ code: "NOT_FOUND" });
    await expect(store.fork(KEY, OTHER_KEY, { throughEntryId: "none" }, {})).rejects.toMatchObject({
      code: "NOT_FOUND",
    });
    expect(await store.row(OTHER_KEY)).toBeUndefined();
  });
}
