export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly code = "BENCH_USAGE";
}
