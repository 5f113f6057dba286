import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import { referenceData, tempDir } from "@laneway/testkit/folders";
import { commit, KEY, OTHER_KEY, said, say } from "@laneway/testkit/store-fixtures";
import { contextMessages, emptyUsage, readContext } from "@laneway/transcript-store";
import { expect, it } from "vitest";
import { newState, stateWith } from "./support/state.ts";

const recording = referenceData("pi/before-compaction.jsonl");

/** pi rewrites the old versions that it opens, so it gets a copy. */
async function expectSameContext(path) {
  const copy = join(tempDir(), "copy.jsonl");
  copyFileSync(path, copy);
  const ours = contextMessages(await readContext(path)).map(({ message }) => message);
  expect(ours).toEqual(SessionManager.open(copy).buildSessionContext().messages);
  return ours;
}

function compaction(firstKeptEntryId) {
  return { type: "compaction", summary: `up to ${firstKeptEntryId}`, firstKeptEntryId, tokensBefore: 9 };
}

it.skipIf(!recording)("builds pi's context from a real session of pi's, also after adding to it", async () => {
  const state = stateWith(readFileSync(recording));
  const recorded = await expectSameContext(state.path);
  expect(recorded[0].role).toBe("compactionSummary");
  expect(recorded.length).toBeGreaterThan(100);
  const store = await state.open();
  await store.fork(KEY, OTHER_KEY, {}, {});
  expect(await expectSameContext((await store.row(OTHER_KEY)).sessionFile)).toEqual(recorded);
  const kept = (await store.context(KEY)).filter(({ type }) => type === "message").at(-3);
  await say(store, KEY, "more");
  await commit(store, KEY, { append: [compaction(kept.id)] });
  expect(await expectSameContext(state.path)).toHaveLength(5);
  await commit(store, KEY, { append: [{ ...said("kept"), id: "new" }, compaction("new")] });
  expect(await expectSameContext(state.path)).toHaveLength(2);
});

it("writes what pi opens to the same context, compactions included", async () => {
  const store = await newState().open();
  const call = { type: "toolCall", id: "t", name: "look", arguments: {} };
  const reply = {
    role: "assistant",
    content: [call],
    api: "a",
    provider: "p",
    model: "m",
    usage: emptyUsage(),
    stopReason: "toolUse",
    timestamp: 2,
  };
  const result = {
    role: "toolResult",
    toolCallId: "t",
    toolName: "look",
    content: [{ type: "text", text: "a\u2028b" }],
    isError: false,
    timestamp: 3,
  };
  const { row, entries } = await commit(store, KEY, {
    append: [
      said("first"),
      { ...said("second"), laneway: { runId: "r" } },
      { type: "message", message: reply },
      { type: "message", message: result },
      { type: "custom", customType: "note" },
      { type: "custom_message", customType: "hint", content: "psst", display: false },
    ],
  });
  expect(await expectSameContext(row.sessionFile)).toHaveLength(5);
  await commit(store, KEY, { append: [compaction(entries[1].id), said("third")] });
  expect(await expectSameContext(row.sessionFile)).toHaveLength(6);
  await commit(store, KEY, { append: [compaction(entries[2].id)] });
  expect(await expectSameContext(row.sessionFile)).toHaveLength(5);
  await commit(store, KEY, { append: [compaction("gone"), said("fourth")] });
  expect(await expectSameContext(row.sessionFile)).toHaveLength(2);
});

it("follows the branches and edits that pi writes", async () => {
  const pi = SessionManager.create("/", tempDir());
  const [first, second] = ["a", "b", "abandoned"].map((text) => pi.appendMessage(said(text).message));
  pi.appendMessage({ role: "assistant", content: [], usage: emptyUsage(), timestamp: 1 });
  pi.branchWithSummary(second, "tried something");
  pi.appendModelChange("p", "m");
  pi.appendContextEdit(first, null);
  pi.appendContextEdit(second, { content: "edited" });
  expect(await expectSameContext(pi.getSessionFile())).toMatchObject([
    { content: "edited" },
    { role: "branchSummary" },
  ]);
});
