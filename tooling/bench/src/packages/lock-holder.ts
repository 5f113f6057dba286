// The other process in a hand-off or a recovery. It answers with `hrtime`, which all processes share.
import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { HolderRequest } from "./lock-sample.ts";
import { LOCKS, type LockName } from "./locks.ts";

const requests = on(process, "message") as AsyncIterable<[HolderRequest]>;
const [peers = "", name] = process.argv.slice(2);
const acquire = await LOCKS[name as LockName](peers);
let release: (() => unknown) | undefined;

for await (const [request] of requests) {
  if ("take" in request) {
    release = await acquire(request.take);
    process.send?.({ atNs: process.hrtime.bigint() });
  } else {
    await sleep(request.releaseInMs);
    const releasedAtNs = process.hrtime.bigint();
    await release?.();
    // An answer sent at once would compete with the hand-off that it reports.
    await sleep(2);
    process.send?.({ atNs: releasedAtNs });
  }
}
