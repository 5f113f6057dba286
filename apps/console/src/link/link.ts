import type { Method, Params, Result } from "@laneway/protocol";
import { ConnectionClosedError, GatewayClient, GatewayError, SCOPES, type Scope } from "@laneway/protocol/client";
import { batch, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { watchPulse } from "./pulse.ts";

const TOKEN_ITEM = "laneway.token";
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

export type LinkState = "signed-out" | "connecting" | "live" | "lost";

/** The page's connection to the gateway. It comes back by itself for as long as the token holds. */
export class Link {
  readonly state = signal<LinkState>("signed-out");
  /** A new one after each reconnection, so whatever depends on it reads and subscribes again. */
  readonly client = signal<GatewayClient | undefined>(undefined);
  /** Why signing in failed. */
  readonly refusal = signal<string | undefined>(undefined);
  readonly #scopes = signal<readonly string[]>([]);
  readonly #url: string;
  readonly #storage: Storage;
  #attempt = new AbortController();

  constructor(url: string, storage: Storage) {
    this.#url = url;
    this.#storage = storage;
  }

  /** Connects with the token that an earlier visit saved. */
  resume(): void {
    const token = this.#storage.getItem(TOKEN_ITEM);
    if (token && this.state.value === "signed-out") this.signIn(token);
  }

  signIn(token: string): void {
    this.#drop("connecting", undefined);
    void this.#stayConnected(token, this.#attempt.signal);
  }

  signOut(refusal?: string): void {
    this.#storage.removeItem(TOKEN_ITEM);
    this.#drop("signed-out", refusal);
  }

  allows(scope: Scope): boolean {
    return SCOPES.slice(SCOPES.indexOf(scope)).some((enough) => this.#scopes.value.includes(enough));
  }

  async request<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    const client = this.client.peek();
    if (!client) throw new ConnectionClosedError("the gateway is not connected");
    return client.request(method, params);
  }

  /** Repeats the request on each new connection until one answers it. Only for requests that are safe to repeat. */
  async insist<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    const { signal } = this.#attempt;
    for (;;) {
      try {
        return await this.request(method, params);
      } catch (error) {
        const stopping = error instanceof GatewayError && error.details?.code === "GATEWAY_DRAINING";
        if (!stopping && !(error instanceof ConnectionClosedError)) throw error;
        await pause(FIRST_RETRY_MS);
        if (signal.aborted) throw error;
      }
    }
  }

  #drop(state: LinkState, refusal: string | undefined): void {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.client.peek()?.close();
    batch(() => {
      this.client.value = undefined;
      this.state.value = state;
      this.refusal.value = refusal;
    });
  }

  async #stayConnected(token: string, signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        await this.#connect(token, signal);
        failures = 0;
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof GatewayError && error.code === "INVALID_REQUEST") return this.signOut(explain(error));
        if (this.#storage.getItem(TOKEN_ITEM) !== token) return this.#drop("signed-out", explain(error));
      }
      if (signal.aborted) return;
      batch(() => {
        this.client.value = undefined;
        this.state.value = "lost";
      });
      await pause(Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
    }
  }

  /** Resolves when the connection has ended. */
  async #connect(token: string, signal: AbortSignal): Promise<void> {
    const client = await GatewayClient.connect({ url: this.#url, token });
    const stopWatching = watchPulse(client);
    try {
      await client.request("sessions.subscribe", {});
      if (signal.aborted) return;
      this.#storage.setItem(TOKEN_ITEM, token);
      batch(() => {
        this.#scopes.value = client.hello.auth.scopes;
        this.client.value = client;
        this.state.value = "live";
      });
      await client.closed;
    } finally {
      stopWatching();
      client.close();
    }
  }
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function explain(error: unknown): string {
  if (!(error instanceof GatewayError)) {
    return `The gateway did not take the connection. Check that it is running. If you reach it by a host name, add ${location.origin} to gateway.controlUi.allowedOrigins.`;
  }
  return error.details?.code === "AUTH_TOKEN_MISMATCH" ? "This gateway does not know that token." : error.message;
}

export const LinkContext = createContext<Link>(undefined as never);

export function useLink(): Link {
  return useContext(LinkContext);
}
