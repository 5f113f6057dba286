import { createRequire } from "node:module";
import { assertNodeVersion } from "./node-version.ts";

/** Locks an open file until it is closed. False if another descriptor, in any process, has it. */
export type TryLock = (fd: number, mode: "exclusive" | "shared") => boolean;

/** Loads the addon. A static import would crash Node 20 before the version could be checked. */
export function loadKernelLock(): TryLock {
  assertNodeVersion();
  const addon: typeof import("fs-native-extensions") = createRequire(import.meta.url)("fs-native-extensions");
  // Windows bars others from reading a locked range, so there it lies past the payload. macOS locks only whole files.
  const [offset, length] = process.platform === "win32" ? [2 ** 30, 1] : [0, 0];
  return (fd, mode) => addon.tryLock(fd, offset, length, { shared: mode === "shared" });
}
