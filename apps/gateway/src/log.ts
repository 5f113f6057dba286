import { type Logger, pino } from "pino";
import type { Ending } from "./pipeline/change.ts";
import type { Runtime } from "./runtime.ts";

const KEPT_WARNINGS = 50;
const MOST_UNREAD_BYTES = 4 << 20;

type LogStream = NodeJS.WritableStream & { writableLength?: number };

/** A reader that has stopped must not fill the gateway's memory, so lines past a limit are dropped and counted. */
function bounded(stream: LogStream): { write(line: string): void } {
  let dropped = 0;
  return {
    write(line) {
      if ((stream.writableLength ?? 0) > MOST_UNREAD_BYTES) {
        dropped++;
        return;
      }
      if (dropped > 0) {
        const notice = {
          level: "warn",
          time: Date.now(),
          dropped,
          msg: "log lines were dropped, since none were read",
        };
        stream.write(`${JSON.stringify(notice)}\n`);
        dropped = 0;
      }
      stream.write(line);
    },
  };
}

export function createLogger(level: string, stream: LogStream | undefined): Logger {
  const formatters = { level: (label: string): object => ({ level: label }) };
  return pino(
    { level, enabled: stream !== undefined, base: null, formatters },
    stream ? bounded(stream) : { write: () => {} },
  );
}

/** One line for each message, when its outcome is stored. */
export function logEnding({ log, clock, settings }: Runtime, { item, state, reason, answeredBy, text }: Ending): void {
  const { key, runId, acceptedAt, payload } = item;
  const texts = settings.config.logging.messageText ? { text: payload.text, reply: text } : undefined;
  log[state === "failed" || state === "dropped" ? "warn" : "info"](
    { key, runId, ms: clock.now() - acceptedAt, answeredBy, reason, ...texts },
    `message ${state}`,
  );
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
