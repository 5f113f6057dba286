// What clients are told. Lists are cut, since a reply is serialized in one go; the counts are always whole.
import { join } from "node:path";
import type {
  CleanupItem,
  CleanupPlan,
  CleanupResult,
  CleanupSettings,
  DoctorReport,
  LeftOut,
} from "@laneway/maintenance";
import type { Result } from "@laneway/protocol";
import { INDEX_FILE, sessionsDir } from "@laneway/transcript-store/folder";

export type CleanupReport = Extract<Result<"sessions.cleanup">, { agentId: string }>;

const MOST_LISTED = 10_000;
const MOST_PER_REASON = 1000;

export function cleanupReport(
  stateDir: string,
  { mode, budget, archiveRetentionMs }: CleanupSettings,
  plan: CleanupPlan,
  result: CleanupResult | undefined,
): CleanupReport {
  const { done = plan.items, skipped = [] } = result ?? {};
  const sessions = done.filter((item) => "key" in item);
  const files = done.filter(({ action }) => action === "delete-file");
  const countFor = (items: CleanupItem[], why: CleanupItem["reason"]): number =>
    items.filter(({ reason }) => reason === why).length;
  const afterCount = plan.sessions.before - sessions.length;
  return {
    agentId: plan.agentId,
    storePath: join(sessionsDir(stateDir, plan.agentId), INDEX_FILE),
    mode: result ? "enforce" : mode,
    dryRun: !result,
    beforeCount: plan.sessions.before,
    afterCount,
    missing: 0,
    dmScopeRetired: 0,
    pruned: countFor(sessions, "age"),
    capped: countFor(sessions, "count"),
    unreferencedArtifacts: {
      scannedFiles: plan.scannedFiles,
      removedFiles: files.length,
      freedBytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
      olderThanMs: Number.isFinite(archiveRetentionMs) ? archiveRetentionMs : null,
    },
    diskBudget: budget
      ? {
          ...budget,
          totalBytesBefore: plan.bytes.before,
          totalBytesAfter: plan.bytes.after,
          removedFiles: countFor(files, "disk"),
          removedEntries: countFor(sessions, "disk"),
        }
      : null,
    wouldMutate: plan.items.length > 0,
    applied: result !== undefined,
    appliedCount: result && afterCount,
    items: done.slice(0, MOST_LISTED),
    itemCount: done.length,
    skipped: skipped.slice(0, MOST_LISTED).map(({ item, why }) => ({ ...item, why })),
    skippedCount: skipped.length,
    warnings: plan.warnings,
  };
}

/** What `status` says of an agent's last cleanup. */
export function cleanupNotices(report: CleanupReport): string[] {
  const { agentId, beforeCount, afterCount, unreferencedArtifacts, skipped, skippedCount } = report;
  const [sessions, files] = [beforeCount - afterCount, unreferencedArtifacts.removedFiles];
  const notices = [...report.warnings];
  if (!report.applied && sessions + files > 0) {
    notices.push(
      `it would remove ${sessions} of ${beforeCount} sessions and ${files} old files; see \`laneway sessions cleanup --dry-run\``,
    );
  }
  if (skipped[0]) notices.push(`${skippedCount} item(s) were skipped, the first because ${skipped[0].why}`);
  return notices.map((notice) => `Cleanup of agent ${agentId}: ${notice}`);
}

export function doctorReport(stateDir: string, { checked, findings }: DoctorReport): Result<"store.doctor"> {
  // A folder copied without its modes has one finding for each file, and those must not crowd out the damage.
  const { modes = [], others = [] } = Object.groupBy(findings, ({ kind }) =>
    kind === "wrong-mode" ? "modes" : "others",
  );
  const fixed = findings.filter((finding) => finding.fixed).length;
  return { stateDir, checked, found: findings.length, fixed, findings: others.concat(modes).slice(0, MOST_LISTED) };
}

export function groupLeftOut(leftOut: readonly LeftOut[]): Result<"store.import">["leftOut"] {
  return Array.from(
    Map.groupBy(leftOut, ({ why }) => why),
    ([why, all]) => ({ why, count: all.length, items: all.slice(0, MOST_PER_REASON).map(({ what }) => what) }),
  );
}
