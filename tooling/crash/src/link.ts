import { setTimeout as sleep } from "node:timers/promises";
import { ConnectionClosedError, GatewayClient, GatewayError } from "@laneway/protocol";
import type { Observations } from "./history.ts";
import type { Rig } from "./rig.ts";

const RETRY_MS = 10;

/** Whether a fault can explain the error, so that a careful client would try again. */
export function mayPass(error: unknown): boolean {
  return error instanceof ConnectionClosedError || (error instanceof GatewayError && error.retryable === true);
}

/** A client that connects again whenever its gateway has died, and notes each terminal event. */
export class Link {
  readonly #rig: Rig;
  readonly #seen: Observations;
  readonly #number: number;
  #connecting: Promise<GatewayClient> | undefined;

  constructor(rig: Rig, seen: Observations, number = 0) {
    this.#rig = rig;
    this.#seen = seen;
    this.#number = number;
  }

  client(): Promise<GatewayClient> {
    this.#connecting ??= this.#connect().catch((error) => {
      this.#connecting = undefined;
      throw error;
    });
    return this.#connecting;
  }

  async httpUrl(): Promise<string> {
    return (await this.#rig.endpoint()).url.replace(/^ws/, "http");
  }

  async untilAnswered<T>(request: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await request();
      } catch (error) {
        if (!mayPass(error)) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  async #connect(): Promise<GatewayClient> {
    const endpoint = await this.#rig.endpoint();
    const client = await GatewayClient.connect(endpoint);
    const heard = (this.#rig.clients ?? 1) > 1 ? `to client ${this.#number} from ${endpoint.url}` : undefined;
    client.on("chat", ({ runId, outcome }) => {
      if (outcome) this.#seen.terminalEvents.push({ runId, state: outcome, heard });
    });
    void client.closed.then(() => {
      this.#connecting = undefined;
    });
    return client;
  }
}
