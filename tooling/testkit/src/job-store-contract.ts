import { expect, test } from "vitest";
// By path, because the store's own tests depend on this package and the workspace allows no cycle.
import { type JobStore, KEPT_RUNS } from "../../../packages/transcript-store/dist/jobs/index.js";

/** Opens a job store. Each call finds what the stores of earlier calls kept. */
export type JobStoreOpener = () => JobStore | Promise<JobStore>;

export interface JobStoreTraits {
  /** Several stores may be open on one storage at once, as on several nodes. */
  shared?: boolean;
}

function put(store: JobStore, id: string, fields: object = {}, runId?: string): Promise<unknown> {
  return store.update(id, () => ({ job: { id, ...fields }, run: runId === undefined ? undefined : { runId } }));
}

async function runIds(store: JobStore, id: string): Promise<string[]> {
  return (await store.runs(id)).map(({ runId }) => runId);
}

/** Declares the tests that every backend must pass. `newStorage` runs once in each, and makes empty storage. */
export function describeJobStoreContract(
  newStorage: () => JobStoreOpener | Promise<JobStoreOpener>,
  { shared = false }: JobStoreTraits = {},
): void {
  test("jobs keep their order and any JSON through a reopening", async () => {
    const open = await newStorage();
    const store = await open();
    expect([await store.list(), await store.get("a"), await store.runs("a")]).toEqual([[], undefined, []]);
    const fields = { text: "nul \0, half \ud83d, line \u2028", nested: { list: [1, null] } };
    for (const id of ["b", "../a", "__proto__"]) await put(store, id, {}, `run of ${id}`);
    await put(store, "b", fields);
    const reopened = await open();
    expect(await reopened.list()).toEqual([{ id: "b", ...fields }, { id: "../a" }, { id: "__proto__" }]);
    expect([await reopened.get("../a"), await runIds(reopened, "../a")]).toEqual([{ id: "../a" }, ["run of ../a"]]);
  });

  test("of updates at the same time, each sees the one before", async () => {
    const open = await newStorage();
    const first = await open();
    const stores = [first, shared ? await open() : first];
    const count = (job: unknown): number => (job as { count?: number } | undefined)?.count ?? 0;
    const changes = await Promise.all(
      Array.from({ length: 20 }, (_, index) =>
        stores[index % 2]?.update("a", (job) => ({ job: { id: "a", count: count(job) + 1 } })),
      ),
    );
    expect(new Set(changes.map((change) => change?.job.count)).size).toBe(20);
    expect(await first.get("a")).toEqual({ id: "a", count: 20 });
  });

  test("an update that declines or throws changes nothing", async () => {
    const store = await (await newStorage())();
    await put(store, "a");
    expect(await store.update("b", () => undefined)).toBeUndefined();
    const refusal = new Error("no");
    await expect(
      store.update("a", () => {
        throw refusal;
      }),
    ).rejects.toBe(refusal);
    expect(await store.list()).toEqual([{ id: "a" }]);
  });

  test("a run that is recorded again is there once, and removing a job removes its runs alone", async () => {
    const store = await (await newStorage())();
    for (const runId of ["1", "2", "2"]) await put(store, "a", {}, runId);
    await put(store, "b", {}, "3");
    expect(await runIds(store, "a")).toEqual(["2", "1"]);
    await store.update("a", () => ({ job: null, run: { runId: "4" } }));
    expect([await store.list(), await runIds(store, "a"), await runIds(store, "b")]).toEqual([
      [{ id: "b" }],
      [],
      ["3"],
    ]);
  });

  test("the newest runs are kept", async () => {
    const store = await (await newStorage())();
    const all = Array.from({ length: KEPT_RUNS + 5 }, (_, index) => String(index));
    for (const runId of all) await put(store, "a", {}, runId);
    expect(await runIds(store, "a")).toEqual(all.slice(5).reverse());
  });
}
