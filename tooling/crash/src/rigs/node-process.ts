import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

/** One run of `laneway gateway` on a free port. */
export class NodeProcess {
  readonly child: ChildProcess;
  /** With the address. Rejects if the process ends first. */
  readonly listening: Promise<string>;
  /** With the signal's name or the exit code. */
  readonly ended: Promise<string | number>;
  readonly #logPath: string;

  constructor(bin: string, env: Record<string, string>, logPath: string) {
    const child = spawn(process.execPath, [bin, "gateway", "--port", "0"], { env });
    this.child = child;
    this.#logPath = logPath;
    child.stderr.on("data", (bytes) => appendFileSync(logPath, bytes));
    this.ended = once(child, "close").then(([code, signal]) => signal ?? code);
    this.listening = new Promise((resolve, reject) => {
      createInterface(child.stdout).on("line", (line) => {
        const url = /is listening on (ws:\S+)/.exec(line)?.[1];
        if (url) resolve(url);
      });
      void this.ended.then((how) => reject(new Error(`the gateway did not start (${how}); see ${logPath}`)));
    });
  }

  /** Rejects if the process had ended by itself, or does not end as that signal should make it. */
  async stop(signal: "SIGKILL" | "SIGTERM"): Promise<void> {
    this.child.kill(signal);
    const [how, expected] = [await this.ended, signal === "SIGTERM" ? 0 : signal];
    if (how !== expected) throw new Error(`the gateway ended with ${how}, not ${expected}; see ${this.#logPath}`);
  }
}
