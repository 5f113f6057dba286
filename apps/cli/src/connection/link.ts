import { setTimeout as sleep } from "node:timers/promises";
import { ConnectionClosedError, type GatewayClient } from "@laneway/protocol/client";
import { CliError, codeOf } from "../errors.ts";
import { note } from "../output/print.ts";
import { type Connection, type Dial, unlessAbsent } from "./dial.ts";

export const PATIENCE_MS = 30_000;
export const RETRY_MS = 150;
/** A connection that misses this many ticks is dead, though no packet has said so. */
const SILENT_TICKS = 2.5;

/** Dials until a gateway answers. */
export async function keepDialling(dial: Dial, patienceMs: number): Promise<Connection> {
  const deadline = performance.now() + patienceMs;
  do {
    await sleep(RETRY_MS);
    const connection = await dial().catch(unlessAbsent);
    if (connection) return connection;
  } while (performance.now() < deadline);
  throw new CliError("NO_GATEWAY", `the gateway went away and did not come back within ${patienceMs / 1000} seconds`);
}

export function describeConnectivity(online: boolean): string {
  return online ? "Connected again." : "Lost the connection to the gateway; waiting for it to come back.";
}

/** A connection to one gateway that can outlast the gateway's restart. */
export class Link {
  /** The gateway was started for this command alone. */
  readonly passing: boolean;
  /** How long `persist` waits for a gateway that went away. */
  patienceMs = PATIENCE_MS;
  onConnectivity = (online: boolean): void => note(describeConnectivity(online));
  readonly #dial: Dial;
  readonly #stopGateway: (() => Promise<void>) | undefined;
  #connection: Connection;
  #reconnecting: Promise<void> | undefined;
  #closing: Promise<void> | undefined;

  constructor(connection: Connection, dial: Dial, stopGateway?: () => Promise<void>) {
    this.#connection = watchTicks(connection);
    this.#dial = dial;
    this.#stopGateway = stopGateway;
    this.passing = stopGateway !== undefined;
  }

  get client(): GatewayClient {
    return this.#connection.client;
  }

  get url(): string {
    return this.#connection.url;
  }

  /** Runs `work`, and again on a new connection whenever the old one is lost. So `work` must be safe to repeat. */
  async persist<T>(work: (client: GatewayClient) => Promise<T>): Promise<T> {
    for (;;) {
      const { client } = this;
      try {
        return await work(client);
      } catch (error) {
        if (this.#closing) throw error;
        if (error instanceof ConnectionClosedError) await this.#replace(client);
        else if (codeOf(error) === "GATEWAY_DRAINING") await sleep(RETRY_MS);
        else throw error;
      }
    }
  }

  close(): Promise<void> {
    this.client.close();
    this.#closing ??= Promise.resolve(this.#stopGateway?.());
    return this.#closing;
  }

  async #replace(lost: GatewayClient): Promise<void> {
    if (lost !== this.client) return;
    this.#reconnecting ??= this.#reconnect();
    await this.#reconnecting;
  }

  async #reconnect(): Promise<void> {
    this.onConnectivity(false);
    this.#connection = watchTicks(await keepDialling(this.#dial, this.patienceMs));
    this.#reconnecting = undefined;
    this.onConnectivity(true);
  }
}

function watchTicks(connection: Connection): Connection {
  const { client } = connection;
  const silence = setTimeout(() => client.close(), SILENT_TICKS * client.hello.policy.tickIntervalMs).unref();
  client.on("tick", () => silence.refresh());
  return connection;
}
