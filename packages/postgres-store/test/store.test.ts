import { once } from "node:events";
import { cutConnections, emptyDatabase, freshDatabase, hasPostgres, sql } from "@laneway/testkit/postgres";
import { commit, historyTexts, KEY, OTHER_KEY, said, say } from "@laneway/testkit/store-fixtures";
import { describe, expect, test } from "vitest";
import { open } from "./open.ts";

describe.skipIf(!hasPostgres)("the schema", () => {
  test("is installed once when nodes start together", async () => {
    const url = await freshDatabase();
    const stores = await Promise.all(Array.from({ length: 6 }, () => open(url)));
    await Promise.all(stores.map((store, n) => say(store, KEY, `${n}`)));
    expect((await historyTexts(stores[0], KEY)).sort()).toEqual([..."012345"]);
    expect(await sql(url, "SELECT version FROM laneway.migrations")).toEqual([{ version: 1 }]);
  });

  test("of a newer Laneway is refused and left as it is", async () => {
    const url = await freshDatabase();
    await (await open(url)).close();
    await sql(url, "INSERT INTO laneway.migrations (version) VALUES (99)");
    const state = () => sql(url, "SELECT *, (SELECT count(*) FROM laneway.nodes) FROM laneway.migrations");
    const before = await state();
    await expect(open(url)).rejects.toThrow(/version 99, from a newer Laneway/);
    expect(await state()).toEqual(before);
  });

  test("an error names the database and never the password", async () => {
    const url = Object.assign(new URL(await freshDatabase()), { pathname: "/absent", password: "hunter2" });
    const unescaped = ["hunter2/#", `x@127.0.0.1:${url.port}?hunter2`].map((text) => url.href.replace("hunter2", text));
    for (const bad of [url.href, ...unescaped, url.href.replace(/^\w+/, "mysql")]) {
      const error = await open(bad).catch((failure) => failure);
      expect(error.message).toMatch(/\/absent|must look like/);
      expect(JSON.stringify([error.stack, error.cause, error])).not.toContain("hunter2");
    }
  });
});

describe.skipIf(!hasPostgres)("nodes", () => {
  test("one that was given up for dead writes nothing", async () => {
    const url = await freshDatabase();
    const [old, heir] = [await open(url, { leaseMs: 60_000 }), await open(url)];
    const claim = await old.claim(KEY);
    await claim.commit({ append: [said("before")] });
    expect(await heir.adopt(KEY)).toEqual({ holder: old.node.id });
    await sql(url, "DELETE FROM laneway.nodes WHERE id = $1", [old.node.id]);
    const { held } = await heir.adopt(KEY);
    await expect(claim.commit({ append: [said("stale")] })).rejects.toMatchObject({ code: "CLAIM_LOST" });
    await held.release();
    await say(heir, KEY, "after");
    expect(await historyTexts(old, KEY)).toEqual(["before", "after"]);
  });

  test("one that was given up for dead tells the others nothing and takes no call until it has joined again", async () => {
    const url = await freshDatabase();
    const [heir, old] = [await open(url, { leaseMs: 600_000 }), await open(url, { leaseMs: 600_000 })];
    const [heard, asked] = [[], []];
    heir.node.on("message:note", (body) => heard.push(body));
    old.calls.serve(async (request) => asked.push(request));
    await sql(url, "DELETE FROM laneway.nodes WHERE id = $1", [old.node.id]);
    await sql(url, "INSERT INTO laneway.calls VALUES (gen_random_uuid(), $1, $2, '1')", [heir.node.id, old.node.id]);
    old.node.send("note", "stale");
    await old.node.sent();
    heir.node.send("called", undefined, old.node.id);
    await once(old.node, "message:called");
    await old.calls.settled();

    heir.node.send("members", undefined, old.node.id);
    await once(old.node, "beat");
    old.node.send("note", "fresh");
    await once(heir.node, "message:note");
    expect([heard, asked]).toEqual([["fresh"], []]);
  });

  test("talk on a channel that a role without their tables cannot guess", async () => {
    const channelOf = async (url) => {
      await open(url);
      return (await sql(url, "SELECT value FROM laneway.marks WHERE name = 'channel'"))[0].value;
    };
    const url = await freshDatabase();
    const [store, channel] = [await open(url), await channelOf(url)];
    expect(channel).not.toBe(await channelOf(await emptyDatabase()));
    const heard = once(store.node, "message:note");
    for (const name of ["laneway", channel]) {
      const batch = btoa(JSON.stringify([{ topic: "note", body: name }]));
      await sql(url, "SELECT pg_notify($1, $2)", [name, `${name} 1 0 ${batch}`]);
    }
    expect(await heard).toEqual([channel]);
  });

  test("each commit is stored once while connections are cut", async () => {
    const url = await freshDatabase();
    const store = await open(url);
    await using claim = await store.claim(KEY);
    const texts = [];
    for (let cuts = 0; cuts < 10; cuts++) {
      let isCut = false;
      const cutting = cutConnections(url).then(() => (isCut = true));
      while (!isCut) {
        const text = `${texts.length}`;
        // A rejection says that nothing was stored.
        await claim.commit({ append: [said(text)] }).then(
          () => texts.push(text),
          (error) => expect(error.code).toBe("WRITE_FAILED"),
        );
      }
      await cutting;
    }
    expect(texts.length).toBeGreaterThan(0);
    expect((await (await open(url)).context(KEY)).length).toBe(texts.length);
  });

  test("a lease that its node does not know of is given back", async () => {
    const url = await freshDatabase();
    const store = await open(url, { leaseMs: 500 });
    await sql(url, "INSERT INTO laneway.leases VALUES ($1, $2, 1)", [KEY, store.node.id]);
    await say(await open(url), KEY, "free again");
    expect(await historyTexts(store, KEY)).toEqual(["free again"]);
  });

  test("a message of any size and text reaches the others", async () => {
    const url = await freshDatabase();
    const [first, second] = [await open(url), await open(url)];
    const body = { text: "nul \0 half \ud83d é".repeat(5000) };
    second.node.send("note", body);
    expect(await once(first.node, "message:note")).toEqual([body]);
  });
});

describe.skipIf(!hasPostgres)("search and notes", () => {
  test("search finds another node's messages, past and current, within its scope", async () => {
    const url = await freshDatabase();
    const [writer, reader] = [await open(url), await open(url)];
    await say(writer, KEY, "the old Lighthouse \0 \ud83d", "nothing here");
    await commit(writer, KEY, { restart: "empty", append: [said("a new lighthouse, 東京タワー")] });
    await say(writer, OTHER_KEY, "their lighthouse");
    const found = async (query) => (await reader.search.search({ limit: 9, ...query })).hits.map((hit) => hit.snippet);
    expect(await found({ query: "LIGHTHOUSE" })).toHaveLength(3);
    expect(await found({ query: "lighthouse", key: OTHER_KEY })).toEqual(["their lighthouse"]);
    expect(await found({ query: "東京" })).toEqual(["a new lighthouse, 東京タワー"]);
    expect(await found({ query: "'; absent %" })).toEqual([]);
  });

  test("the terms of a long unspaced message are worked out in slices, and none is missed", async () => {
    const store = await open(await emptyDatabase(), { leaseMs: 60_000 });
    const text = `${"春夏秋冬。".repeat(40_000)}東京`;
    await using claim = await store.claim(KEY);
    const { statements } = store;
    const committing = claim.commit({ append: [said(text)] });
    for (let turns = 0; turns < 5; turns++) await new Promise(setImmediate);
    expect(store.statements).toBe(statements);
    await committing;
    expect((await store.search.search({ limit: 1, query: "春夏 東京" })).hits).toHaveLength(1);
  });

  test("notes are appended at their end alone, and read from the newest", async () => {
    const { notes } = await open(await freshDatabase());
    const shelf = { agentId: "main", folder: "" };
    const add = (date, offset, text) => notes.append(shelf, date, offset, Buffer.from(text));
    expect([await add("2030-01-01", 0, "one\0\n"), await add("2030-01-01", 0, "late\n")]).toEqual([true, false]);
    await add("2030-01-01", 5, "two\n");
    await add("2030-01-02", 0, "three\n");
    const ends = async (bytes) => (await notes.ends(shelf, 30, bytes)).map((page) => `${page.bytes}`);
    expect([await ends(99), await ends(10), await ends(6)]).toEqual([
      ["three\n", "one\0\ntwo\n"],
      ["three\n", "two\n"],
      ["three\n"],
    ]);
    expect(await notes.dates({ ...shelf, folder: "sessions/other" })).toEqual([]);
  });
});
