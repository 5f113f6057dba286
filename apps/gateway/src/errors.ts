import { GatewayError } from "@laneway/protocol";

export function invalidRequest(message: string, code?: string): GatewayError {
  return new GatewayError({ code: "INVALID_REQUEST", message, details: code ? { code } : undefined });
}

export function reasonOf(error: unknown): string {
  // A host with several addresses, as localhost has, fails to connect with no message of its own.
  if (error instanceof AggregateError && !error.message) return error.errors.map(reasonOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}

/** An error that trying again cannot cure: what is stored is not what the code expects. */
export function isLasting(error: unknown): error is Error {
  return error instanceof TypeError || error instanceof RangeError;
}

const CALLERS_FAULT = new Set([
  "IDEMPOTENCY_CONFLICT",
  "LABEL_IN_USE",
  "KEY_IN_USE",
  "NOT_FOUND",
  "INVALID_SESSION_KEY",
]);
const MAY_PASS = new Set([
  "WRITE_FAILED",
  "STORE_BUSY",
  "INBOX_FULL",
  "CLAIM_LOST",
  "LEASE_LOST",
  "GATEWAY_DRAINING",
  "QUEUE_RESTARTED",
  "SESSION_WRITE_LOCK_TIMEOUT",
]);

/** What a client is told about an error from any package. */
export function toGatewayError(error: unknown): GatewayError {
  if (error instanceof GatewayError) return error;
  const code = String((error as { code?: unknown } | undefined)?.code ?? "INTERNAL");
  if (CALLERS_FAULT.has(code)) return invalidRequest(reasonOf(error), code);
  return new GatewayError({
    code: "UNAVAILABLE",
    message: reasonOf(error),
    details: { code },
    retryable: MAY_PASS.has(code),
  });
}
