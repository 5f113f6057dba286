import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { readStored } from "../files.ts";
import type { Stored } from "../history.ts";
import type { Random } from "../random.ts";
import type { Endpoint, Rig, RigOptions } from "../rig.ts";

interface Life {
  child: ChildProcess;
  /** Rejects if the process ends first. */
  listening: Promise<void>;
  /** With the signal's name or the exit code. */
  ended: Promise<string | number>;
}

/** One gateway on files, which is killed with SIGKILL and started again. */
export class OneProcess implements Rig {
  readonly #bin: string;
  readonly #stateDir: string;
  readonly #logPath: string;
  readonly #token = randomUUID();
  #endpoint = Promise.withResolvers<Endpoint>();
  #isListening = false;
  #life: Life | undefined;
  #lastStartMs = 0;

  constructor(bin: string, { dir, config }: RigOptions) {
    this.#bin = bin;
    this.#stateDir = join(dir, "state");
    this.#logPath = join(dir, "gateway.log");
    mkdirSync(this.#stateDir);
    writeFileSync(join(this.#stateDir, "laneway.json"), JSON.stringify(config));
  }

  endpoint(): Promise<Endpoint> {
    return this.#endpoint.promise;
  }

  async fault(random: Random, busyMoment: () => Promise<void>): Promise<string> {
    const { child, listening } = this.#start();
    const [early, restarts, share] = [random.percent(25), random.percent(10), random.below(1000) / 1000];
    if (early && this.#lastStartMs > 0) {
      // Recovery comes after the code is loaded, so late moments are the likelier.
      await Promise.race([listening, sleep(Math.sqrt(share) * this.#lastStartMs)]);
    } else {
      await listening;
      await busyMoment();
      if (restarts) {
        child.kill("SIGUSR1");
        await busyMoment();
      }
    }
    const name = this.#isListening ? "SIGKILL at work" : "SIGKILL during start-up";
    await this.#stop("SIGKILL", "SIGKILL");
    return name;
  }

  heal(): Promise<void> {
    return this.#start().listening;
  }

  async finish(): Promise<Stored> {
    await this.#stop("SIGTERM", 0);
    const dir = join(this.#stateDir, "agents/main/sessions");
    return readStored(new Map(readdirSync(dir).map((name) => [name, readFileSync(join(dir, name))])));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#life?.child.kill("SIGKILL");
    await this.#life?.ended;
  }

  #start(): Life {
    const startedAt = performance.now();
    const env = { LANEWAY_STATE_DIR: this.#stateDir, LANEWAY_GATEWAY_TOKEN: this.#token };
    const child = spawn(process.execPath, [this.#bin, "gateway", "--port", "0"], { env });
    child.stderr.on("data", (bytes) => appendFileSync(this.#logPath, bytes));
    const ended = once(child, "close").then(([code, signal]) => signal ?? code);
    const listening = new Promise<void>((resolve, reject) => {
      createInterface(child.stdout).on("line", (line) => {
        const url = /is listening on (ws:\S+)/.exec(line)?.[1];
        if (!url || child.killed) return;
        this.#lastStartMs = performance.now() - startedAt;
        this.#isListening = true;
        this.#endpoint.resolve({ url, token: this.#token });
        resolve();
      });
      void ended.then((how) => reject(new Error(`the gateway did not start (${how}); see ${this.#logPath}`)));
    });
    this.#life = { child, listening, ended };
    return this.#life;
  }

  async #stop(signal: NodeJS.Signals, expected: string | number): Promise<void> {
    if (this.#isListening) this.#endpoint = Promise.withResolvers();
    this.#isListening = false;
    this.#life?.child.kill(signal);
    const how = await this.#life?.ended;
    if (how !== expected) throw new Error(`the gateway ended with ${how}, not ${expected}; see ${this.#logPath}`);
  }
}
