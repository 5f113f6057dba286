import { clearProgress, isCapableTerminal, paint } from "./print.ts";
import { oneLine } from "./text.ts";
import { truncate } from "./width.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
/** Work that ends sooner shows nothing. */
const QUIET_MS = 300;

/** A spinner on stderr, when that is a terminal. Dispose of it before printing. */
export class Progress implements Disposable {
  label: string;
  readonly #startedAt = performance.now();
  readonly #timer: NodeJS.Timeout | undefined;
  #drawn = false;

  constructor(label: string) {
    this.label = label;
    if (isCapableTerminal(process.stderr)) this.#timer = setInterval(() => this.#draw(), FRAME_MS).unref();
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    if (this.#drawn) clearProgress();
    this.#drawn = false;
  }

  #draw(): void {
    const elapsedMs = performance.now() - this.#startedAt;
    if (elapsedMs < QUIET_MS) return;
    const frame = FRAMES[Math.floor(elapsedMs / FRAME_MS) % FRAMES.length];
    const line = `${frame} ${oneLine(this.label)} (${Math.floor(elapsedMs / 1000)}s)`;
    const fitted = truncate(line, (process.stderr.columns || 80) - 1);
    process.stderr.write(`\r${paint("dim", fitted, process.stderr)}\x1b[K`);
    this.#drawn = true;
  }
}

export async function withProgress<T>(label: string, work: (progress: Progress) => Promise<T>): Promise<T> {
  using progress = new Progress(label);
  return await work(progress);
}
