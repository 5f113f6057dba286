export class InvalidSessionKeyError extends Error {
  override readonly name = "InvalidSessionKeyError";
  readonly code = "INVALID_SESSION_KEY";

  constructor(cause: string) {
    super(`Invalid session key: ${cause}`);
  }
}
