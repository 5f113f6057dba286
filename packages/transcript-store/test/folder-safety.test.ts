import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { commit, historyTexts, KEY, OTHER_KEY, said, say } from "@laneway/testkit/store-fixtures";
import { nodeDisk } from "@laneway/transcript-store";
import { LockManager } from "@laneway/write-lock";
import { describe, expect, it, onTestFinished } from "vitest";
import { chain, HEADER, ioError, jsonl, newState } from "./support/state.ts";

const TOPIC = "agent:work:telegram:group:-1:topic:7";

describe("paths and modes", () => {
  it("continues a topic session after the state folder was moved", async () => {
    const root = tempDir();
    const first = await newState(join(root, "a")).open();
    await say(first, TOPIC, "before");
    await first.close();
    renameSync(join(root, "a"), join(root, "b"));
    const store = await newState(join(root, "b")).open();
    const { row } = await say(store, TOPIC, "after");
    expect(await historyTexts(store, TOPIC)).toEqual(["before", "after"]);
    expect(row.sessionFile).toBe(join(root, `b/agents/work/sessions/${row.sessionId}-topic-7.jsonl`));
    expect(readdirSync(root)).toEqual(["b"]);
  });

  it("forms no path outside the folder from a thread id or a row", async () => {
    const state = newState();
    const outside = join(state.stateDir, "outside.jsonl");
    writeFileSync(outside, jsonl(HEADER, ...chain("x")));
    const rows = { [KEY]: { sessionId: "a", sessionFile: outside }, [OTHER_KEY]: { sessionId: "../../../outside" } };
    state.write({ "sessions.json": JSON.stringify(rows) });
    const store = await state.open();
    for (const key of [KEY, OTHER_KEY, "agent:main:main:thread:../x", `agent:main:main:thread:${"é".repeat(400)}`]) {
      expect(dirname((await say(store, key, "in")).row.sessionFile)).toBe(state.dir);
      expect(await historyTexts(store, key)).toEqual(["in"]);
    }
    expect(readFileSync(outside, "utf8")).toBe(jsonl(HEADER, ...chain("x")));
  });

  it("keeps every file and folder private under umask 022", async () => {
    const umask = process.umask(0o022);
    onTestFinished(() => void process.umask(umask));
    const root = tempDir();
    const state = newState(join(root, "state"));
    const store = await state.open();
    await commit(store, KEY, { restart: "empty" });
    await store.fork(KEY, TOPIC, {}, {});
    writeFileSync(state.indexPath, "damaged");
    await store.patch(KEY, {});
    await store.flush();
    const paths = readdirSync(root, { recursive: true });
    expect(paths.join()).toMatch(/corrupt/);
    for (const path of paths) {
      const stats = statSync(join(root, path));
      expect(stats.mode & 0o777, path).toBe(stats.isDirectory() ? 0o700 : 0o600);
    }
  });
});

describe("one writer", () => {
  it("refuses a second process by naming the first, and has the first's work once that is killed", async () => {
    const state = newState();
    const script = `
      import { FileStore } from "@laneway/transcript-store";
      const store = await FileStore.open({ stateDir: process.argv[1], owner: "the first gateway" });
      await store.accept({ runId: "a", key: "${KEY}", payload: "hi" });
      await (await store.claim("${KEY}")).commit({ append: [${JSON.stringify(said("hi"))}] });
      console.log("ready");`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", script, state.stateDir], {
      cwd: import.meta.dirname,
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    await once(child.stdout, "data");
    const message = expect.stringContaining(`the first gateway (pid ${child.pid})`);
    await expect(state.open()).rejects.toMatchObject({ code: "STORE_BUSY", message });
    child.kill("SIGKILL");
    await once(child, "exit");
    const store = await state.open();
    await say(store, KEY, "again");
    expect(await store.inbox(KEY)).toMatchObject([{ payload: "hi" }]);
    expect(await historyTexts(store, KEY)).toEqual(["hi", "again"]);
  });

  it("stops writing once the folder's lock file is removed, so that a second owner loses nothing", async () => {
    const state = newState();
    const first = await state.open();
    await say(first, KEY, "one");
    rmSync(join(first.stateDir, "gateway.lock"));
    const second = await state.open();
    await second.accept({ runId: "kept", key: KEY, payload: "two" });
    const message = expect.stringContaining("gateway.lock");
    await expect(first.accept({ runId: "late", key: KEY, payload: "late" })).rejects.toMatchObject({ message });
    await expect(first.patch(KEY, { label: "late" })).rejects.toMatchObject({ message });
    await second.close();
    await first.close();
    const third = await state.open();
    expect(await third.inbox(KEY)).toMatchObject([{ payload: "two" }]);
    expect(await historyTexts(third, KEY)).toEqual(["one"]);
  });

  it("bars a stalled holder before the next one gets in", async () => {
    const state = newState();
    const locks = new LockManager({ clock: state.clock, maxHoldMs: 100, watchdogIntervalMs: 200 });
    const store = await state.open({ locks });
    const stalled = await store.claim(KEY);
    await stalled.commit({ restart: "empty" });
    const next = say(store, KEY, "next");
    state.clock.advance(200);
    expect(stalled.signal.aborted).toBe(true);
    await expect(stalled.commit({ append: [said("late")] })).rejects.toMatchObject({ code: "CLAIM_LOST" });
    await next;
    expect(await historyTexts(store, KEY)).toEqual(["next"]);
  });

  it("bars a holder whose lock file was removed", async () => {
    const claim = await (await newState().open()).claim(KEY);
    rmSync(`${(await claim.row()).sessionFile}.lock`);
    await expect(claim.commit({ append: [said("late")] })).rejects.toMatchObject({ code: "CLAIM_LOST" });
  });
});

describe("the journal", () => {
  it("is left as it is when it cannot be read", async () => {
    const state = newState();
    const [path, junk] = [join(state.stateDir, "journal.sqlite"), "not a database ".repeat(100)];
    writeFileSync(path, junk);
    await expect(state.open()).rejects.toMatchObject({ code: "UNREADABLE", message: expect.stringContaining(path) });
    expect(readFileSync(path, "utf8")).toBe(junk);
  });

  it("holds no conversation or setting after a clean stop", async () => {
    const state = newState();
    const store = await state.open();
    await commit(store, KEY, { append: [said("a")], patch: { label: "x" } });
    const racing = Array.from({ length: 20 }, (_, n) => store.patch(OTHER_KEY, { queueCap: n }));
    await Promise.allSettled([racing[0].then(() => store.close()), ...racing]);
    const stored = (await Promise.allSettled(racing)).filter(({ status }) => status === "fulfilled");
    rmSync(join(state.stateDir, "journal.sqlite"));
    const again = await state.open();
    expect(await again.find({ label: "x" })).toMatchObject({ key: KEY });
    expect(await again.row(OTHER_KEY)).toMatchObject({ queueCap: stored.length - 1 });
    expect(await historyTexts(again, KEY)).toEqual(["a"]);
  });

  it("forgets old receipts and failed deliveries, but no open message or pending delivery", async () => {
    const state = newState();
    const store = await state.open({ receiptRetentionMs: 500 });
    const finish = async (id) => {
      await store.accept({ runId: id, key: KEY, payload: 1 });
      await commit(store, KEY, {
        settle: [{ runId: id, state: "answered" }],
        deliver: [{ id, route: "r", payload: 1 }],
      });
      await store.outbox.update(id, { state: "failed" });
    };
    await store.accept({ runId: "open", key: KEY, payload: 1 });
    await commit(store, KEY, { deliver: [{ id: "pending", route: "r", payload: 1 }] });
    await finish("old");
    state.clock.advance(501);
    await finish("new");
    await store.close();
    const again = await state.open();
    const receipts = await Promise.all(["open", "old", "new"].map((runId) => again.receipt(runId)));
    expect(receipts.map((receipt) => receipt?.state)).toEqual(["queued", undefined, "answered"]);
    expect((await again.outbox.list({ limit: 9 })).deliveries.map(({ id }) => id)).toEqual(["pending", "new"]);
  });
});

describe("a full disk", () => {
  const FAILED = { code: "WRITE_FAILED", message: expect.stringMatching(/ENOSPC|is full/) };
  const full = {
    freeBytes: () => 0,
    append(path, bytes) {
      nodeDisk.append(path, bytes.subarray(0, bytes.length / 2));
      throw ioError("ENOSPC");
    },
    write: () => Promise.reject(ioError("ENOSPC")),
  };

  it("refuses a new message, still answers a repeat, and accepts again when space returns", async () => {
    const disk = { ...nodeDisk };
    const store = await newState().open({ disk });
    await store.accept({ runId: "a", key: KEY, payload: 1 });
    Object.assign(disk, full);
    await expect(store.accept({ runId: "b", key: KEY, payload: 1 })).rejects.toMatchObject(FAILED);
    expect(await store.accept({ runId: "a", key: KEY, payload: 1 })).toMatchObject({ duplicate: true });
    Object.assign(disk, nodeDisk);
    expect(await store.accept({ runId: "b", key: KEY, payload: 1 })).toMatchObject({ duplicate: false });
  });

  it.each([undefined, "empty"])(
    "takes back the whole of a commit that fails halfway (restart: %s)",
    async (restart) => {
      const state = newState();
      const disk = { ...nodeDisk };
      const store = await state.open({ disk });
      await say(store, KEY, "1", "2");
      await store.accept({ runId: "a", key: KEY, payload: 1 });
      const before = state.files();
      Object.assign(disk, full);
      const rest = {
        patch: { label: "x" },
        settle: [{ runId: "a", state: "answered" }],
        deliver: [{ id: "d", route: "r", payload: 1 }],
      };
      await expect(commit(store, KEY, { restart, append: [said("lost")], ...rest })).rejects.toMatchObject(FAILED);
      expect(state.files()).toEqual(before);
      Object.assign(disk, nodeDisk);
      await say(store, KEY, "3", "4", "5");
      for (const seen of [store, await state.afterKill().open()]) {
        expect(await historyTexts(seen, KEY)).toEqual([..."12345"]);
        expect(await seen.receipt("a")).toMatchObject({ state: "queued" });
        expect(await seen.outbox.get("d")).toBeUndefined();
        expect(await seen.find({ label: "x" })).toBeUndefined();
      }
    },
  );

  it("reports a lock file that cannot be written as a failed write", async () => {
    const locks = new LockManager();
    const store = await newState().open({ locks });
    locks.acquire = () => Promise.reject(ioError("ENOSPC"));
    await expect(store.claim(KEY)).rejects.toMatchObject(FAILED);
    await expect(newState().open({ locks })).rejects.toMatchObject(FAILED);
  });

  it("opens, warns once, and writes the index by itself when space returns", async () => {
    const state = newState();
    await (await state.open()).patch(KEY, { label: "x" });
    const killed = state.afterKill();
    const disk = { ...nodeDisk, ...full };
    const store = await killed.open({ disk });
    killed.clock.advance(1000);
    await expect(store.flush()).rejects.toMatchObject(FAILED);
    expect(await store.row(KEY)).toMatchObject({ label: "x" });
    expect(killed.warnings).toEqual([expect.stringContaining("ENOSPC")]);
    Object.assign(disk, nodeDisk);
    killed.clock.advance(1000);
    await expect.poll(() => killed.readIndex()[KEY].label).toBe("x");
  });
});
