import { createRequire } from "node:module";

/** Locks an open file until it is closed. False if another descriptor, in any process, has it. */
export type TryLock = (fd: number, mode: "exclusive" | "shared") => boolean;

const OLDEST_NODE = 24;

/** Loads the addon. A static import would crash Node 20 before the version could be checked. */
export function loadKernelLock(): TryLock {
  const { node } = process.versions;
  if (Number.parseInt(node, 10) < OLDEST_NODE) {
    throw new Error(`Laneway's file locks need Node ${OLDEST_NODE} or newer, and this is Node ${node}. Upgrade Node`);
  }
  const addon: typeof import("fs-native-extensions") = createRequire(import.meta.url)("fs-native-extensions");
  // Windows bars others from reading a locked range, so there it lies past the payload. macOS locks only whole files.
  const [offset, length] = process.platform === "win32" ? [2 ** 30, 1] : [0, 0];
  return (fd, mode) => addon.tryLock(fd, offset, length, { shared: mode === "shared" });
}
