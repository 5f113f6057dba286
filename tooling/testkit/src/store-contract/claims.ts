import { expect, it } from "vitest";
import { commit, historyTexts, KEY, OTHER_KEY, said, say, textsOf } from "../store-fixtures.ts";
import type { Start } from "./start.ts";

const LOST = { code: "CLAIM_LOST" };

export function claimContract(start: Start): void {
  it("lets one holder at a time into a session, and leaves other sessions free", async () => {
    const { store } = await start();
    const first = await store.claim(KEY);
    const second = say(store, KEY, "second");
    await say(store, OTHER_KEY, "elsewhere");
    await first.commit({ append: [said("first")] });
    await first[Symbol.asyncDispose]();
    await second;
    expect(await historyTexts(store, KEY)).toEqual(["first", "second"]);
  });

  it("loses no update when many claim a new session at once", async () => {
    const { store } = await start();
    const count = async (): Promise<void> => {
      await using claim = await store.claim(KEY);
      await claim.commit({ append: [said(String((await claim.context()).length))] });
    };
    await Promise.all(Array.from({ length: 10 }, count));
    expect(await historyTexts(store, KEY)).toEqual([..."0123456789"]);
  });

  it("refuses every write through a released claim", async () => {
    const { store } = await start();
    const claim = await store.claim(KEY);
    await claim[Symbol.asyncDispose]();
    await expect(claim.commit({ append: [said("late")] })).rejects.toMatchObject(LOST);
    await expect(claim.commit({ restart: "empty" })).rejects.toMatchObject(LOST);
    await expect(claim.remove()).rejects.toMatchObject(LOST);
    expect(await historyTexts(store, KEY)).toEqual([]);
    expect(await store.generations(KEY)).toMatchObject([{ state: "current" }]);
  });

  it("ends claims, held and waiting, when the store closes", async () => {
    const { store, reopen } = await start();
    const claim = await store.claim(KEY);
    const waiting = expect(store.claim(KEY)).rejects.toThrow();
    const again = await reopen();
    await waiting;
    expect(claim.signal.aborted).toBe(true);
    await expect(claim.commit({ append: [said("late")] })).rejects.toMatchObject(LOST);
    await say(again, KEY, "new holder");
    expect(await historyTexts(again, KEY)).toEqual(["new holder"]);
  });

  it("chains and numbers entries in the order of the commits", async () => {
    const { store, reopen } = await start();
    await using claim = await store.claim(KEY);
    await Promise.all([
      claim.commit({
        append: [
          { ...said("a"), id: "own-id" },
          { type: "custom", customType: "note" },
        ],
      }),
      claim.commit({ append: [said("b")] }),
    ]);
    const again = await reopen();
    await say(again, KEY, "c");
    const entries = await again.context(KEY);
    expect(textsOf(entries)).toEqual(["a", "custom", "b", "c"]);
    expect(entries.map(({ seq }) => seq)).toEqual([1, undefined, 2, 3]);
    expect(entries.map(({ parentId }) => parentId)).toEqual([null, "own-id", entries[1]?.id, entries[2]?.id]);
  });

  it("stores nothing of a commit that is refused", async () => {
    const { store, reopen } = await start();
    await store.accept({ runId: "mine", key: KEY, payload: 1 });
    await store.accept({ runId: "theirs", key: OTHER_KEY, payload: 1 });
    await store.patch(OTHER_KEY, { label: "taken" });
    const row = await store.row(KEY);
    const change = {
      append: [said("a")],
      settle: [{ runId: "mine", state: "answered" }],
      deliver: [{ id: "d", route: "r", payload: 1 }],
    } as const;
    const settle = [...change.settle, { runId: "theirs", state: "answered" }] as const;
    await expect(commit(store, KEY, { ...change, settle })).rejects.toMatchObject({ code: "NOT_FOUND" });
    const relabel = commit(store, KEY, { ...change, restart: "empty", patch: { label: "taken" } });
    await expect(relabel).rejects.toMatchObject({ code: "LABEL_IN_USE" });
    const again = await reopen();
    expect(await again.row(KEY)).toEqual(row);
    expect(await historyTexts(again, KEY)).toEqual([]);
    expect(await again.receipt("mine")).toMatchObject({ state: "queued" });
    expect(await again.outbox.routes()).toEqual([]);
  });

  it("gives a message one outcome only", async () => {
    const { store } = await start();
    await store.accept({ runId: "a", key: KEY, payload: 1 });
    await commit(store, KEY, { settle: [{ runId: "a", state: "answered" }] });
    const again = commit(store, KEY, { settle: [{ runId: "a", state: "failed" }] });
    await expect(again).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect(await store.receipt("a")).toMatchObject({ state: "answered" });
  });

  it("starts the context at the latest compaction's first kept entry", async () => {
    const { store, reopen } = await start();
    const { entries } = await say(store, KEY, "a", "b", "c");
    const firstKeptEntryId = entries[1]?.id;
    await commit(store, KEY, { append: [{ type: "compaction", summary: "sum", firstKeptEntryId, tokensBefore: 9 }] });
    await say(store, KEY, "d");
    expect(textsOf(await store.context(KEY))).toEqual(["b", "c", "sum", "d"]);
    await using claim = await (await reopen()).claim(KEY);
    expect(textsOf(await claim.context())).toEqual(["b", "c", "sum", "d"]);
  });

  it("returns any text as it was given", async () => {
    const { store, reopen } = await start();
    const texts = [
      "a\0b",
      "half \ud83d",
      "\udc00",
      "a\u2028b\u2029c\u0085",
      "\r\n\n",
      "\ufeffmark",
      "😀",
      "\\u0000",
      "",
    ];
    for (const [index, text] of texts.entries()) await store.accept({ runId: `${index}`, key: KEY, payload: { text } });
    const label = texts.join("");
    await commit(store, KEY, {
      append: texts.map(said),
      patch: { label },
      deliver: [{ id: label, route: label, payload: texts }],
    });
    const again = await reopen();
    expect((await again.inbox(KEY)).map(({ payload }) => payload)).toEqual(texts.map((text) => ({ text })));
    expect(await historyTexts(again, KEY)).toEqual(texts);
    expect(textsOf(await again.context(KEY))).toEqual(texts);
    expect(await again.find({ label })).toMatchObject({ key: KEY, row: { label } });
    expect(await again.outbox.next(label)).toMatchObject({ id: label, payload: texts });
  });
}
