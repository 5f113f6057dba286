import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { serveOnLoopback } from "@laneway/testkit/loopback";
import { startMcpServer } from "@laneway/testkit/mcp-server";
import { Rig } from "../rig/rig.ts";
import { filler, keyOf } from "../steps/texts.ts";
import { lanewayTarget } from "../targets/laneway.ts";
import { Probe } from "./probe.ts";
import { SESSIONS, storeAt } from "./store.ts";

export const HOOK_TOKEN = "the-token-of-the-benchmark's-hooks";
/** A model whose context stays short, however many turns there are. */
export const SMALL_MODEL = "mock/small";

const LIMIT_MS = 120_000;

export interface Site {
  bin: string;
  scale: number;
  /** Absent on files. */
  databaseUrl?: string;
}

/** A seeded store, its gateway, and the stand-ins around it. */
export class World implements AsyncDisposable {
  readonly rig: Rig;
  readonly scale: number;
  readonly dir: string;
  /** Absent while the gateway is stopped. */
  probe: Probe | undefined;
  readonly #env: NodeJS.ProcessEnv;
  readonly #parts: AsyncDisposableStack;
  #names = 0;

  private constructor(rig: Rig, dir: string, scale: number, parts: AsyncDisposableStack) {
    this.rig = rig;
    this.dir = dir;
    this.scale = scale;
    this.#env = rig.command.env;
    this.#parts = parts;
  }

  static async create({ bin, scale, databaseUrl }: Site): Promise<World> {
    await using parts = new AsyncDisposableStack();
    const dir = mkdtempSync(join(tmpdir(), "laneway-wide-"));
    parts.defer(() => rmSync(dir, { recursive: true, force: true }));
    const tools = parts.use(await startMcpServer({ text: ({ length }) => filler(Number(length)) }));
    // It refuses for good, so each reply to the bridge stays in the outbox as failed.
    const bridge = await serveOnLoopback(async (_, response) => void response.writeHead(410).end());
    parts.defer(() => bridge.close());
    const laneway = lanewayTarget(bin);
    const configure: typeof laneway.configure = (settings) => {
      const plan = laneway.configure(settings);
      const path = join(settings.stateDir, "laneway.json");
      const config = JSON.parse(readFileSync(path, "utf8"));
      config.models.providers.mock.models.push({ id: "small", contextWindow: 16_000, maxTokens: 1024 });
      config.hooks = { enabled: true, token: HOOK_TOKEN };
      config.mcp = { servers: { bench: { url: tools.url } } };
      const webhook = { url: bridge.origin, secret: `whsec_${randomBytes(33).toString("base64")}` };
      config.channels = { bridges: { bridge: { webhook } } };
      writeFileSync(path, JSON.stringify(config));
      return databaseUrl ? { ...plan, env: { ...plan.env, LANEWAY_DATABASE_URL: databaseUrl } } : plan;
    };
    const session = { maintenance: { mode: "warn", maxEntries: SESSIONS * scale * 0.9, pruneAfter: "3650d" } };
    const rig = await Rig.create({ target: { ...laneway, configure }, dir, tmpDir: tmpdir(), scenario: { session } });
    parts.defer(() => rig.close());
    await rig.seed(storeAt(scale));
    return new World(rig, dir, scale, parts.move());
  }

  async start(): Promise<void> {
    await this.rig.start();
    const { pid } = await this.call<{ pid: number }>("status");
    this.probe = await Probe.start(this.rig.settings, pid);
  }

  async stop(): Promise<void> {
    await this.probe?.stop();
    this.probe = undefined;
    await this.rig.stop();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.probe?.stop();
    await this.#parts.disposeAsync();
  }

  call<T>(method: string, params: object = {}): Promise<T> {
    return this.rig.client.request(method, params);
  }

  /** Calls `method` until its result passes `test`, and gives that result. */
  async poll<T>(method: string, params: object, test: (result: T) => unknown): Promise<T> {
    for (const end = performance.now() + LIMIT_MS; performance.now() < end; await sleep(10)) {
      const result = await this.call<T>(method, params);
      if (test(result)) return result;
    }
    throw new Error(`${method} did not give the awaited result within ${LIMIT_MS} ms`);
  }

  /** Runs a command to its end, and rejects unless it exits with 0. */
  async laneway(args: string[], { stdin = "", env = {} } = {}): Promise<string> {
    const options = { env: { ...this.#env, ...env }, maxBuffer: Infinity, timeout: 3 * LIMIT_MS };
    const running = promisify(execFile)(process.execPath, [this.rig.command.bin, ...args], options);
    running.child.stdin?.on("error", () => {}).end(stdin);
    return (await running).stdout;
  }

  /** Runs a command that does not end by itself, until it has printed `expected`. */
  async lanewayUntil(args: string[], expected: string): Promise<void> {
    const options = { env: this.#env, timeout: LIMIT_MS };
    const child = spawn(process.execPath, [this.rig.command.bin, ...args], options);
    const closed = once(child, "close");
    let printed = "";
    child.stderr.resume();
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      printed += text;
      if (!child.killed && printed.includes(expected)) child.kill();
    });
    await closed;
    if (!printed.includes(expected)) throw new Error(`laneway ${args.join(" ")} ended without printing "${expected}"`);
  }

  newName(): string {
    return `new-${++this.#names}`;
  }

  newKey(): string {
    return keyOf(this.newName());
  }
}
