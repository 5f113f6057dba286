import { expect, it } from "vitest";
import { commit, KEY, type SessionStore, said, say, textsOf } from "../store-fixtures.ts";
import type { Start } from "./start.ts";

type Query = Parameters<SessionStore["history"]>[1];

/** The page's texts joined, and `+` if there is more. */
async function page(store: SessionStore, query: Query): Promise<string> {
  const found = await store.history(KEY, query);
  return textsOf(found?.entries).join("") + (found?.hasMore ? "+" : "");
}

const isEven: Query["where"] = ({ seq }) => seq % 2 === 0;

export function historyContract(start: Start): void {
  it("pages backwards from the newest", async () => {
    const { store } = await start();
    const { row } = await commit(store, KEY, {
      append: [..."1234567"].flatMap((text) => [said(text), { type: "custom", customType: "note" } as const]),
    });
    expect(await store.history(KEY, { limit: 1 })).toMatchObject({ sessionId: row.sessionId, lastSeq: 7 });
    expect(await page(store, { limit: 3 })).toBe("567+");
    expect(await page(store, { limit: 3, before: 5 })).toBe("234+");
    expect(await page(store, { limit: 3, before: 4 })).toBe("123");
    expect(await page(store, { limit: 3, before: 1 })).toBe("");
    expect(await page(store, { limit: 3, after: 4 })).toBe("567");
    expect(await page(store, { limit: 2, where: isEven })).toBe("46+");
    expect(await page(store, { limit: 9, maxBytes: 1 })).toBe("7+");
  });

  it("pages forwards from a cursor", async () => {
    const { store } = await start();
    await say(store, KEY, ..."1234567");
    const forward = (query: Query): Promise<string> => page(store, { ...query, oldestFirst: true });
    expect(await forward({ limit: 3 })).toBe("123+");
    expect(await forward({ limit: 3, after: 3 })).toBe("456+");
    expect(await forward({ limit: 3, after: 4 })).toBe("567");
    expect(await forward({ limit: 3, after: 7 })).toBe("");
    expect(await forward({ limit: 3, after: 99 })).toBe("");
    expect(await forward({ limit: 3, after: 1, before: 4 })).toBe("23");
    expect(await forward({ limit: 2, where: isEven })).toBe("24+");
    expect(await forward({ limit: 9, after: 2, maxBytes: 1 })).toBe("3+");
  });

  it("gives a transcript's opening entries", async () => {
    const { store } = await start();
    await say(store, KEY, ..."1234567");
    expect(await page(store, { limit: 2, opening: true })).toBe("12+");
    expect(await page(store, { limit: 9, opening: true, after: 2, where: isEven })).toBe("46");
  });

  it("meets every entry of a long, growing transcript once, in either direction", async () => {
    const { store, reopen } = await start();
    const batch = Array.from({ length: 100 }, () => "x".repeat(5000));
    await say(store, KEY, ...batch, ...batch);
    const again = await reopen();
    const forward: number[] = [];
    for (let more = true; more; ) {
      const found = await again.history(KEY, { limit: 37, after: forward.at(-1), oldestFirst: true });
      if (forward.length === 0) await say(again, KEY, ...batch);
      forward.push(...(found?.entries ?? []).map(({ seq }) => seq));
      more = found?.hasMore ?? false;
    }
    const backward: number[] = [];
    for (let more = true; more; ) {
      const found = await again.history(KEY, { limit: 37, before: backward[0] });
      backward.unshift(...(found?.entries ?? []).map(({ seq }) => seq));
      more = found?.hasMore ?? false;
    }
    expect(forward).toEqual(Array.from({ length: 300 }, (_, n) => n + 1));
    expect(backward).toEqual(forward);
  });
}
