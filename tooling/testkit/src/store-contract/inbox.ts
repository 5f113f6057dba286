import { expect, it } from "vitest";
import { commit, KEY, OTHER_KEY, said } from "../store-fixtures.ts";
import type { Start } from "./start.ts";

const ROOMY = { messages: 100, bytes: 1e6, totalBytes: 1e6 };

export function inboxContract(start: Start): void {
  it("keeps accepted messages in order across a reopen, and creates their session", async () => {
    const { store, reopen } = await start();
    for (const runId of ["c", "a", "b"]) await store.accept({ runId, key: KEY, payload: { text: runId } });
    const again = await reopen();
    await again.accept({ runId: "d", key: KEY, payload: { text: "d" } });
    expect((await again.inbox(KEY)).map(({ payload }) => payload)).toEqual([..."cabd"].map((text) => ({ text })));
    expect(await again.keysWithWork()).toEqual([KEY]);
    expect(await again.inbox(OTHER_KEY)).toEqual([]);
    expect(await again.row(KEY)).toMatchObject({ sessionId: expect.any(String) });
  });

  it("stores a message once when it is sent many times at once", async () => {
    const { store } = await start();
    const results = await Promise.all([1, 2, 3, 4].map(() => store.accept({ runId: "a", key: KEY, payload: "hi" })));
    expect(results.filter(({ duplicate }) => !duplicate)).toHaveLength(1);
    expect(await store.inbox(KEY)).toHaveLength(1);
  });

  it("refuses a run id that was used for other content or another session", async () => {
    const { store } = await start();
    await store.accept({ runId: "a", key: KEY, payload: "hi" });
    const conflict = { code: "IDEMPOTENCY_CONFLICT" };
    await expect(store.accept({ runId: "a", key: KEY, payload: "ho" })).rejects.toMatchObject(conflict);
    await expect(store.accept({ runId: "a", key: OTHER_KEY, payload: "hi" })).rejects.toMatchObject(conflict);
    expect(await store.row(OTHER_KEY)).toBeUndefined();
  });

  it("compares only the identity where one is given", async () => {
    const { store } = await start();
    await store.accept({ runId: "a", key: KEY, payload: { at: 1 }, identity: "hi" });
    const repeat = await store.accept({ runId: "a", key: KEY, payload: { at: 2 }, identity: "hi" });
    expect(repeat.duplicate).toBe(true);
    expect(await store.inbox(KEY)).toMatchObject([{ payload: { at: 1 } }]);
  });

  it("refuses a message under a malformed key", async () => {
    const { store } = await start();
    for (const key of ["main", "agent:../x:main"]) {
      await expect(store.accept({ runId: "a", key, payload: "hi" })).rejects.toThrow(/agent/);
    }
    expect(await store.keysWithWork()).toEqual([]);
  });

  it("holds each limit, also against simultaneous sends, and never refuses a repeat", async () => {
    const { store } = await start();
    const send = (runId: string, key: string, size: number, limits: object): Promise<unknown> =>
      store.accept({ runId, key, payload: "x".repeat(size) }, { ...ROOMY, ...limits });
    const full = { code: "INBOX_FULL" };
    const burst = await Promise.allSettled([..."abcde"].map((runId) => send(runId, KEY, 1000, { messages: 2 })));
    expect(burst.filter(({ status }) => status === "fulfilled")).toHaveLength(2);
    const runId = (await store.inbox(KEY))[0]?.runId ?? "";
    expect(await send(runId, KEY, 1000, { messages: 2 })).toMatchObject({ duplicate: true });
    await expect(send("f", KEY, 1000, { bytes: 2900 })).rejects.toMatchObject(full);
    await expect(send("f", OTHER_KEY, 1000, { totalBytes: 2900 })).rejects.toMatchObject(full);
    expect(await store.receipt("f")).toBeUndefined();
    await commit(store, KEY, { settle: [{ runId, state: "dropped" }] });
    expect(await send("f", KEY, 1000, { messages: 2, bytes: 2900 })).toMatchObject({ duplicate: false });
  });

  it("follows a message from queued to its outcome, across reopens", async () => {
    const { store, reopen } = await start();
    const message = { runId: "a", key: KEY, payload: "hi" };
    expect((await store.accept(message)).receipt).toMatchObject({ runId: "a", key: KEY, state: "queued" });
    const progress = { turnId: "a", sessionId: (await store.row(KEY))?.sessionId ?? "", attempts: 1 };
    await commit(store, KEY, { append: [said("hi")], advance: [{ runId: "a", progress }] });

    const second = await reopen();
    expect(await second.receipt("a")).toMatchObject({ state: "running" });
    expect(await second.inbox(KEY)).toMatchObject([{ progress }]);
    const settle = [{ runId: "a", state: "failed", reason: "no model" }] as const;
    const { receipts } = await commit(second, KEY, { append: [said("sorry")], settle });
    expect(receipts).toMatchObject([{ ...settle[0], sessionId: progress.sessionId, seq: 2 }]);

    const third = await reopen();
    expect(await third.accept(message)).toEqual({ receipt: receipts[0], duplicate: true });
    await expect(third.accept({ ...message, payload: "ho" })).rejects.toMatchObject({ code: "IDEMPOTENCY_CONFLICT" });
    expect(await third.keysWithWork()).toEqual([]);
  });

  it("tells apart run ids that differ only after a NUL or in half a surrogate pair", async () => {
    const { store, reopen } = await start();
    const runIds = ["a\0b", "a\0c", "\ud800", "\ud801", "\ufffd"];
    for (const runId of runIds) {
      expect((await store.accept({ runId, key: KEY, payload: "hi" })).duplicate).toBe(false);
      await commit(store, KEY, { settle: [{ runId, state: "silent" }] });
    }
    const again = await reopen();
    for (const runId of runIds) expect(await again.receipt(runId)).toMatchObject({ runId });
  });
}
