import * as fs from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { tempDir } from "@laneway/testkit/folders";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { FileStore, textOf } from "@laneway/transcript-store";
import { FileSearch } from "@laneway/transcript-store/search";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const ANN = "agent:main:direct:ann";
const BOB = "agent:main:direct:bob";

const say = (text, role = "user", rest = {}) => ({
  type: "message",
  message: { role, content: [{ type: "text", text }], timestamp: 0 },
  ...rest,
});
const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const foreignHeader = (id) => ({ type: "session", version: 3, id, timestamp: "2026-01-01T00:00:00Z", cwd: "/" });

/** `files` are in the main agent's folder before the store opens. */
async function setUp({ files = {}, ...options } = {}) {
  const stateDir = tempDir();
  const dir = join(stateDir, "agents/main/sessions");
  fs.mkdirSync(dir, { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(dir, name), text);
  const store = await FileStore.open({ stateDir, onWarning: () => {} });
  const warnings = [];
  const open = () => new FileSearch({ stateDir, onWarning: (message) => warnings.push(message), ...options });
  let search = open();
  onTestFinished(async () => {
    await search.close();
    await store.close();
  });
  const commit = async (key, change) => {
    await using claim = await store.claim(key);
    const { row } = await claim.commit(change);
    search.changed({ key, ...row });
    return row;
  };
  const hits = async (query, filter = {}) => {
    for (;;) {
      const result = await search.search({ query, limit: 50, ...filter });
      if (!result.indexing) return result.hits;
    }
  };
  return {
    dir,
    indexPath: join(stateDir, "search.sqlite"),
    store,
    warnings,
    commit,
    hits,
    search: () => search,
    write: (key, ...texts) => commit(key, { append: texts.map((text) => say(text)) }),
    snippets: async (query, filter) => (await hits(query, filter)).map(({ snippet }) => snippet),
    keys: async (query, filter) => (await hits(query, filter)).map(({ key }) => key).sort(),
    async restart(whileClosed = () => {}) {
      await search.close();
      await whileClosed();
      search = open();
    },
  };
}

const foreign = (text, key = ANN) => ({
  "old.jsonl": text,
  "sessions.json": JSON.stringify({ [key]: { sessionId: "old", updatedAt: 1 } }),
});

describe("matching", () => {
  test("finds a message as soon as it is committed", async () => {
    const { write, search } = await setUp();
    const { sessionId } = await write(ANN, "hello");
    await search().search({ query: "hello", limit: 5 });
    await write(ANN, "the invoice is late");
    expect(await search().search({ query: "invoice", limit: 5 })).toEqual({
      hits: [{ key: ANN, sessionId, seq: 2, role: "user", snippet: "the invoice is late" }],
      indexing: false,
    });
  });

  test("needs every word, whole, in any order, case or width", async () => {
    const { write, snippets } = await setUp();
    await write(ANN, "Red apple", "red pineapple", "Straße ÉCOLE Привет ＡＢＣ İzmir", "ship it 🚀");
    expect(await snippets("APPLE red")).toEqual(["Red apple"]);
    for (const query of ["STRASSE", "école", "e\u0301cole", "привет", "abc", "izmir", "🚀"]) {
      expect(await snippets(query), query).toHaveLength(1);
    }
  });

  test("finds Chinese, Japanese and Korean words of any length", async () => {
    const { write, hits } = await setUp();
    await write(
      ANN,
      "明天的会议在北京",
      "议会",
      "東京でコーヒーを飲む",
      "내일 회의가 있다",
      "用iPhone拍𠮷野家",
      "北京，京都",
    );
    const expected = {
      会: [2, 1],
      会议: [1],
      在北京: [1],
      北京都: [],
      コーヒー: [3],
      を: [3],
      회의: [4],
      iphone: [5],
      𠮷: [5],
    };
    for (const [query, seqs] of Object.entries(expected)) {
      expect(
        (await hits(query)).map(({ seq }) => seq),
        query,
      ).toEqual(seqs);
    }
  });

  test("takes a query as plain text", async () => {
    const { write, snippets } = await setUp();
    await write(ANN, "cats or dogs", "cats", "text: not near");
    expect(await snippets("cats OR dogs")).toEqual(["cats or dogs"]);
    expect(await snippets('text:"NOT" NEAR(')).toEqual(["text: not near"]);
    const long = Array.from({ length: 2000 }, (_, n) => `w${n}`).join(" ");
    for (const query of ["cat*", '"', "", "\0", "^ - +", "\ud83d", long]) expect(await snippets(query)).toEqual([]);
  });

  test("gives the newest messages first, whatever order they were indexed in", async () => {
    const { commit, snippets } = await setUp();
    const on = (day) => say(`note ${day}`, "user", { timestamp: `2026-03-0${day}T00:00:00Z` });
    await commit(ANN, { append: [on(2), on(4)] });
    await snippets("note");
    await commit(BOB, { append: [on(1), on(3)] });
    expect(await snippets("note", { limit: 3 })).toEqual(["note 4", "note 3", "note 2"]);
  });

  test("cuts a snippet around the match, keeping surrogate pairs whole", async () => {
    const { write, snippets } = await setUp();
    const fill = fc.string({ unit: fc.constantFrom("😀", "𠮷", "ß", "ﬃ", "a", " "), minLength: 100, maxLength: 300 });
    const texts = (await fc.sample(fc.tuple(fill, fill), { seed: 1, numRuns: 40 })).map((sides) =>
      sides.join(" Needle "),
    );
    await write(ANN, ...texts, `needles ${"ﬃ ".repeat(9000)}Needle ${"x ".repeat(500)}`);
    const found = await snippets("needle");
    expect(found).toHaveLength(41);
    for (const snippet of found) {
      expect(snippet).toMatch(/^…[^\ufffd\p{Surrogate}]*Needle[^\ufffd\p{Surrogate}]*$/u);
      expect(snippet.length).toBeLessThan(165);
    }
  });

  test("covers only what history shows", async () => {
    const { commit, hits } = await setUp();
    const thinking = { role: "assistant", content: [{ type: "thinking", thinking: "kiwi" }], timestamp: 0 };
    await commit(ANN, {
      append: [
        say("kiwi", "user", { laneway: { audience: "none" } }),
        say("NO_REPLY kiwi", "assistant", { laneway: { audience: "context" } }),
        { type: "message", message: thinking },
        { type: "compaction", summary: "kiwi", tokensBefore: 1 },
        say("kiwi", "toolResult"),
        say("kiwi", "assistant", { laneway: { audience: "history" } }),
      ],
    });
    expect((await hits("kiwi")).map(({ seq, role }) => `${seq} ${role}`)).toEqual(["6 assistant", "5 toolResult"]);
  });
});

describe("scope", () => {
  test("filters by key, agent and key prefix before the limit", async () => {
    const { write, keys } = await setUp();
    const deep = "agent:main:a:b:c:d:e:f:g";
    for (const key of [ANN, `${ANN}:thread:1`, `${ANN}a`, "agent:ops:main", `${deep}:1`, `${deep}:2`]) {
      await write(key, "pin");
    }
    await write(BOB, ...Array(200).fill("pin"));
    expect(await keys("pin", { key: ANN, limit: 2 })).toEqual([ANN]);
    expect(await keys("pin", { keyPrefix: ANN, limit: 3 })).toEqual([ANN, `${ANN}:thread:1`]);
    expect(await keys("pin", { keyPrefix: `${deep}:1` })).toEqual([`${deep}:1`]);
    expect(await keys("pin", { agentId: "ops", limit: 2 })).toEqual(["agent:ops:main"]);
    for (const filter of [
      { key: BOB, keyPrefix: ANN },
      { agentId: "ops", keyPrefix: ANN },
      { key: "" },
      { keyPrefix: "" },
    ]) {
      expect(await keys("pin", filter)).toEqual([]);
    }
  });

  test("gives a fork's copy to the fork, before sessions.json has its row", async () => {
    const { write, keys, store, search } = await setUp();
    await write(ANN, "shared past");
    await keys("past");
    search().changed({ key: BOB, ...(await store.fork(ANN, BOB, {}, {})) });
    await write(BOB, "private");
    expect(await keys("past")).toEqual([ANN, BOB]);
    expect(await keys("private")).toEqual([BOB]);
  });

  test("does not give a transcript to a key that was reported by mistake", async () => {
    const { write, keys, search } = await setUp();
    search().changed({ key: BOB, ...(await write(ANN, "secret")) });
    expect(await keys("secret")).toEqual([ANN]);
  });

  test("follows a row that was given to another key", async () => {
    const { keys, restart, dir, store } = await setUp({ files: foreign(jsonl([say("secret")])) });
    expect(await keys("secret")).toEqual([ANN]);
    await restart(async () => {
      await store.close();
      fs.writeFileSync(join(dir, "sessions.json"), foreign("", BOB)["sessions.json"]);
    });
    expect(await keys("secret", { key: ANN })).toEqual([]);
    expect(await keys("secret", { key: BOB })).toEqual([BOB]);
  });

  test("keeps transcripts that no one claims under recovered keys", async () => {
    const text = jsonl([say("lost")]);
    const files = {
      ...foreign(""),
      "a.jsonl": text,
      "b.jsonl.reset.2026-01-01T00-00-00.000Z": text,
      "c.jsonl": jsonl([{ ...foreignHeader("c"), sessionKey: "agent:ops:main" }]) + text,
      "a.trajectory.jsonl": text,
      "a.jsonl.bak.2026-01-01T00-00-00.000Z": text,
    };
    const { keys } = await setUp({ files });
    expect(await keys("lost")).toEqual(["a", "b", "c"].map((id) => `agent:main:recovered:${id}`));
  });
});

describe("past transcripts", () => {
  test.each([true, false])("stay searchable after a reset and a delete (indexed in between: %s)", async (between) => {
    const { write, commit, hits, store, search } = await setUp();
    await hits("plan");
    const first = await write(ANN, "first plan");
    if (between) await hits("plan");
    const second = await commit(ANN, { restart: "empty", append: [say("second plan")] });
    if (between) await hits("plan");
    await write(ANN, "last plan");
    await using claim = await store.claim(ANN);
    await claim.remove();
    search().changed({ key: ANN, sessionId: second.sessionId });
    const found = (await hits("plan", { key: ANN })).map(({ sessionId, seq }) => `${sessionId} ${seq}`);
    expect(found.sort()).toEqual([`${first.sessionId} 1`, `${second.sessionId} 1`, `${second.sessionId} 2`].sort());
  });

  test("of OpenClaw's keep their key through a reset and a rebuild", async () => {
    const { commit, hits, restart, indexPath } = await setUp({ files: foreign(jsonl([say("imported")])) });
    const before = await hits("imported");
    expect(before).toMatchObject([{ key: ANN, sessionId: "old", seq: 1 }]);
    await commit(ANN, { restart: "empty" });
    expect(await hits("imported")).toEqual(before);
    await restart(() => fs.rmSync(indexPath));
    expect(await hits("imported")).toEqual(before);
  });
});

describe("foreign files", () => {
  test("lose their sender blocks and silent replies", async () => {
    const block = 'Sender (untrusted metadata):\n```json\n{"name":"zed"}\n```\n\n[Mon 2026-01-05 10:00 UTC] ';
    const records = [say(`${block}fig`), say("NO_REPLY fig", "assistant"), say("NO_REPLYING fig", "assistant")];
    const { snippets } = await setUp({ files: foreign(jsonl(records)) });
    expect(await snippets("fig")).toEqual(["NO_REPLYING fig", "fig"]);
    expect(await snippets("zed")).toEqual([]);
  });

  const linked = (id, parentId, rest) => say(`word ${id}`, "user", { id, parentId, ...rest });
  const compaction = { type: "compaction", id: "k", parentId: "a", summary: "s", tokensBefore: 1 };
  test.each(
    Object.entries({
      "a BOM, CRLF, blank lines and no last newline": `\ufeff${jsonl([
        foreignHeader("old"),
        linked("a"),
        linked("b", "a"),
      ])
        .replaceAll("\n", "\r\n\r\n")
        .trimEnd()}`,
      "a damaged line": `${jsonl([linked("a")])}{"type":"message","id\n${jsonl([linked("c", "b")])}`,
      "a torn last line": `${jsonl([linked("a")])}{"type":"message","id`,
      "an abandoned branch": jsonl([linked("a"), linked("b", "a"), compaction, linked("c", "k")]),
      "a gap in its numbers": jsonl([linked("a"), { type: "message", seq: 5, ...linked("b", "a") }]),
      "bare lines": jsonl(["a", "b"].map((id) => ({ id, message: { role: "user", content: `word ${id}` } }))),
    }),
  )("with %s agree with history, also after an append", async (_, text) => {
    const { store, hits, write } = await setUp({ files: foreign(text) });
    for (const _round of [1, 2]) {
      const { entries } = await store.history(ANN, { limit: 50 });
      const shown = entries.filter(({ type }) => type === "message").map((e) => `${e.seq} ${textOf(e.message)}`);
      expect((await hits("word")).map(({ seq, snippet }) => `${seq} ${snippet}`).sort()).toEqual(shown);
      await write(ANN, "word new");
    }
  });
});

describe("upkeep", () => {
  test("drops the hits of a removed or rewritten file without being told", async () => {
    const { write, snippets } = await setUp();
    const ann = await write(ANN, "code 1111", "more");
    const bob = await write(BOB, "code 2222");
    expect(await snippets("code")).toHaveLength(2);
    fs.rmSync(bob.sessionFile);
    fs.writeFileSync(ann.sessionFile, fs.readFileSync(ann.sessionFile, "utf8").replace("code 1111", "code XXXX"));
    expect(await snippets("code")).toEqual(["code XXXX"]);
    expect(await snippets("1111")).toEqual([]);
  });

  test("looks only at the session that changed, until a rescan", async () => {
    const { write, snippets, dir, search } = await setUp();
    await write(ANN, "one pear");
    await snippets("pear");
    fs.writeFileSync(join(dir, "copied.jsonl"), jsonl([say("copied pear")]));
    await write(ANN, "two pear");
    expect(await snippets("pear")).toEqual(["two pear", "one pear"]);
    search().rescan();
    expect(await snippets("pear")).toHaveLength(3);
  });

  test("follows a deleted session into its archive without a rescan", async () => {
    const { write, snippets, dir, search, store } = await setUp();
    await write(ANN, "one pear");
    await snippets("pear");
    fs.writeFileSync(join(dir, "copied.jsonl"), jsonl([say("copied pear")]));
    await using claim = await store.claim(ANN);
    await claim.commit({ append: [say("last plum")] });
    await claim.remove();
    search().removed(ANN);
    expect(await snippets("plum")).toEqual(["last plum"]);
    expect(await snippets("pear")).toEqual(["one pear"]);
  });

  test("reads only the new end of a file, also once it is archived", async () => {
    const { write, commit, snippets } = await setUp();
    const { sessionFile } = await write(ANN, "aaaa", "second");
    await snippets("aaaa");
    // A second reading would pick this up.
    fs.writeFileSync(sessionFile, fs.readFileSync(sessionFile, "utf8").replace('"aaaa"', '"zzzz"'));
    await write(ANN, "third");
    await commit(ANN, { restart: "empty" });
    expect(await snippets("third")).toEqual(["third"]);
    expect(await snippets("zzzz")).toEqual([]);
  });

  test("finishes a build that was stopped, with each message once", async () => {
    const records = Array.from({ length: 20_000 }, (_, n) => say(`row ${n} ${n % 50 ? "" : "mark"}`));
    const clock = new ManualClock();
    const { hits, restart, indexPath } = await setUp({ files: foreign(jsonl(records)), eager: true, clock });
    clock.advance(10_000);
    await vi.waitUntil(() => fs.statSync(`${indexPath}-wal`, { throwIfNoEntry: false })?.size > 100_000, {
      timeout: 20_000,
      interval: 5,
    });
    await restart();
    const seqs = (await hits("mark", { limit: 1000 })).map(({ seq }) => seq);
    expect(seqs).toEqual(Array.from({ length: 400 }, (_, n) => 19_951 - n * 50));
  });

  test.each([
    ["overwritten", (path) => fs.writeFileSync(path, "not a database ".repeat(100))],
    ["cut short", (path) => fs.truncateSync(path, 5000)],
    ["damaged inside", (path) => fs.writeFileSync(path, fs.readFileSync(path).fill(0xff, 4 * 4096))],
    [
      "of another version",
      (path) => {
        using db = new DatabaseSync(path);
        db.exec("PRAGMA user_version = 999");
      },
    ],
  ])("rebuilds an index that is %s", async (_, spoil) => {
    const { write, snippets, restart, indexPath, warnings } = await setUp();
    await write(ANN, "kept");
    await snippets("kept");
    await restart(() => spoil(indexPath));
    expect(await snippets("kept")).toEqual(["kept"]);
    expect(warnings).toEqual([expect.stringContaining("rebuilding the search index")]);
    expect(fs.statSync(indexPath).mode & 0o777).toBe(0o600);
  });

  test("names an unreadable transcript and searches the rest", async () => {
    const { write, snippets, dir, warnings } = await setUp();
    await write(ANN, "fine");
    fs.mkdirSync(join(dir, "folder.jsonl"));
    fs.symlinkSync("nowhere", join(dir, "link.jsonl"));
    expect(await snippets("fine")).toEqual(["fine"]);
    expect(warnings.sort()).toEqual([expect.stringContaining("folder.jsonl"), expect.stringContaining("link.jsonl")]);
  });

  test("fails a search while the index cannot be made, and recovers", async () => {
    const { write, snippets, indexPath } = await setUp();
    await write(ANN, "patient");
    fs.mkdirSync(indexPath);
    await expect(snippets("patient")).rejects.toThrow("cannot update the search index");
    fs.rmdirSync(indexPath);
    expect(await snippets("patient")).toEqual(["patient"]);
  });

  test("does nothing before a search unless eager", async () => {
    const clock = new ManualClock();
    const { write, search, indexPath, snippets } = await setUp({ clock });
    await write(ANN, "quiet");
    clock.advance(3_600_000);
    await search().close();
    expect(fs.existsSync(indexPath)).toBe(false);
    await expect(snippets("quiet")).rejects.toThrow("closed");
  });

  test("when eager, catches up unasked and lets go of the index when idle", async () => {
    const clock = new ManualClock();
    const { write, snippets, indexPath } = await setUp({ eager: true, clock });
    const { sessionFile } = await write(ANN, "aaaa", "second");
    const isIdle = () => {
      clock.advance(1000);
      return fs.statSync(indexPath, { throwIfNoEntry: false })?.size > 8192 && !fs.existsSync(`${indexPath}-wal`);
    };
    await vi.waitUntil(isIdle, { timeout: 20_000, interval: 5 });
    // Found only if the file had not been read by now.
    fs.writeFileSync(sessionFile, fs.readFileSync(sessionFile, "utf8").replace('"aaaa"', '"zzzz"'));
    await write(ANN, "third");
    expect(await snippets("zzzz")).toEqual([]);
    expect(await snippets("third")).toEqual(["third"]);
  });
});
