import { expect, it } from "vitest";
import { KEY, OTHER_KEY, said } from "../store-fixtures.ts";
import type { Start } from "./start.ts";

export function rowContract(start: Start): void {
  it("sets, removes and keeps fields, known or not", async () => {
    const { store, reopen } = await start();
    await store.patch(KEY, { modelOverride: "m1", thinkingLevel: "high", theirs: { deep: [1, null] } });
    await store.patch(KEY, { thinkingLevel: undefined });
    const row = await (await reopen()).row(KEY);
    expect(row).toMatchObject({ modelOverride: "m1", theirs: { deep: [1, null] } });
    expect(row).not.toHaveProperty("thinkingLevel");
  });

  it("keeps a patch made during a turn when the turn saves its usage", async () => {
    const { store, reopen } = await start();
    await using claim = await store.claim(KEY);
    await claim.row();
    await store.patch(KEY, { modelOverride: "m2" });
    expect(await claim.row()).toMatchObject({ modelOverride: "m2" });
    await claim.commit({ append: [said("done")], patch: { totalTokens: 7 } });
    expect(await (await reopen()).row(KEY)).toMatchObject({ modelOverride: "m2", totalTokens: 7 });
  });

  it("loses none of many simultaneous patches, to one key or to many", async () => {
    const { store, reopen } = await start();
    const patches = Array.from({ length: 50 }, (_, n) => [
      store.patch(KEY, (row) => ({ inputTokens: (row.inputTokens ?? 0) + 1 })),
      store.patch(`agent:main:k${n}`, { queueCap: n }),
    ]);
    await Promise.all(patches.flat());
    const again = await reopen();
    expect(await again.row(KEY)).toMatchObject({ inputTokens: 50 });
    for (const n of patches.keys()) expect(await again.row(`agent:main:k${n}`)).toMatchObject({ queueCap: n });
  });

  it("gives a label to one session at a time, across agents", async () => {
    const { store } = await start();
    const race = await Promise.allSettled([KEY, "agent:work:main"].map((key) => store.patch(key, { label: "x" })));
    expect(race.filter(({ status }) => status === "rejected")).toMatchObject([{ reason: { code: "LABEL_IN_USE" } }]);
    const owner = (await store.find({ label: "x" }))?.key ?? "";
    await store.patch(owner, { label: "x" });
    await store.patch(owner, { label: "y" });
    await store.patch(OTHER_KEY, { label: "x" });
    expect(await store.find({ label: "x" })).toMatchObject({ key: OTHER_KEY });
    expect(await store.find({ label: "y" })).toMatchObject({ key: owner });
  });

  it("finds a session by its id, and creates none by looking", async () => {
    const { store } = await start();
    const row = await store.patch(KEY, {});
    expect(await store.find({ sessionId: row.sessionId })).toEqual({ key: KEY, agentId: "main", row });
    expect(await store.find({ sessionId: "none" })).toBeUndefined();
    expect(await store.row(OTHER_KEY)).toBeUndefined();
    expect(await store.history(OTHER_KEY, { limit: 1 })).toBeUndefined();
    expect(await store.context(OTHER_KEY)).toEqual([]);
    expect(await store.generations(OTHER_KEY)).toEqual([]);
    expect((await store.list({ limit: 9 })).total).toBe(1);
  });

  it("loses no row of a filtered listing to a hint", async () => {
    const { store } = await start();
    const labels = ["Milk", "mil\u212a tea", 'say "milk"', "100%_\\", "牛奶"];
    for (const [n, label] of labels.entries()) await store.patch(`agent:main:k${n}`, { label });
    for (const text of ["MILK", '"milk"', "%_", "\\", "牛", "agent:main:k3"]) {
      const query: Parameters<typeof store.list>[0] = {
        limit: 9,
        where: ({ key, row }) => `${key} ${row.label}`.toLowerCase().includes(text.toLowerCase()),
      };
      const all = await store.list(query);
      expect(all.total).toBeGreaterThan(0);
      expect(await store.list({ ...query, hint: { texts: [text] } })).toEqual(all);
    }
    const labelled = await store.list({ limit: 9, where: ({ row }) => row.label === "牛奶", hint: { label: "牛奶" } });
    expect(labelled.sessions).toMatchObject([{ key: "agent:main:k4" }]);
  });

  it("lists the most recently updated first, by page and by filter", async () => {
    const { store, reopen } = await start();
    for (const n of [3, 1, 4, 2, 5]) await store.patch(`agent:${n % 2 ? "odd" : "even"}:k${n}`, { updatedAt: n });
    const again = await reopen();
    await again.patch("agent:odd:k1", { updatedAt: 6 });
    const page = async (query: object): Promise<string> => {
      const { sessions, total } = await again.list({ limit: 2, ...query });
      return `${sessions.map(({ key }) => key.at(-1)).join("")} of ${total}`;
    };
    expect(await page({})).toBe("15 of 5");
    expect(await page({ offset: 2 })).toBe("43 of 5");
    expect(await page({ offset: 9 })).toBe(" of 5");
    expect(await page({ limit: 0 })).toBe(" of 5");
    expect(await page({ agentId: "even" })).toBe("42 of 2");
    expect(await page({ updatedSince: 4, offset: 1 })).toBe("54 of 3");
    expect(await page({ where: ({ key }: { key: string }) => !key.endsWith("5"), offset: 1 })).toBe("43 of 4");
    const counts = (await again.agents()).map(({ agentId, count }) => [agentId, count]);
    expect(Object.fromEntries(counts)).toEqual({ odd: 3, even: 2 });
  });
}
