import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { commit, historyTexts, KEY, OTHER_KEY, said, say } from "@laneway/testkit/store-fixtures";
import { nodeDisk } from "@laneway/transcript-store";
import { describe, expect, it } from "vitest";
import { chain, HEADER, ioError, jsonl, newState } from "./support/state.ts";

const THREE = ["agent:main:a", "agent:main:b", "agent:main:telegram:group:-1:topic:7"];
const asOnWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`;

async function withThreeSessions() {
  const state = newState();
  await using store = await state.open();
  for (const key of THREE) await commit(store, key, { append: [said(key)], patch: { label: key } });
  return state;
}

describe("an unreadable index", () => {
  it.each([
    ["empty", () => ""],
    ["followed by junk", (text) => `${text}junk`],
    ["cut short", (text) => text.slice(0, text.length / 2)],
    ["zeros", (text) => "\0".repeat(text.length)],
    ["not an object", () => "[]"],
  ])("is kept aside and rebuilt from the transcripts when it is %s", async (_, damage) => {
    const state = await withThreeSessions();
    const bad = damage(readFileSync(state.indexPath, "utf8"));
    writeFileSync(state.indexPath, bad);
    const store = await state.open();
    await say(store, KEY, "fourth");
    for (const key of THREE) expect(await historyTexts(store, key)).toEqual([key]);
    await store.close();
    expect(Object.keys(state.readIndex()).sort()).toEqual([...THREE, KEY].sort());
    const aside = Object.entries(state.files()).filter(([name]) => name.startsWith("sessions.json.corrupt."));
    expect(aside.map(([, bytes]) => bytes)).toEqual([bad]);
    expect(state.warnings.join()).toContain(aside[0][0]);
  });

  it("keeps the settings of rows that can still be made out", async () => {
    const state = await withThreeSessions();
    state.editIndex(
      () => {},
      (text) => text.replace(/\n}$/, ",\n}"),
    );
    expect(await (await state.open()).find({ label: THREE[2] })).toMatchObject({ key: THREE[2] });
  });

  it("is rebuilt when missing, with a recovered key for a transcript that names none", async () => {
    const state = await withThreeSessions();
    rmSync(state.indexPath);
    state.write({ "s.jsonl": jsonl(HEADER, ...chain("ab")), "s.trajectory.jsonl": "{}\n" });
    const store = await state.open();
    expect((await store.list({ limit: 0 })).total).toBe(4);
    expect(await historyTexts(store, "agent:main:recovered:s")).toEqual(["a", "b"]);
    expect(state.warnings).toEqual([expect.stringContaining("4 session(s) were rebuilt")]);
  });

  it("costs a running store nothing", async () => {
    const state = await withThreeSessions();
    const store = await state.open();
    writeFileSync(state.indexPath, "{ oops");
    expect(await store.row(THREE[0])).toMatchObject({ label: THREE[0] });
    await store.flush();
    expect(Object.keys(state.readIndex())).toEqual(THREE);
    expect(Object.values(state.files())).toContain("{ oops");
  });
});

describe("replacing the index", () => {
  it("happens by itself after a quiet second", async () => {
    const state = newState();
    await (await state.open()).patch(KEY, { label: "x" });
    state.clock.advance(1000);
    await expect.poll(() => state.readIndex()[KEY].label).toBe("x");
  });

  it("is retried when a rename fails briefly", async () => {
    const state = await withThreeSessions();
    let failures = 2;
    const rename = (from, to) => {
      if (failures-- > 0) throw ioError("EPERM");
      nodeDisk.rename(from, to);
    };
    const store = await state.open({ disk: { ...nodeDisk, rename } });
    await store.patch(KEY, { label: "new" });
    await store.flush();
    expect(state.readIndex()[KEY].label).toBe("new");
  });

  it("leaves a whole index, and a temp file that gets swept, if the process dies at any step", async () => {
    const state = await withThreeSessions();
    const kills = [];
    const disk = { ...nodeDisk };
    const store = await state.open({ disk });
    await store.patch(KEY, { label: "new" });
    for (const name of ["write", "sync", "rename", "remove"]) {
      disk[name] = (...args) => {
        kills.push(state.afterKill());
        return nodeDisk[name](...args);
      };
    }
    await store.flush();
    Object.assign(disk, nodeDisk);
    expect(kills.some((killed) => "sessions.json.tmp" in killed.files())).toBe(true);
    for (const killed of kills) {
      expect(Object.keys(killed.readIndex())).toEqual(expect.arrayContaining(THREE));
      await (await killed.open()).close();
      expect(killed.readIndex()[KEY].label).toBe("new");
      expect(killed.files()).not.toHaveProperty(["sessions.json.tmp"]);
    }
  });
});

describe.each([
  ["plainly", undefined],
  ["with a BOM and CRLF", asOnWindows],
])("a hand edit, saved %s,", (_, format) => {
  const [edited, deleted, untouched] = THREE;
  const edit = (index) => {
    Object.assign(index[edited], { label: "by hand", theirs: { n: 1 } });
    delete index[deleted];
    index.comment = "not a row";
  };
  const expectMerged = (state) => {
    const index = state.readIndex();
    expect(Object.keys(index).sort()).toEqual([edited, untouched, "comment"]);
    expect(index[edited]).toMatchObject({ label: "by hand", theirs: { n: 1 }, totalTokens: 5 });
    expect(Object.keys(state.files()).join()).not.toContain("corrupt");
  };
  const patchAll = (store) => Promise.all(THREE.map((key) => store.patch(key, { label: `${key}!`, totalTokens: 5 })));

  it("holds when made while stopped", async () => {
    const state = await withThreeSessions();
    state.editIndex(edit, format);
    const store = await state.open();
    await store.patch(edited, { totalTokens: 5 });
    await store.close();
    expectMerged(state);
  });

  it("counts at once while running, and merges with changes that the file does not hold yet", async () => {
    const state = await withThreeSessions();
    const store = await state.open();
    await patchAll(store);
    state.editIndex(edit, format);
    expect(await store.row(deleted)).toBeUndefined();
    expect(await store.find({ label: "by hand" })).toMatchObject({ key: edited });
    await store.close();
    expectMerged(state);
  });

  it("is not undone by recovery when made after a crash", async () => {
    const state = await withThreeSessions();
    await patchAll(await state.open());
    const killed = state.afterKill();
    killed.editIndex(edit, format);
    await (await killed.open()).close();
    expectMerged(killed);
  });

  it("is not overwritten when made during a save", async () => {
    const state = await withThreeSessions();
    const disk = { ...nodeDisk };
    const store = await state.open({ disk });
    await patchAll(store);
    disk.write = (...args) => {
      disk.write = nodeDisk.write;
      state.editIndex(edit, format);
      return nodeDisk.write(...args);
    };
    await store.close();
    expectMerged(state);
  });
});

describe("hand edits", () => {
  it("end the claim on a deleted row, and leave its transcript", async () => {
    const state = await withThreeSessions();
    const store = await state.open();
    await using claim = await store.claim(THREE[0]);
    const name = basename((await claim.row()).sessionFile);
    state.editIndex((index) => delete index[THREE[0]]);
    await expect(claim.commit({ append: [said("late")] })).rejects.toMatchObject({ code: "CLAIM_LOST" });
    expect(claim.signal.aborted).toBe(true);
    await say(store, THREE[0], "fresh");
    expect(await historyTexts(store, THREE[0])).toEqual(["fresh"]);
    expect(state.files()[name]).toContain(THREE[0]);
  });

  it("do not cost an unsaved change to a value that JSON cannot hold exactly", async () => {
    const state = newState();
    const store = await state.open();
    await store.patch(KEY, { origin: { from: "a", to: undefined } });
    await store.flush();
    await store.patch(KEY, { origin: { from: "b" } });
    state.editIndex((index) => Object.assign(index[KEY], { label: "x" }));
    expect(await store.row(KEY)).toMatchObject({ label: "x", origin: { from: "b" } });
  });

  it("can delete, after a crash, a row that was created during the last save", async () => {
    const state = newState();
    const disk = { ...nodeDisk };
    const store = await state.open({ disk });
    await store.patch(KEY, {});
    disk.sync = async (path) => {
      disk.sync = nodeDisk.sync;
      await store.patch(OTHER_KEY, {});
      await nodeDisk.sync(path);
    };
    await store.flush();
    const killed = state.afterKill();
    const visible = Object.keys(killed.readIndex());
    killed.write({ "sessions.json": "{}" });
    const recovered = await killed.open();
    for (const key of visible) expect(await recovered.row(key)).toBeUndefined();
    expect(visible).toContain(KEY);
  });
});

describe("a large index", () => {
  const rows = Array.from({ length: 6000 }, (_, n) => [
    `agent:main:k${n}`,
    { sessionId: `s${n}`, updatedAt: (n * 7) % 6000, origin: { from: `é${n}`.repeat(9) } },
  ]);
  const text = (indent) => JSON.stringify(Object.fromEntries(rows), null, indent);

  it.each([
    ["indented by two", text(2)],
    ["saved on Windows", asOnWindows(text(2))],
    ["indented by one", text(1)],
    ["on one line", text(0)],
  ])("is read whole when %s", async (_, content) => {
    const state = newState();
    state.write({ "sessions.json": content });
    const { sessions } = await (await state.open()).list({ limit: Infinity });
    expect(sessions.map(({ key, row }) => [key, row])).toEqual(
      rows.toSorted(([, a], [, b]) => b.updatedAt - a.updatedAt),
    );
    expect(state.warnings).toEqual([]);
  });

  it("loses no change that is committed while a hand edit is being read", async () => {
    const state = newState();
    state.write({ "sessions.json": text(2) });
    const store = await state.open();
    const patches = rows.slice(1, 600).map(([key]) => store.patch(key, { queueCap: 1 }));
    state.editIndex((index) => delete index["agent:main:k0"]);
    await Promise.all([store.flush(), store.row(KEY), ...patches]);
    await store.close();
    const saved = Object.values(state.readIndex());
    expect([saved.length, saved.filter(({ queueCap }) => queueCap).length]).toEqual([5999, 599]);
  });
});

describe("legacy keys", () => {
  function withLegacy(storedKey, row = {}) {
    const state = newState();
    const index = { [storedKey]: { sessionId: "s", updatedAt: 1, label: "old", ...row } };
    state.write({ "sessions.json": JSON.stringify(index), "s.jsonl": jsonl(HEADER, ...chain("a")) });
    return state;
  }

  it.each([
    ["main", KEY],
    ["agent:main:telegram:dm:42", "agent:main:telegram:direct:42"],
    ["agent:main:slack:channel:c1", "agent:main:slack:channel:C1"],
  ])("reads %s in place, and moves it to %s on the first write", async (storedKey, key) => {
    const state = withLegacy(storedKey);
    const store = await state.open();
    expect(await historyTexts(store, key)).toEqual(["a"]);
    await store.flush();
    expect(Object.keys(state.readIndex())).toEqual([storedKey]);
    await Promise.all([say(store, key, "b"), store.patch(key, { queueCap: 1 })]);
    const recovered = state.afterKill();
    expect(await historyTexts(await recovered.open(), key)).toEqual(["a", "b"]);
    expect(recovered.readIndex()).toEqual({ [key]: expect.objectContaining({ sessionId: "s", label: "old" }) });
  });

  it("gives a lower-cased row only to the person whom its origin names", async () => {
    const store = await withLegacy("agent:main:matrix:direct:bob", { origin: { from: "Bob" } }).open();
    await say(store, "agent:main:matrix:direct:BOB", "x");
    expect(await historyTexts(store, "agent:main:matrix:direct:BOB")).toEqual(["x"]);
    expect(await historyTexts(store, "agent:main:matrix:direct:Bob")).toEqual(["a"]);
  });

  it("never takes a row of Laneway's own for a legacy one", async () => {
    const store = await newState().open();
    await say(store, "agent:main:slack:direct:u1", "private");
    expect(await store.row("agent:main:slack:direct:U1")).toBeUndefined();
  });
});
