// Loaded only when LANEWAY_DATABASE_URL is set, and with it the driver.
import { mkdirSync } from "node:fs";
import { PostgresStore } from "@laneway/postgres-store";
import { FOLDER_MODE } from "@laneway/transcript-store/folder";
import type { Backend, BackendOptions } from "../open-store.ts";
import type { Inbound } from "../pipeline/inbound.ts";
import { DatabaseCleaner } from "./cleaner.ts";
import { Cluster } from "./cluster.ts";
import { DatabaseNotebook } from "./notebook.ts";

export async function openDatabase(
  url: string,
  options: BackendOptions,
  opened: AsyncDisposableStack,
): Promise<Backend> {
  const { stateDir, clock, onWarning, settings } = options;
  const { writeLock, receiptRetentionMs } = settings.config.session;
  const { maxHoldMs } = writeLock;
  const store = opened.use(await PostgresStore.open<Inbound>({ url, clock, maxHoldMs, onWarning, receiptRetentionMs }));
  mkdirSync(stateDir, { recursive: true, mode: FOLDER_MODE });
  return {
    store,
    search: store.search,
    notebook: new DatabaseNotebook(store.notes, clock),
    cleaner: new DatabaseCleaner(store),
    jobs: store.jobs as Backend["jobs"],
    join: (runtime) => new Cluster(runtime, store),
  };
}
