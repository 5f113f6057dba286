export { FileJobStore, type FileJobStoreOptions } from "./file-job-store.ts";
export {
  type JobChange,
  type JobStore,
  type JobWithRuns,
  KEPT_RUNS,
  type StoredJob,
  type StoredRun,
} from "./job-store.ts";
