import { linkSync, rmSync } from "node:fs";
import { say } from "@laneway/testkit/store-fixtures";
import { expect, test } from "vitest";
import { HEADER, jsonl, newState } from "./support/state.ts";

const KEY = "agent:main:main";

async function setUp(otherFiles: number) {
  const state = newState();
  state.write({ other: "" });
  for (let n = 0; n < otherFiles; n++) linkSync(`${state.dir}/other`, `${state.dir}/other-${n}`);
  const store = await state.open();
  await say(store, KEY, "hello");
  const past = async () => (await store.generations(KEY)).filter(({ state }) => state !== "current");
  expect(await past()).toEqual([]);
  const copyIn = (id: string) =>
    state.write({ [`${id}.jsonl.reset.2026-01-01T00-00-00.000Z`]: jsonl({ ...HEADER, id, sessionKey: KEY }) });
  return { ...state, store, past, copyIn };
}

test("an archive copied into a small folder shows at once", async () => {
  const { past, copyIn } = await setUp(0);
  copyIn("copied");
  expect(await past()).toMatchObject([{ sessionId: "copied" }]);
});

test("a large folder is not listed again for each question", async () => {
  const { store, past, copyIn, clock } = await setUp(2100);
  copyIn("by-hand");
  await using claim = await store.claim(KEY);
  await claim.commit({ restart: "empty", append: [{ type: "custom", customType: "note" }] });
  const removed = await claim.remove();
  expect((await past()).map(({ state }) => state)).toEqual(["deleted", "reset"]);
  rmSync(removed as string);
  expect(await past()).toHaveLength(1);

  expect(await store.history(KEY, { sessionId: "by-hand", limit: 1 })).toMatchObject({ sessionId: "by-hand" });
  copyIn("imported");
  store.archivesAdded();
  expect(await past()).toHaveLength(3);
  copyIn("later");
  await clock.advance(5 * 60_000);
  expect(await past()).toHaveLength(4);
});
