export type StoreErrorCode =
  /** A write or sync failed and nothing changed. It may succeed later. */
  | "WRITE_FAILED"
  | "INBOX_FULL"
  /** A run id was used before, for other content. */
  | "IDEMPOTENCY_CONFLICT"
  | "LABEL_IN_USE"
  | "KEY_IN_USE"
  | "NOT_FOUND"
  /** The claim has ended, so its holder may not write. */
  | "CLAIM_LOST"
  /** Another process has the store open. */
  | "STORE_BUSY"
  | "UNREADABLE";

export class StoreError extends Error {
  override readonly name = "StoreError";
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function isStoreError(error: unknown, code: StoreErrorCode): error is StoreError {
  return error instanceof StoreError && error.code === code;
}

export function isMissingFile(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === "ENOENT";
}

/** A lock file that the disk refuses is a failed write like any other. A timeout stays what it is. */
export function lockFailed(file: string, cause: unknown): unknown {
  return cause instanceof Error && "syscall" in cause ? writeFailed(`${file}.lock`, cause) : cause;
}

export function storeClosed(): StoreError {
  return new StoreError("WRITE_FAILED", "the store is closed");
}

export function writeFailed(what: string, cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new StoreError("WRITE_FAILED", `cannot write ${what}: ${reason}`, { cause });
}
