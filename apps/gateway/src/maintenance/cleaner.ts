import {
  applyCleanup,
  type CleanupPlan,
  type CleanupResult,
  type CleanupSettings,
  previewCleanup,
  type Snapshot,
  takeSnapshot,
  type WorkOptions,
} from "@laneway/maintenance";
import type { FileStore } from "@laneway/transcript-store";

/** What cleanup needs of a store. */
export interface Cleaner {
  snapshot(agentId: string): Promise<Snapshot>;
  preview(agentId: string, settings: CleanupSettings, options: WorkOptions): Promise<CleanupPlan>;
  /** Checks each item again first. */
  apply(plan: CleanupPlan, options: WorkOptions): Promise<CleanupResult>;
}

export function fileCleaner(files: FileStore): Cleaner {
  return {
    snapshot: (agentId) => takeSnapshot(files, agentId),
    preview: (agentId, settings, options) => previewCleanup(files, agentId, settings, options),
    apply: (plan, options) => applyCleanup(files, plan, options),
  };
}
