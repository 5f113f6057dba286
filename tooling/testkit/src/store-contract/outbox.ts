import { expect, it } from "vitest";
import { commit, KEY, OTHER_KEY, type SessionStore } from "../store-fixtures.ts";
import type { Start } from "./start.ts";

/** The first letter of an id is its route. */
function deliver(store: SessionStore, key: string, ...ids: string[]): Promise<unknown> {
  return commit(store, key, { deliver: ids.map((id) => ({ id, route: id.charAt(0), payload: { text: id } })) });
}

export function outboxContract(start: Start): void {
  it("hands out each route's deliveries in order, until they are removed", async () => {
    const { store, reopen } = await start();
    await deliver(store, KEY, "a2", "b1");
    await deliver(store, OTHER_KEY, "a1");
    expect((await store.outbox.routes()).sort()).toEqual(["a", "b"]);
    await store.outbox.remove("b1");
    const { outbox } = await reopen();
    expect(await outbox.routes()).toEqual(["a"]);
    const fresh = { key: KEY, createdAt: expect.any(Number), attempts: 0, state: "pending" };
    expect(await outbox.next("a")).toEqual({ id: "a2", route: "a", payload: { text: "a2" }, ...fresh });
    await outbox.remove("a2");
    expect(await outbox.next("a")).toMatchObject({ id: "a1", key: OTHER_KEY });
    await outbox.remove("a1");
    expect(await outbox.next("a")).toBeUndefined();
    expect(await outbox.routes()).toEqual([]);
  });

  it("keeps attempts and progress, also when the same delivery is committed again", async () => {
    const { store, reopen } = await start();
    await deliver(store, KEY, "a1", "a1");
    await Promise.all([
      store.outbox.update("a1", { attempts: 2, nextAttemptAt: 5, lastError: "busy" }),
      store.outbox.update("a1", { progress: { sent: 1 } }),
    ]);
    await store.outbox.update("a1", { nextAttemptAt: undefined });
    await deliver(store, KEY, "a1");
    const { deliveries } = await (await reopen()).outbox.list({ limit: 9 });
    expect(deliveries).toMatchObject([{ attempts: 2, lastError: "busy", progress: { sent: 1 }, state: "pending" }]);
    expect(deliveries[0]?.nextAttemptAt).toBeUndefined();
  });

  it("steps over a failed delivery, and retries it in its old place", async () => {
    const { store, reopen } = await start();
    await deliver(store, KEY, "a1", "a2", "b1");
    for (const id of ["a1", "b1"]) await store.outbox.update(id, { state: "failed" });
    expect(await store.outbox.routes()).toEqual(["a"]);
    const { outbox } = await reopen();
    expect(await outbox.next("a")).toMatchObject({ id: "a2" });
    expect(await outbox.update("a1", { state: "pending" })).toMatchObject({ id: "a1", state: "pending" });
    expect(await outbox.next("a")).toMatchObject({ id: "a1" });
  });

  it("does not bring a removed delivery back", async () => {
    const { store, reopen } = await start();
    await deliver(store, KEY, "a1");
    await Promise.all([store.outbox.remove("a1"), store.outbox.update("a1", { attempts: 1 })]);
    await store.outbox.remove("a1");
    expect(await store.outbox.update("a1", { attempts: 2 })).toBeUndefined();
    expect(await (await reopen()).outbox.get("a1")).toBeUndefined();
  });

  it("lists by state and by session", async () => {
    const { store } = await start();
    await deliver(store, KEY, "a1", "a2");
    await deliver(store, OTHER_KEY, "b1");
    await store.outbox.update("a1", { state: "failed" });
    const only = (id: string, total: number): object => ({ deliveries: [{ id }], total });
    expect(await store.outbox.list({ limit: 1 })).toMatchObject(only("a1", 3));
    expect(await store.outbox.list({ limit: 1, state: "pending" })).toMatchObject(only("a2", 2));
    expect(await store.outbox.list({ limit: 9, state: "failed" })).toMatchObject(only("a1", 1));
    expect(await store.outbox.list({ limit: 9, key: OTHER_KEY })).toMatchObject(only("b1", 1));
  });
}
