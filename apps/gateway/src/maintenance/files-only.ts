import type { FileStore } from "@laneway/transcript-store";
import { invalidRequest } from "../errors.ts";
import type { Runtime } from "../runtime.ts";

const INSTEAD = {
  doctor:
    "doctor checks a state folder's files, and this gateway uses PostgreSQL. Run `laneway status` for its warnings, or run doctor without LANEWAY_DATABASE_URL to check the folder",
  import:
    "import writes to a state folder, and this gateway uses PostgreSQL. Import without LANEWAY_DATABASE_URL, then move the result with `laneway store migrate`",
};

export function requireFiles({ files }: Runtime, task: keyof typeof INSTEAD): FileStore {
  if (!files) throw invalidRequest(INSTEAD[task], "FILES_ONLY");
  return files;
}
