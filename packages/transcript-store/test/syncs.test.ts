import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@laneway/testkit/folders";
import { needs } from "@laneway/testkit/programs";
import { KEY, said } from "@laneway/testkit/store-fixtures";
import { expect, it } from "vitest";

const canTrace = needs("strace", spawnSync("strace", ["-o", "/dev/null", "true"]).status === 0);

// Each `done` is a system call, so the trace shows what came before a promise resolved.
const SCRIPT = `
  import { existsSync } from "node:fs";
  import { FileStore } from "@laneway/transcript-store";
  const done = (name) => existsSync("done:" + name);
  const clock = { now: Date.now, monotonic: () => 0, after: () => () => {} };
  await using store = await FileStore.open({ stateDir: process.argv[1], clock });
  await store.patch("${KEY}", {});
  done("first write");
  await store.accept({ runId: "a", key: "agent:main:new", payload: 1 });
  done("accept");
  await using claim = await store.claim("agent:main:new");
  await claim.commit({
    append: [${JSON.stringify(said("hi"))}],
    settle: [{ runId: "a", state: "answered" }],
    deliver: [{ id: "d", route: "r", payload: 1 }],
  });
  done("commit");
  await store.outbox.remove("d");
  done("delivered");
  await Promise.all(Array.from({ length: 50 }, (_, n) => store.accept({ runId: "r" + n, key: "${KEY}", payload: n })));
  done("fifty accepts");`;

it.skipIf(!canTrace)("syncs the journal, once, between its last write and each acknowledgement", () => {
  const [stateDir, trace] = [tempDir(), join(tempDir(), "trace")];
  const calls = "trace=pwrite64,fsync,fdatasync,?access,faccessat,?faccessat2";
  const node = [process.execPath, "--input-type=module", "-e", SCRIPT, stateDir];
  // With a status filter a call is printed when it returns, so the order is that of completion.
  const strace = ["-f", "-y", "-e", "status=successful,failed", "-o", trace, "-e", calls];
  execFileSync("strace", [...strace, ...node], { cwd: import.meta.dirname });
  const seen = {};
  let events = [];
  for (const line of readFileSync(trace, "utf8").split("\n")) {
    const [, call, path] = /(pwrite64|sync)\(\d+<(.*?)>/.exec(line) ?? [];
    const event = call && `${call === "sync" ? "sync" : "write"} ${path.replace(stateDir, ".")}`;
    if (event && (call === "sync" || event !== events.at(-1))) events.push(event);
    const name = /done:(.*?)"/.exec(line)?.[1];
    if (name) [seen[name], events] = [events, []];
  }
  const once = ["write ./journal.sqlite-wal", "sync ./journal.sqlite-wal"];
  const { "first write": opening, ...rest } = seen;
  expect(rest).toEqual({ accept: once, commit: once, delivered: once, "fifty accepts": once });
  expect(opening.slice(opening.indexOf(once[0]))).toContain("sync .");
});
