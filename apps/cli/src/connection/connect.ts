import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../command.ts";
import { CliError, codeOf, messageOf } from "../errors.ts";
import { note } from "../output/print.ts";
import { type Dial, dial, dialDaemon, remoteAddress, stateDir, unlessAbsent } from "./dial.ts";
import { keepDialling, Link, PATIENCE_MS, RETRY_MS } from "./link.ts";
import { linkPassing, type PassingOptions } from "./passing.ts";

/** Most commands leave the folder sooner than this, so a shorter wait goes unmentioned. */
const QUIET_WAIT_MS = 1000;

/** Reaches the gateway at `--url`, else the local daemon, else starts one that ends with the command. */
export async function connect(context: Context, passing: Omit<PassingOptions, "token"> = {}): Promise<Link> {
  const { url, token } = context;
  const link = url === undefined ? await linkLocal({ ...passing, token }) : await linkRemote(url, token);
  context.lifetime.defer(() => link.close());
  return link;
}

/** Waits, for as long as it takes, for a daemon on the local state folder. */
export async function awaitDaemon({ token, lifetime }: Context): Promise<Link> {
  const redial: Dial = () => dialDaemon(stateDir(), token);
  const link = new Link(await keepDialling(redial, Infinity), redial);
  lifetime.defer(() => link.close());
  return link;
}

async function linkRemote(url: string, token: string | undefined): Promise<Link> {
  const address = remoteAddress(url, token);
  return new Link(await dial(address), () => dial(address));
}

async function linkLocal(options: PassingOptions): Promise<Link> {
  const folder = stateDir();
  // Only ever a daemon after this: a passing gateway would keep a restarting daemon out of its own folder.
  const redial: Dial = () => dialDaemon(folder, options.token);
  const startedAt = performance.now();
  for (let mentioned = false; ; ) {
    const connection = await redial().catch(unlessAbsent);
    if (connection) return new Link(connection, redial);
    try {
      return await linkPassing(folder, options);
    } catch (error) {
      if (codeOf(error) !== "STORE_BUSY") throw error;
      const waitedMs = performance.now() - startedAt;
      if (waitedMs > PATIENCE_MS) {
        const advice = "To run several commands at once, start `laneway gateway` first.";
        throw new CliError("STORE_BUSY", `${messageOf(error)}\n${advice}`);
      }
      if (!mentioned && waitedMs > QUIET_WAIT_MS) {
        note(`Waiting up to ${PATIENCE_MS / 1000} seconds for another laneway process to leave ${folder}.`);
        mentioned = true;
      }
    }
    await sleep(RETRY_MS);
  }
}
