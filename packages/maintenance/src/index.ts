export { type CleanupItem, type CleanupPlan, planCleanup, planSteps } from "./cleanup/plan.ts";
export { applyCleanup, type CleanupResult, previewCleanup } from "./cleanup/run.ts";
export {
  type CleanupConfig,
  CleanupConfigError,
  type CleanupSettings,
  resolveCleanupSettings,
} from "./cleanup/settings.ts";
export { readOpenWork, type Snapshot, takeSnapshot } from "./cleanup/snapshot.ts";
export { parseDuration, parseSize } from "./cleanup/units.ts";
export { type DoctorOptions, type DoctorReport, runDoctor } from "./doctor/doctor.ts";
export type { Finding, FindingKind } from "./doctor/findings.ts";
export { writeWhole } from "./files.ts";
export { type ImportOptions, importOpenClaw } from "./import/import.ts";
export type { Workspace } from "./import/notes.ts";
export { ImportError, type ImportReport, type LeftOut } from "./import/report.ts";
export { isWithin, openSource, type Source } from "./import/source.ts";
export { each, inParallel, runInSlices } from "./pacing.ts";
export {
  type ResetConfig,
  ResetPolicy,
  type ResetRule,
  type ResetSubject,
  resetPatch,
  type SessionType,
} from "./reset.ts";
export type { WorkOptions } from "./sessions.ts";
