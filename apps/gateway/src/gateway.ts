import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { CommandQueue, type LaneLimits } from "@laneway/command-queue";
import { type Clock, type Disk, systemClock } from "@laneway/transcript-store";
import { assertNodeVersion } from "@laneway/write-lock";
import { SignInCodes } from "./access/sign-in-codes.ts";
import { mainToken, newToken, Tokens } from "./access/tokens.ts";
import { Bus } from "./bus.ts";
import type { Channel } from "./channels/channel.ts";
import { Channels } from "./channels/channels.ts";
import type { Env } from "./config/load.ts";
import type { ConfigInput } from "./config/schema.ts";
import { configPath, Settings } from "./config/settings.ts";
import { Scheduler } from "./cron/scheduler.ts";
import { type CustomRunner, type CustomTool, fitRunner, fitTools, ownModel } from "./embedding.ts";
import { createLogger, Warnings } from "./log.ts";
import { Janitor } from "./maintenance/janitor.ts";
import { Meter } from "./metrics/meter.ts";
import { createDefaultRunner } from "./models/default-runner.ts";
import { openBackend } from "./open-store.ts";
import { Pipeline } from "./pipeline/pipeline.ts";
import { defaultModelView } from "./rpc/handlers/system.ts";
import type { Runtime } from "./runtime.ts";
import { GatewayServer } from "./server.ts";
import { Toolbox } from "./tools/toolbox.ts";
import { Checkpoints } from "./views/checkpoints.ts";

export interface GatewayOptions {
  /** By default `LANEWAY_STATE_DIR`, else `~/.laneway`. */
  stateDir?: string;
  /** Where `${NAME}`, provider keys and the `LANEWAY_` variables are looked up. By default the process's. */
  env?: Env;
  /** Used in place of `laneway.json`. */
  config?: ConfigInput;
  port?: number;
  bind?: string;
  /** Makes a gateway for one command: on a free loopback port, unlisted, and running turns for `key` alone. */
  passing?: { key?: string };
  /** Also removes the lock files if the process ends without `close()`. This adds listeners to the process. */
  releaseOnExit?: boolean;
  /** Gets the log, as lines of JSON. */
  log?: NodeJS.WritableStream;
  /** Answers in place of the configured providers. */
  runner?: CustomRunner;
  /** The window of `runner`, where the config lists no provider. 128,000 tokens by default. */
  contextWindow?: number;
  /** Offered to the model beside the built-in and MCP tools. */
  tools?: readonly CustomTool[];
  /** Chat services of your own, beside those in the config. */
  channels?: readonly Channel[];
  clock?: Clock;
  disk?: Disk;
}

export interface Gateway extends AsyncDisposable {
  url: string;
  port: number;
  token: string;
  stateDir: string;
  configPath: string;
  model: { ref: string; notice?: string };
  /** A link that signs a browser in to the console. It works once, within 15 minutes. */
  consoleLink(): string;
  /** Reads the config again and takes running turns up anew. A bad config rejects and changes nothing. */
  restart(): Promise<void>;
  /** Gives running turns a short grace. What is unfinished then is left for the next start. */
  close(): Promise<void>;
}

const GRACE_MS = 2000;
/** A command's gateway may be the only chance for the flush or compaction that its turn made due. */
const PASSING_GRACE_MS = 120_000;

function laneLimits({ config: { agents, cron } }: Settings): LaneLimits {
  const { maxConcurrent, subagents } = agents.defaults;
  return {
    main: maxConcurrent,
    subagent: subagents.maxConcurrent,
    cron: cron.maxConcurrentRuns,
    "cron-nested": cron.maxConcurrentRuns,
  };
}

/** Tells the CLI where the gateway is. Its token lasts for this run only, so a stale file gives nothing away. */
function listAddress(stateDir: string, url: string, token: string): Disposable {
  const path = join(stateDir, "gateway.json");
  const listing = `${JSON.stringify({ url, token, pid: process.pid })}\n`;
  rmSync(path, { force: true });
  writeFileSync(path, listing, { mode: 0o600 });
  // Nodes may share a folder, where the last to start is the one listed.
  const isOurs = (): boolean => existsSync(path) && readFileSync(path, "utf8") === listing;
  return { [Symbol.dispose]: () => void (isOurs() && rmSync(path, { force: true })) };
}

/** Opens the state folder, listens, and takes up the work that the last run left. */
export async function createGateway(options: GatewayOptions = {}): Promise<Gateway> {
  assertNodeVersion();
  const { env = process.env, clock = systemClock, disk } = options;
  const stateDir = resolve(options.stateDir ?? (env.LANEWAY_STATE_DIR || join(homedir(), ".laneway")));
  const given = { config: options.config, ownModel: options.runner && ownModel(options.contextWindow) };
  const settings = await Settings.load(stateDir, env, given);
  const passing = options.passing && {
    key: options.passing.key === undefined ? undefined : settings.key(options.passing.key),
  };
  const log = createLogger(settings.config.logging.level, options.log);
  const warnings = new Warnings(log);
  await using opened = new AsyncDisposableStack();

  const { releaseOnExit } = options;
  const databaseUrl = env.LANEWAY_DATABASE_URL;
  const backend = await openBackend(
    {
      databaseUrl,
      stateDir,
      settings,
      isPassing: Boolean(passing),
      releaseOnExit,
      clock,
      disk,
      log,
      onWarning: warnings.add,
    },
    opened,
  );
  const { store, files, search, notebook, cleaner } = backend;
  const localToken = newToken();
  let token = await mainToken(stateDir, env, settings);

  async function restart(): Promise<void> {
    const next = await Settings.load(stateDir, env, given);
    const channels = runtime.channels.build(next.config);
    token = await mainToken(stateDir, env, next);
    server.useTokens(new Tokens([token, localToken], next));
    const { toolbox } = runtime;
    runtime.settings = next;
    runtime.channels.replace(channels);
    runtime.toolbox = new Toolbox(next.config, clock, warnings.add);
    log.level = next.config.logging.level;
    runtime.lanes.setLimits(laneLimits(next));
    runtime.lanes.restart();
    runtime.cron.wake();
    log.info("restarted with the config read again");
    await toolbox.close();
  }

  const bus = new Bus();
  const meter = opened.use(new Meter(clock, bus));
  const parts: Omit<Runtime, "pipeline" | "channels" | "janitor" | "cron" | "cluster"> = {
    stateDir,
    startedAtMs: clock.monotonic(),
    passing,
    clock,
    log,
    warnings,
    bus,
    meter,
    signInCodes: new SignInCodes(clock),
    checkpoints: new Checkpoints(store),
    store,
    files,
    cleaner,
    search,
    lanes: new CommandQueue({ limits: laneLimits(settings), clock }),
    runner: meter.metered(options.runner ? fitRunner(options.runner, clock) : createDefaultRunner(clock)),
    ownTools: fitTools(options.tools ?? []),
    notebook,
    settings,
    toolbox: new Toolbox(settings.config, clock, warnings.add),
    restart,
  };
  const runtime: Runtime = Object.assign(parts, {
    pipeline: new Pipeline(parts as Runtime),
    channels: new Channels(parts as Runtime, options.channels ?? []),
    janitor: new Janitor(parts as Runtime, env),
    cron: new Scheduler(parts as Runtime, backend.jobs),
    cluster: backend.join?.(parts as Runtime),
  });
  const { cluster } = runtime;
  runtime.bus.on("session", ({ key, row }) =>
    row ? search.changed({ key, sessionId: row.sessionId, sessionFile: row.sessionFile }) : search.removed(key),
  );
  opened.defer(() => runtime.toolbox.close());

  const server = opened.adopt(new GatewayServer(runtime, new Tokens([token, localToken], settings)), (listening) =>
    listening.close(),
  );
  cluster?.listen();
  const { gateway } = settings.config;
  const address = await (passing
    ? server.listen(0, "loopback")
    : server.listen(options.port ?? gateway.port, options.bind ?? gateway.bind));
  if (!passing) opened.use(listAddress(stateDir, address.url, localToken));
  opened.defer(() => runtime.channels.close());
  opened.defer(() => cluster?.peers.settled());
  opened.defer(() => runtime.pipeline.drain(passing ? PASSING_GRACE_MS : GRACE_MS, GRACE_MS));
  opened.defer(() => runtime.janitor.close());
  opened.defer(() => runtime.cron.close());
  opened.defer(() => runtime.channels.stopListening());
  opened.defer(() => cluster?.prepareToLeave());
  await runtime.pipeline.recover();
  if (!cluster) await runtime.channels.lead();
  else if (!passing) await cluster.stand();
  if (!passing) runtime.janitor.start();
  runtime.cron.wake();

  const running = opened.move();
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= running.disposeAsync();
    return closing;
  };
  return {
    ...address,
    get token() {
      return token;
    },
    stateDir,
    configPath: configPath(stateDir),
    model: defaultModelView(runtime),
    consoleLink: () => `${address.url.replace("ws", "http")}/#code=${runtime.signInCodes.issue(token)}`,
    restart,
    close,
    [Symbol.asyncDispose]: close,
  };
}
