import inspector from "node:inspector";
import { setTimeout as sleep } from "node:timers/promises";
import type { Gateway } from "@laneway/gateway";
import { DEFAULT_PORT } from "@laneway/protocol/client";
import type { Command } from "commander";
import type { Context } from "../command.ts";
import { stateDir } from "../connection/dial.ts";
import { CliError, codeOf, messageOf } from "../errors.ts";
import { wholeNumber } from "../options.ts";
import { withProgress } from "../output/progress.ts";
import { printBanner } from "./banner.ts";
import { logStream, type Report } from "./log.ts";

export interface ListenOptions {
  port?: number;
  bind?: string;
}

/** How long a stop waits for a start that is under way. A longer one is waiting for the folder, and holds nothing. */
const START_GRACE_MS = 2000;

export function addListenOptions(command: Command): Command {
  const portHelp = `the port; 0 picks a free one (default: gateway.port, else ${DEFAULT_PORT})`;
  return command
    .option("-p, --port <number>", portHelp, wholeNumber(0, 65_535))
    .option("--bind <address>", "the address to listen on (default: gateway.bind, else 127.0.0.1)");
}

/** A SIGUSR1 that arrives while Node itself is starting, before any code of ours, opens its debugger. */
function closeUnaskedDebugger(): void {
  const flags = [...process.execArgv, process.env.NODE_OPTIONS].join(" ");
  if (inspector.url() && !flags.includes("--inspect")) inspector.close();
}

/** Starts the daemon and prints its banner. It runs until the process ends. */
export async function runDaemon(context: Context, { port, bind }: ListenOptions, report: Report): Promise<Gateway> {
  if (context.url !== undefined || context.token !== undefined) {
    const advice = "Use them with a command such as `laneway chat`; LANEWAY_GATEWAY_TOKEN sets a new gateway's token.";
    throw new CliError("USAGE", `--url and --token reach a running gateway, and this starts one. ${advice}`);
  }
  closeUnaskedDebugger();
  context.lifetime.daemon = true;
  // On a large machine V8 lets garbage grow to three times what is in use, which under load is most of a gigabyte.
  process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=40");
  const starting = import("@laneway/gateway").then(({ createGateway }) =>
    createGateway({ stateDir: stateDir(), env: process.env, port, bind, releaseOnExit: true, log: logStream(report) }),
  );
  const started = starting.catch(() => undefined);
  context.lifetime.defer(async () => {
    const running = await Promise.race([started, sleep(START_GRACE_MS)]);
    if (running) await withProgress("Stopping; Ctrl-C again does not wait for turns", running.close);
  });
  process.on("SIGUSR1", async () => {
    try {
      if (!context.lifetime.ending) await (await started)?.restart();
    } catch (error) {
      report(`The restart was refused, and the gateway goes on as it was: ${messageOf(error)}`, "red");
    }
  });
  const gateway = await withProgress("Starting the gateway", () => starting).catch((error) => {
    if (codeOf(error) !== "STORE_BUSY") throw error;
    throw new CliError(
      "STORE_BUSY",
      `${messageOf(error)}.\nTo talk to a gateway that is running, use \`laneway chat\`.`,
    );
  });
  printBanner(gateway, context);
  return gateway;
}

/** For a command that only a signal ends. */
export function forever(): Promise<never> {
  return new Promise(() => {});
}
