import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { referenceData } from "@laneway/testkit/folders";
import { commit, historyTexts, KEY, OTHER_KEY, said, say, textsOf } from "@laneway/testkit/store-fixtures";
import { textOf, typedText } from "@laneway/transcript-store";
import { describe, expect, it } from "vitest";
import { chain, entry, HEADER, jsonl, newState, stateWith } from "./support/state.ts";

const ABC = jsonl(HEADER, ...chain("abc"));
const TEN = "abcdefghij";
const withLinks = (links) => jsonl(HEADER, ...chain(TEN).map((record) => ({ ...record, ...links[record.id] })));
const unlinked = chain("abc").map(({ id, parentId, ...rest }) => rest);

describe.each([
  ["version 3", ABC, "abc"],
  ["version 2", jsonl({ ...HEADER, version: 2 }, ...chain("abc")), "abc"],
  ["version 1", jsonl({ ...HEADER, version: undefined }, ...unlinked), "abc"],
  ["bare lines", jsonl(...chain("abc").map(({ id, message }) => ({ id, message }))), "abc"],
  ["a BOM, CRLF and blank lines", `\ufeff${ABC.replaceAll("\n", "\r\n\r\n")}`, "abc"],
  ["no last newline", ABC.trimEnd(), "abc"],
  ["only a header", jsonl(HEADER), ""],
  ["nothing", "", ""],
  ["an abandoned branch", jsonl(HEADER, ...chain("axy"), entry("b", "a"), entry("c", "b")), "abc"],
  ["half a last record", ABC + jsonl(entry("x", "c")).slice(0, 50), "abc", /damaged/],
  ["a header cut to 15 bytes", withLinks({}).replace(/^(.{15}).*/, "$1"), TEN, /damaged/],
  ["zeros in the middle", withLinks({}).replace(/.*"id":"f".*/, "\0".repeat(99)), "abcdeghij", /parent of entry g/],
  ["an unknown parent", withLinks({ f: { parentId: "gone" } }), TEN, /parent of entry f is missing/],
  ["a second root", withLinks({ f: { parentId: null } }), TEN, /entry f has no parent/],
  ["two entries that name each other", withLinks({ e: { parentId: "f" } }), TEN, /parent of entry e is missing/],
])("a transcript with %s", (_, text, ids, warning = /^$/) => {
  it("is read without a change, and then only grows", async () => {
    const state = stateWith(text);
    const before = state.files();
    const reader = await state.open();
    expect(await historyTexts(reader, KEY)).toEqual([...ids]);
    expect(textsOf(await reader.context(KEY))).toEqual([...ids]);
    expect(textsOf((await reader.history(KEY, { limit: 99, oldestFirst: true })).entries)).toEqual([...ids]);
    await Promise.all([reader.generations(KEY), reader.list({ limit: 9 })]);
    await reader.close();
    expect(state.files()).toEqual(before);
    expect(state.warnings.join()).toMatch(warning);
    expect(new Set(state.warnings).size).toBe(state.warnings.length);

    const writer = await state.open();
    for (const added of "123") await say(writer, KEY, added);
    await writer.close();
    const store = await state.open();
    await store.fork(KEY, OTHER_KEY, {}, {});
    for (const key of [KEY, OTHER_KEY]) {
      const { entries } = await store.history(key, { limit: 99 });
      expect(textsOf(entries)).toEqual([...ids, ..."123"]);
      expect(entries.every(({ seq }, index) => seq > (entries[index - 1]?.seq ?? 0))).toBe(true);
    }
    expect(state.files()["s.jsonl"].startsWith(before["s.jsonl"])).toBe(true);
  });
});

describe("transcripts", () => {
  it("keep unknown entries and fields, in forks too", async () => {
    const theirs = { type: "weather", id: "w", parentId: "a", sky: { clear: true } };
    const store = await stateWith(jsonl(HEADER, { ...entry("a", null), extra: [1] }, theirs)).open();
    await say(store, KEY, "b");
    await store.fork(KEY, OTHER_KEY, {}, {});
    for (const key of [KEY, OTHER_KEY]) {
      expect(await store.context(key)).toMatchObject([{ extra: [1] }, theirs, { parentId: "w", seq: 2 }]);
    }
  });

  it("hold text with Unicode line separators as one record", async () => {
    const text = "a\u2028b\u2029c\u0085";
    const state = stateWith(jsonl(HEADER, entry(text, null)));
    const store = await state.open();
    const content = [{ type: "text", text }];
    await commit(store, KEY, { append: [{ type: "message", message: { role: "toolResult", content } }] });
    expect(readFileSync(state.path, "utf8").trimEnd().split("\n")).toHaveLength(3);
    expect(await historyTexts(await state.afterKill().open(), KEY)).toEqual([text, text]);
  });

  it("are continued from what another program appended", async () => {
    const state = stateWith(ABC);
    const store = await state.open();
    await store.context(KEY);
    const { entries } = await say(store, KEY, "d");
    appendFileSync(state.path, jsonl(entry("e", entries[0].id)));
    expect((await say(store, KEY, "f")).entries).toMatchObject([{ parentId: "e", seq: 6 }]);
    expect(textsOf(await store.context(KEY))).toEqual([..."abcdef"]);
  });

  it("get their unsynced entries back, once, even if they were edited after the crash", async () => {
    const state = stateWith(ABC);
    const store = await state.open();
    for (const text of "de") await say(store, KEY, text);
    const killed = state.afterKill();
    const lines = killed.files()["s.jsonl"].split("\n");
    writeFileSync(
      join(killed.dir, "s.jsonl"),
      lines.slice(0, -2).join("\n").replace('"content":"a"', '"content":"edited"'),
    );
    expect(await historyTexts(await killed.open(), KEY)).toEqual(["edited", ..."bcde"]);
    expect(killed.files()["s.jsonl"].trimEnd().split("\n")).toHaveLength(6);
  });

  it("count as empty when the file is gone", async () => {
    const state = stateWith(ABC);
    rmSync(state.path);
    const store = await state.open();
    expect(await historyTexts(store, KEY)).toEqual([]);
    await store.fork(KEY, OTHER_KEY, {}, {});
    for (const key of [KEY, OTHER_KEY]) expect((await say(store, key, "a")).entries).toMatchObject([{ seq: 1 }]);
  });

  it("are cut before an entry at its parent, not at an abandoned line", async () => {
    const store = await stateWith(jsonl(HEADER, ...chain("abx"), entry("c", "b"))).open();
    await store.fork(KEY, OTHER_KEY, { beforeEntryId: "c" }, {});
    expect(await historyTexts(store, OTHER_KEY)).toEqual(["a", "b"]);
  });

  it("stay with their key once archived, though the header names none, and their forks do not", async () => {
    const state = stateWith(ABC);
    const store = await state.open();
    await commit(store, KEY, { restart: "empty", append: [said("new")] });
    await store.fork(KEY, OTHER_KEY, { sessionId: "s" }, {});
    await store.close();
    rmSync(state.indexPath);
    const rebuilt = await state.open();
    expect(await historyTexts(rebuilt, KEY, "s")).toEqual([..."abc"]);
    expect(await historyTexts(rebuilt, KEY)).toEqual(["new"]);
    expect(await historyTexts(rebuilt, OTHER_KEY)).toEqual([..."abc"]);
  });

  it("page forwards along the current branch when a long stretch was abandoned", async () => {
    const filler = Array.from({ length: 60 }, (_, n) => ({
      ...entry(`x${n}`, n ? `x${n - 1}` : "b"),
      pad: "x".repeat(20_000),
    }));
    const store = await stateWith(jsonl(HEADER, ...chain("ab"), ...filler, entry("c", "b"), entry("d", "c"))).open();
    await store.history(KEY, { limit: 1, before: 2 });
    expect(textsOf((await store.history(KEY, { limit: 2, after: 1, oldestFirst: true })).entries)).toEqual(["b", "c"]);
  });
});

const recorded = referenceData("openclaw/state-2026.5.22");

it.skipIf(!recorded)("reads a state folder that OpenClaw wrote as OpenClaw shows it, and changes no byte", async () => {
  const state = newState();
  cpSync(join(recorded, "agents"), join(state.stateDir, "agents"), { recursive: true });
  const before = state.files();
  const store = await state.open();
  for (const [key, { sessionId, messages }] of Object.entries(
    JSON.parse(readFileSync(join(recorded, "expected.json"), "utf8")),
  )) {
    const page = await store.history(key, { limit: 99 });
    const typed = page.entries
      .filter(({ message }) => message?.role === "user")
      .map((user) => typedText(user, textOf(user.message)));
    expect(page.sessionId).toBe(sessionId);
    expect(typed).toEqual(messages.filter(({ role }) => role === "user").map(({ text }) => text));
  }
  await store.close();
  expect(state.files()).toEqual(before);
  expect(state.warnings).toEqual([]);
});
