export const EXIT = { ok: 0, failed: 1, usage: 2, unavailable: 3, notFound: 4 } as const;

const EXIT_BY_CODE = {
  FAILED: EXIT.failed,
  USAGE: EXIT.usage,
  INVALID_SESSION_KEY: EXIT.usage,
  NOT_FOUND: EXIT.notFound,
  NO_GATEWAY: EXIT.unavailable,
  CONNECTION_CLOSED: EXIT.unavailable,
  STORE_BUSY: EXIT.unavailable,
  INVALID_CONFIG: EXIT.unavailable,
  PORT_IN_USE: EXIT.unavailable,
  CANNOT_LISTEN: EXIT.unavailable,
  UNREADABLE: EXIT.unavailable,
} as const;

type Code = keyof typeof EXIT_BY_CODE;

export class CliError extends Error {
  override readonly name = "CliError";
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}

/** Of a gateway's refusal, this is the precise cause where it names one. */
export function codeOf(error: unknown): string | undefined {
  const { code, details } = (error ?? {}) as { code?: string; details?: { code?: string } };
  return details?.code ?? code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function exitCodeFor(error: unknown): number {
  return EXIT_BY_CODE[codeOf(error) as Code] ?? EXIT.failed;
}
