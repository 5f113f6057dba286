// Imports argv[3] into argv[2], and dies at the given change to a file.
import { flushCompileCache } from "node:module";
import { importOpenClaw, openSource } from "@laneway/maintenance";
import { FileStore, nodeDisk } from "@laneway/transcript-store";

// The cache is otherwise written at exit, and each run would compile everything again.
flushCompileCache();

const [stateDir, dir, step] = process.argv.slice(2);
const store = await FileStore.open({ stateDir });
let left = Number(step);
for (const name of ["write", "rename", "append", "remove"]) {
  const change = nodeDisk[name];
  nodeDisk[name] = (...args) => (--left === 0 ? process.kill(process.pid, "SIGKILL") : change(...args));
}
await importOpenClaw(store, await openSource(dir, stateDir));
await store.close();
