import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { within } from "../timing.ts";
import { processTree, type TreeMember } from "./process-tree.ts";

const STOP_GRACE_MS = 30_000;

/** One launch of a gateway's binary, logging to a file in `dir`. */
export class GatewayProcess {
  /** The exit code, or the error that kept it from starting. */
  readonly exited: Promise<number | null | Error>;
  readonly #child: ChildProcess;
  readonly #logFile: string;
  #spawnError: Error | undefined;

  constructor(bin: string, args: readonly string[], dir: string, env: NodeJS.ProcessEnv) {
    this.#logFile = join(dir, "gateway.log");
    const log = openSync(this.#logFile, "a");
    this.#child = spawn(bin, args, { cwd: dir, env, stdio: ["ignore", log, log] });
    closeSync(log);
    this.#child.once("error", (error) => {
      this.#spawnError = error;
    });
    this.exited = new Promise((resolve) => this.#child.once("exit", resolve).once("error", resolve));
  }

  get running(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  tree(): TreeMember[] {
    return this.running && this.#child.pid ? processTree(this.#child.pid) : [];
  }

  failure(what: string): Error {
    const detail = this.#spawnError?.message ?? `log ends: ${readFileSync(this.#logFile, "utf8").slice(-600)}`;
    return new Error(`${what}; ${detail}`);
  }

  /** SIGTERM goes to the root process, and whatever is left after the grace is killed. True if it exited in time. */
  async stop(signal: NodeJS.Signals): Promise<boolean> {
    const members = this.tree();
    let inTime = true;
    if (this.running && signal !== "SIGKILL") {
      this.#child.kill(signal);
      inTime = await within(STOP_GRACE_MS, "exit", this.exited).then(
        () => true,
        () => false,
      );
      members.push(...this.tree());
    }
    for (const { pid } of members) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has exited already.
      }
    }
    await this.exited;
    return inTime;
  }
}
