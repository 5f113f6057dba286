import { setTimeout as sleep } from "node:timers/promises";
import { FileStore, type FileStoreOptions, isStoreError } from "@laneway/transcript-store";
import { SessionWriteLockTimeoutError } from "@laneway/write-lock";
import type { Logger } from "pino";
import type { Inbound } from "./pipeline/inbound.ts";

const DAEMON = "a Laneway gateway";
const PASSING = "a laneway command";
const PATIENCE_MS = 30_000;
const RETRY_MS = 50;

function isHeldByCommand(error: unknown): boolean {
  return (
    isStoreError(error, "STORE_BUSY") &&
    error.cause instanceof SessionWriteLockTimeoutError &&
    error.cause.holder?.note === PASSING
  );
}

/** A daemon waits a while for a command that has the folder. It never waits for another daemon. */
export async function openStore(options: FileStoreOptions, passing: boolean, log: Logger): Promise<FileStore<Inbound>> {
  for (let waitedMs = 0; ; waitedMs += RETRY_MS) {
    try {
      return await FileStore.open<Inbound>({ ...options, owner: passing ? PASSING : DAEMON });
    } catch (error) {
      if (passing || waitedMs >= PATIENCE_MS || !isHeldByCommand(error)) throw error;
      if (waitedMs === 0)
        log.warn(`waiting up to ${PATIENCE_MS / 1000} seconds for ${PASSING} to leave the state folder`);
    }
    await sleep(RETRY_MS);
  }
}
