export type CompactionErrorCode =
  | "INVALID_BUDGET"
  | "SUMMARIZER_WINDOW_TOO_SMALL"
  | "SUMMARY_FAILED"
  | "SUMMARY_EMPTY"
  | "SUMMARY_CUT_OFF"
  | "SUMMARY_TOO_LONG";

export class CompactionError extends Error {
  override readonly name = "CompactionError";
  readonly code: CompactionErrorCode;

  constructor(code: CompactionErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function requireTokenCount(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least) return;
  throw new CompactionError("INVALID_BUDGET", `${name} is ${value}. Set it to a whole number, ${least} or more.`);
}
