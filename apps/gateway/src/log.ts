import { type Logger, pino } from "pino";

const KEPT_WARNINGS = 50;

export function createLogger(level: string, stream: NodeJS.WritableStream | undefined): Logger {
  const formatters = { level: (label: string): object => ({ level: label }) };
  return pino({ level, enabled: stream !== undefined, base: null, formatters }, stream ?? { write: () => {} });
}

/** Things that an operator should know of. Each is logged once and shown by `status`. */
export class Warnings {
  readonly #log: Logger;
  readonly #recent = new Set<string>();

  constructor(log: Logger) {
    this.#log = log;
  }

  add = (message: string): void => {
    if (this.#recent.has(message)) return;
    this.#recent.add(message);
    for (const oldest of this.#recent) if (this.#recent.size > KEPT_WARNINGS) this.#recent.delete(oldest);
    this.#log.warn(message);
  };

  list(): string[] {
    return [...this.#recent];
  }
}
