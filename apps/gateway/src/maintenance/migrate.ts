import { join } from "node:path";
import type { MigrationOptions, MigrationReport } from "@laneway/postgres-store/migration";
import type { Env } from "../config/load.ts";
import { Settings } from "../config/settings.ts";

export type { MigrationProgress, MigrationReport } from "@laneway/postgres-store/migration";

/** Moves the store between a state folder and a database. The folder's config says where each agent's notes are. */
export async function migrateStore({
  env,
  ...options
}: Omit<MigrationOptions, "noteFolders"> & { env: Env }): Promise<MigrationReport> {
  const { agents } = await Settings.load(options.stateDir, env);
  const noteFolders = new Map(agents.values().map(({ id, workspace }) => [id, join(workspace, "memory")]));
  const migration = await import("@laneway/postgres-store/migration");
  return await migration.migrateStore({ ...options, noteFolders });
}
