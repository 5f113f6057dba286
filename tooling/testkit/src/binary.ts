import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { repoRoot, tempDir } from "./folders.ts";

/** The built `laneway`. */
export const binPath: string = join(
  repoRoot,
  JSON.parse(readFileSync(join(repoRoot, "package.json"), "utf8")).bin.laneway,
);

export interface LaunchOptions {
  /** By default a new temporary folder. */
  stateDir?: string;
  env?: Record<string, string | undefined>;
  /** By default the checkout's own `laneway`. */
  bin?: string;
}

export interface Finished {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

export interface Launched {
  child: ChildProcessWithoutNullStreams;
  pid: number;
  stateDir: string;
  /** What it has printed so far. */
  output: { stdout: string; stderr: string };
  finished: Promise<Finished>;
  /** Resolves once the stream holds `expected`, and rejects if the process ends first. */
  printed(stream: "stdout" | "stderr", expected: string | RegExp): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<Finished>;
}

export interface Daemon extends Launched {
  url: string;
  httpUrl: string;
  port: number;
  /** Grants everything, for this run only. */
  token: string;
}

/** Whatever would let the developer's own accounts, state or taste in colour into a test. */
const NOT_INHERITED = /^(ANTHROPIC|OPENAI|GEMINI|OPENROUTER|LANEWAY)_|_API_KEY$|^(NO|FORCE)_COLOR$|^NODE_OPTIONS$/;

export function cleanEnv(stateDir: string, env: LaunchOptions["env"] = {}): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  return { ...Object.fromEntries(inherited), LANEWAY_STATE_DIR: stateDir, ...env };
}

/** Starts `laneway` with stdin left open. It is killed when the current test ends. */
export function launch(args: string[], { stateDir = tempDir(), env, bin = binPath }: LaunchOptions = {}): Launched {
  const child = spawn(process.execPath, [bin, ...args], { env: cleanEnv(stateDir, env) });
  const output = { stdout: "", stderr: "" };
  const changes = new EventEmitter();
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
      changes.emit("change");
    });
  }
  // A command may end without reading its input.
  child.stdin.on("error", () => {});
  const finished = once(child, "close").then(([code, signal]): Finished => ({ code, signal, ...output }));

  async function printed(stream: "stdout" | "stderr", expected: string | RegExp): Promise<void> {
    const pattern = typeof expected === "string" ? new RegExp(RegExp.escape(expected)) : expected;
    while (!pattern.test(output[stream])) {
      const ended = await Promise.race([once(changes, "change").then(() => undefined), finished]);
      if (ended) throw new Error(`laneway ended before it printed ${expected}: ${JSON.stringify(ended)}`);
    }
  }

  function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Finished> {
    child.kill(signal);
    return finished;
  }

  onTestFinished(async () => void (await stop("SIGKILL")));
  return { child, pid: child.pid as number, stateDir, output, finished, printed, stop };
}

/** Runs one command to its end, with `input` on stdin. */
export function runCommand(args: string[], options: LaunchOptions & { input?: string } = {}): Promise<Finished> {
  const { child, finished } = launch(args, options);
  child.stdin.end(options.input);
  return finished;
}

/** Runs `laneway gateway`, by default on a free port, and resolves once it listens. */
export async function startDaemon(options: LaunchOptions & { port?: number } = {}): Promise<Daemon> {
  const launched = launch(["gateway", "--port", String(options.port ?? 0)], options);
  await launched.printed("stdout", "is listening on");
  const { url, token } = JSON.parse(readFileSync(join(launched.stateDir, "gateway.json"), "utf8"));
  return { ...launched, url, token, httpUrl: url.replace(/^ws/, "http"), port: Number(new URL(url).port) };
}
