import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../numbers.ts";
import type { LaunchPlan, Settings, Target } from "../targets/target.ts";
import { Client } from "./client.ts";
import { GatewayProcess } from "./gateway-process.ts";
import { freePort } from "./loopback.ts";
import { MockModel } from "./mock-model.ts";
import { openFiles, residentMb, type TreeMember } from "./process-tree.ts";
import { type SeedSession, writeStore } from "./seed.ts";

const START_LIMIT_MS = 180_000;

export interface RigOptions {
  target: Target;
  /** Private to this rig. */
  dir: string;
  /** Shared by all rigs, so that compile caches stay warm. */
  tmpDir: string;
  scenario: { agentDefaults?: object; session?: object; wrapper?: readonly string[] };
}

/** One gateway under test, with its scratch state and its mock model. */
export class Rig {
  readonly model: MockModel;
  readonly #options: RigOptions;
  readonly #settings: Settings;
  readonly #plan: LaunchPlan;
  #process: GatewayProcess | undefined;
  #client: Client | undefined;
  #closed = false;

  private constructor(options: RigOptions, settings: Settings, model: MockModel) {
    this.model = model;
    this.#options = options;
    this.#settings = settings;
    this.#plan = options.target.configure(settings);
  }

  static async create(options: RigOptions): Promise<Rig> {
    const stateDir = join(options.dir, "state");
    mkdirSync(stateDir, { recursive: true });
    const model = new MockModel();
    const modelUrl = await model.start();
    const { agentDefaults, session } = options.scenario;
    const address = { port: await freePort(), token: randomUUID() };
    return new Rig(options, { stateDir, modelUrl, agentDefaults, session, ...address }, model);
  }

  get client(): Client {
    if (!this.#client) throw new Error("the scenario has not started the gateway");
    return this.#client;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** The target's binary, and the environment in which it finds the gateway. */
  get command(): { bin: string; env: NodeJS.ProcessEnv } {
    const { target, dir, tmpDir } = this.#options;
    const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: dir, TMPDIR: tmpDir, ...this.#plan.env };
    return { bin: target.bin, env };
  }

  get serverVersion(): string | undefined {
    return this.#client?.serverVersion;
  }

  cpuMs(): number {
    return sum(this.#tree().map(({ cpuMs }) => cpuMs));
  }

  rssMb(): number {
    return sum(this.#tree().map(residentMb));
  }

  openFiles(): number {
    return sum(this.#tree().map(openFiles));
  }

  prepare(): Promise<void> {
    return this.#runStep(this.#plan.prepare);
  }

  async seed(sessions: readonly SeedSession[]): Promise<void> {
    writeStore(this.#settings.stateDir, sessions);
    await this.#runStep(this.#plan.importSeed);
  }

  /** Spawns the gateway and resolves with the milliseconds until a handshake succeeds. */
  async start(): Promise<number> {
    const began = performance.now();
    const gateway = this.#launch(this.#plan.start);
    let lastError: unknown;
    while (gateway.running && performance.now() - began < START_LIMIT_MS) {
      try {
        this.#client = await Client.connect(this.#settings);
        return performance.now() - began;
      } catch (error) {
        lastError = error;
        await sleep(Math.max(5, (performance.now() - began) / 100)); // polls at 1% resolution
      }
    }
    throw gateway.failure(`no handshake (${lastError})`);
  }

  /** Waits up to a minute for 2 s under 5% of a core, so that earlier work is not billed to what follows. */
  async settle(): Promise<void> {
    for (let i = 0; i < 30; i++) {
      const before = this.cpuMs();
      await sleep(2000);
      if (this.cpuMs() - before < 100) return;
    }
  }

  async startAndSettle(): Promise<void> {
    await this.start();
    await this.settle();
  }

  /** Resolves true if the gateway exited within the grace. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<boolean> {
    const inTime = (await this.#process?.stop(signal)) ?? true;
    this.#client?.close();
    return inTime;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.stop("SIGKILL");
    this.model.close();
  }

  #tree(): TreeMember[] {
    return this.#process?.tree() ?? [];
  }

  #launch(args: readonly string[]): GatewayProcess {
    // A scenario that was cut off keeps running, and must not leave a process behind.
    if (this.#closed) throw new Error("the scenario is over");
    const { scenario, dir } = this.#options;
    const { bin, env } = this.command;
    const [program = bin, ...rest] = [...(scenario.wrapper ?? []), bin, ...args];
    this.#process = new GatewayProcess(program, rest, dir, env);
    return this.#process;
  }

  async #runStep(args: readonly string[] | undefined): Promise<void> {
    if (!args) return;
    const step = this.#launch(args);
    if ((await step.exited) !== 0) throw step.failure(`"${args.join(" ")}" failed`);
  }
}
