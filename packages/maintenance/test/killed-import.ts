// Imports argv[3] into argv[2], and dies at the given change to a file.
import { importOpenClaw, openSource } from "@laneway/maintenance";
import { FileStore, nodeDisk } from "@laneway/transcript-store";

const [stateDir, dir, step] = process.argv.slice(2);
const store = await FileStore.open({ stateDir });
let left = Number(step);
for (const name of ["write", "rename", "append", "remove"]) {
  const change = nodeDisk[name];
  nodeDisk[name] = (...args) => (--left === 0 ? process.kill(process.pid, "SIGKILL") : change(...args));
}
await importOpenClaw(store, await openSource(dir, stateDir));
await store.close();
