export type ErrorCode = "INVALID_REQUEST" | "UNAVAILABLE" | "NOT_PAIRED";

export interface WireError {
  code: ErrorCode;
  message: string;
  /** `details.code` tells apart the causes that share a `code`. */
  details?: { code?: string; [field: string]: unknown };
  retryable?: boolean;
}

/** A refusal by the gateway: thrown by its handlers, and by the client that receives it. */
export class GatewayError extends Error {
  override readonly name = "GatewayError";
  readonly code: ErrorCode;
  readonly details: WireError["details"];
  readonly retryable: boolean | undefined;

  constructor({ code, message, details, retryable }: WireError) {
    super(message);
    this.code = code;
    this.details = details;
    this.retryable = retryable;
  }

  toJSON(): WireError {
    return { code: this.code, message: this.message, details: this.details, retryable: this.retryable };
  }
}

/** The socket failed or closed. A request that was in flight may or may not have taken effect. */
export class ConnectionClosedError extends Error {
  override readonly name = "ConnectionClosedError";
  readonly code = "CONNECTION_CLOSED";
}
