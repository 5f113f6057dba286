// Imports only types from the schemas, so a CLI or web page that uses the client never loads zod.
import { PROTOCOL_VERSIONS, SCOPES } from "./constants.ts";
import { ConnectionClosedError, GatewayError } from "./errors.ts";
import type { EventName, EventPayload } from "./events.ts";
import type { ConnectParams, EventFrame, Hello, ResponseFrame } from "./frames.ts";
import type { Method, Params, Result } from "./methods/index.ts";

export * from "./constants.ts";
export * from "./errors.ts";

export interface ConnectOptions {
  /** `ws://host:port` or `wss://host`. */
  url: string;
  token: string;
  /** By default, all that the token grants. */
  scopes?: string[];
  caps?: string[];
  /** For the handshake; 15 seconds by default. */
  timeoutMs?: number;
  /** By default the runtime's own. */
  WebSocket?: typeof WebSocket;
}

interface PendingRequest {
  method: string;
  resolve(payload: unknown): void;
  reject(error: Error): void;
}

type Listener = (payload: never) => void;

function parseFrame(text: string): EventFrame | ResponseFrame | undefined {
  try {
    const frame = JSON.parse(text);
    return typeof frame?.type === "string" ? frame : undefined;
  } catch {
    return undefined;
  }
}

export class GatewayClient {
  /** Resolves, with the reason, when the connection ends. */
  readonly closed: Promise<ConnectionClosedError>;
  readonly #socket: WebSocket;
  readonly #pending = new Map<string, PendingRequest>();
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #end: (error: ConnectionClosedError) => void;
  #endedBy: ConnectionClosedError | undefined;
  #lastId = 0;
  #hello: Hello | undefined;

  /** Opens a socket and completes the handshake. */
  static async connect(options: ConnectOptions): Promise<GatewayClient> {
    if (!Promise.withResolvers) throw new Error("GatewayClient needs Node 22 or newer, or a current browser");
    if (!/^(?:ws|http)s?:$/.test(URL.parse(options.url)?.protocol ?? "")) {
      throw new ConnectionClosedError(`"${options.url}" is not a gateway address; write ws://host:port or wss://host`);
    }
    const client = new GatewayClient(options);
    const { timeoutMs = 15_000 } = options;
    const timer = setTimeout(() => client.#shut(`${options.url} did not answer within ${timeoutMs} ms`), timeoutMs);
    try {
      await client.#handshake(options);
      return client;
    } catch (error) {
      client.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private constructor(options: ConnectOptions) {
    const { promise, resolve } = Promise.withResolvers<ConnectionClosedError>();
    this.closed = promise;
    this.#end = resolve;
    this.#socket = new (options.WebSocket ?? WebSocket)(options.url);
    this.#socket.addEventListener("message", ({ data }) => this.#receive(String(data)));
    this.#socket.addEventListener("error", () => {
      this.#shut(this.#hello ? "the connection to the gateway was lost" : `cannot reach a gateway at ${options.url}`);
    });
    this.#socket.addEventListener("close", ({ code, reason }) => {
      this.#shut(`the gateway closed the connection (${code}${reason ? ` ${reason}` : ""})`);
    });
  }

  get hello(): Hello {
    return this.#hello as Hello;
  }

  /** Calls a method. For `agent` it resolves with the second response, the turn's result. */
  request<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    return this.call(method, params) as Promise<Result<M>>;
  }

  /** As `request`, for a method that is known only at run time. */
  call(method: string, params: unknown = {}): Promise<unknown> {
    if (this.#endedBy) return Promise.reject(this.#endedBy);
    return new Promise((resolve, reject) => {
      const id = String(++this.#lastId);
      this.#socket.send(JSON.stringify({ type: "req", id, method, params }));
      this.#pending.set(id, { method, resolve, reject });
    });
  }

  /** Listens for an event until the returned function is called. */
  on<E extends EventName>(event: E, listener: (payload: EventPayload<E>) => void): () => void {
    return this.#listen(event, listener);
  }

  close(): void {
    this.#shut("the client closed the connection");
  }

  [Symbol.dispose](): void {
    this.close();
  }

  async #handshake({ token, scopes = [...SCOPES], caps }: ConnectOptions): Promise<void> {
    await new Promise((resolve, reject) => {
      this.#listen("connect.challenge", resolve);
      void this.closed.then(reject);
    });
    const params: ConnectParams = {
      minProtocol: PROTOCOL_VERSIONS.min,
      maxProtocol: PROTOCOL_VERSIONS.max,
      client: { id: "gateway-client", mode: "backend", version: "1", platform: "laneway" },
      role: "operator",
      scopes,
      caps,
      auth: { token },
    };
    this.#hello = (await this.call("connect", params)) as Hello;
  }

  #listen(event: string, listener: Listener): () => void {
    const listeners = this.#listeners.get(event) ?? new Set();
    this.#listeners.set(event, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  #receive(text: string): void {
    if (this.#endedBy) return;
    const frame = parseFrame(text);
    if (!frame) {
      this.#shut("the server sent something that is not a protocol frame, so it is not a gateway");
      return;
    }
    if (frame.type === "event") {
      for (const listener of this.#listeners.get(frame.event) ?? []) listener(frame.payload as never);
      return;
    }
    const request = this.#pending.get(frame.id);
    if (!request) return;
    if (request.method === "agent" && (frame.payload as { status?: string } | undefined)?.status === "accepted") return;
    this.#pending.delete(frame.id);
    if (frame.ok) request.resolve(frame.payload);
    else
      request.reject(
        new GatewayError(
          frame.error ?? { code: "UNAVAILABLE", message: `${request.method} failed, with no reason given` },
        ),
      );
  }

  #shut(reason: string): void {
    if (this.#endedBy) return;
    this.#endedBy = new ConnectionClosedError(reason);
    this.#socket.close();
    for (const request of this.#pending.values()) request.reject(this.#endedBy);
    this.#pending.clear();
    this.#end(this.#endedBy);
  }
}
