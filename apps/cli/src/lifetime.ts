import { codeOf, EXIT, messageOf } from "./errors.ts";
import { printError } from "./output/print.ts";

const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;
type StopSignal = keyof typeof SIGNAL_EXITS;

/** npm and pnpm pass on a Ctrl-C that the terminal has delivered already, so a quick repeat is the same one. */
const SAME_SIGNAL_MS = 500;

/** The one way out of the process: whatever ends a command, its cleanups run first, newest first. */
export class Lifetime {
  /** A daemon outlives the reader of its output, and a signal is its normal end. */
  daemon = false;
  /** The signal that is ending the process, if one is. */
  signal: StopSignal | undefined;
  readonly #cleanups = new AsyncDisposableStack();
  #endingSince: number | undefined;

  constructor() {
    for (const signal of Object.keys(SIGNAL_EXITS) as StopSignal[]) process.on(signal, () => this.#onSignal(signal));
    process.stdout.on("error", (error) => this.#onOutputError(error));
    // There is nowhere left to report a failure of stderr.
    process.stderr.on("error", () => {});
  }

  get ending(): boolean {
    return this.#endingSince !== undefined;
  }

  defer(cleanup: () => void | Promise<void>): void {
    this.#cleanups.defer(cleanup);
  }

  /** The first call decides the exit code. */
  async end(exitCode: number): Promise<void> {
    if (this.ending) return;
    this.#endingSince = Date.now();
    let code = exitCode;
    try {
      await this.#cleanups.disposeAsync();
    } catch (error) {
      printError(messageOf(error));
      code ||= EXIT.failed;
    }
    const [failure] = await Promise.all([flush(process.stdout), flush(process.stderr)]);
    if (failure && this.#isFatal(failure)) {
      printError(`cannot write the output: ${failure.message}`);
      code ||= EXIT.failed;
    }
    process.exit(code);
  }

  #onSignal(signal: StopSignal): void {
    if (Date.now() - (this.#endingSince ?? Infinity) > SAME_SIGNAL_MS) process.exit(SIGNAL_EXITS[signal]);
    this.signal = signal;
    void this.end(this.daemon ? EXIT.ok : SIGNAL_EXITS[signal]);
  }

  #onOutputError(error: Error): void {
    if (!this.daemon) void this.end(this.#isFatal(error) ? EXIT.failed : EXIT.ok);
  }

  /** A reader that has seen enough, as in `| head`, is no failure. */
  #isFatal(error: Error): boolean {
    return !this.daemon && codeOf(error) !== "EPIPE";
  }
}

/** Resolves once everything written has left, with the error that stopped it, if any. */
function flush(stream: NodeJS.WriteStream): Promise<Error | null | undefined> {
  return new Promise((resolve) => stream.write("", resolve));
}
