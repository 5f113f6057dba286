import { setTimeout as sleep } from "node:timers/promises";
import type { CronRun } from "@laneway/protocol";
import { type Clock, type Disk, FileStore, type FileStoreOptions, isStoreError } from "@laneway/transcript-store";
import { FileJobStore, type JobStore } from "@laneway/transcript-store/jobs";
import { FileSearch } from "@laneway/transcript-store/search";
import { LockManager, SessionWriteLockTimeoutError } from "@laneway/write-lock";
import type { Logger } from "pino";
import type { Cluster } from "./cluster/cluster.ts";
import type { Settings } from "./config/settings.ts";
import { fileCleaner } from "./maintenance/cleaner.ts";
import { FileNotebook } from "./memory/notebook.ts";
import type { Inbound } from "./pipeline/inbound.ts";
import type { Runtime } from "./runtime.ts";

/** Everything that a gateway stores. */
export interface Backend extends Pick<Runtime, "store" | "search" | "notebook" | "cleaner"> {
  jobs: JobStore<CronRun>;
  files?: FileStore<Inbound>;
  join?(runtime: Runtime): Cluster;
}

export interface BackendOptions {
  databaseUrl: string | undefined;
  stateDir: string;
  settings: Settings;
  isPassing: boolean;
  releaseOnExit: boolean | undefined;
  clock: Clock;
  disk: Disk | undefined;
  log: Logger;
  onWarning(message: string): void;
}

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
async function openFileStore(options: FileStoreOptions, passing: boolean, log: Logger): Promise<FileStore<Inbound>> {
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

/** Opens the database if there is one, else the state folder. What must be closed is added to `opened`. */
export async function openBackend(options: BackendOptions, opened: AsyncDisposableStack): Promise<Backend> {
  const { databaseUrl, stateDir, settings, isPassing, clock, disk, log, onWarning } = options;
  if (databaseUrl) return (await import("./cluster/open.ts")).openDatabase(databaseUrl, options, opened);

  const { writeLock, receiptRetentionMs } = settings.config.session;
  const locks = new LockManager({ ...writeLock, watchdogIntervalMs: Math.min(60_000, writeLock.maxHoldMs), clock });
  if (options.releaseOnExit) opened.defer(locks.releaseOnExit());
  opened.defer(() => locks.releaseAll());
  const store = opened.use(
    await openFileStore({ stateDir, locks, clock, disk, onWarning, receiptRetentionMs }, isPassing, log),
  );
  const search = new FileSearch({ stateDir, clock, onWarning, eager: !isPassing });
  opened.defer(() => search.close());
  return {
    store,
    files: store,
    search,
    notebook: new FileNotebook(clock),
    cleaner: fileCleaner(store),
    jobs: new FileJobStore({ stateDir, disk }),
  };
}
