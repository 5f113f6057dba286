import { randomUUID } from "node:crypto";
import type { Message } from "../message.ts";
import { within } from "../timing.ts";

const WAIT_LIMIT_MS = 120_000;
const TURN_ENDS = new Set(["final", "error", "aborted"]);

export interface Address {
  port: number;
  token: string;
}

export interface ChatEvent {
  runId: string;
  state: string;
  message?: Message;
  errorMessage?: string;
}

export interface History {
  messages: Message[];
  pendingInputs?: { total: number };
}

interface Hello {
  server?: { version?: string };
  features?: { methods?: string[] };
}

interface Frame {
  type: string;
  id?: string;
  event?: string;
  ok?: boolean;
  payload?: unknown;
  error?: { code: string; message: string };
}

/** The name under which a frame is awaited. */
function nameOf({ type, id, event, payload }: Frame): string | undefined {
  if (type === "res") return id;
  if (event !== "chat") return event;
  const { runId, state } = payload as ChatEvent;
  return TURN_ENDS.has(state) ? runId : undefined;
}

export function connectParams(token: string): object {
  return {
    minProtocol: 3,
    maxProtocol: 4,
    client: { id: "gateway-client", mode: "backend", version: "1.0.0", platform: process.platform },
    role: "operator",
    scopes: ["operator.read", "operator.write", "operator.admin"],
    auth: { token },
  };
}

/** Shares no code with Laneway's own client, so that every gateway is driven the same way. */
export class Client {
  serverVersion: string | undefined;
  methods: readonly string[] = [];
  readonly #socket: WebSocket;
  readonly #waiters = new Map<string | undefined, PromiseWithResolvers<Frame>>();

  private constructor(port: number) {
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}`);
    this.#socket.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      this.#waiters.get(nameOf(frame))?.resolve(frame);
    };
    this.#socket.onclose = ({ code, reason }) => this.#rejectWaiters(`${code} ${reason}`.trim());
    this.#socket.onerror = () => this.#rejectWaiters("error");
  }

  static async connect({ port, token }: Address): Promise<Client> {
    const client = new Client(port);
    try {
      await client.#nextFrame("connect.challenge", "connect.challenge");
      const hello = await client.request<Hello>("connect", connectParams(token));
      client.serverVersion = hello.server?.version;
      client.methods = hello.features?.methods ?? [];
      return client;
    } catch (error) {
      client.close();
      throw error;
    }
  }

  async request<T>(method: string, params: object): Promise<T> {
    const id = randomUUID();
    const response = this.#nextFrame(method, id);
    this.#socket.send(JSON.stringify({ type: "req", id, method, params }));
    const { ok, payload, error } = await response;
    if (!ok) throw new Error(`${method}: ${error?.code} ${error?.message}`);
    return payload as T;
  }

  /** Resolves when the gateway acknowledges the message. The idempotency key is also the run id. */
  send(sessionKey: string, message: string, idempotencyKey: string = randomUUID()): Promise<unknown> {
    return this.request("chat.send", { sessionKey, message, idempotencyKey });
  }

  /** Sends a message and resolves with its run's final event. */
  async turn(sessionKey: string, message: string): Promise<ChatEvent> {
    const runId = randomUUID();
    const ended = this.#nextFrame("turn", runId);
    const [frame] = await Promise.all([ended, this.send(sessionKey, message, runId)]);
    const end = frame.payload as ChatEvent;
    if (end.state !== "final") throw new Error(`turn ${end.state}: ${end.errorMessage}`);
    return end;
  }

  history(sessionKey: string, limit: number): Promise<History> {
    return this.request("chat.history", { sessionKey, limit });
  }

  close(): void {
    this.#socket.close();
  }

  #nextFrame(what: string, name: string): Promise<Frame> {
    if (this.#socket.readyState > WebSocket.OPEN) return Promise.reject(new Error(`${what}: socket is closed`));
    const waiter = Promise.withResolvers<Frame>();
    this.#waiters.set(name, waiter);
    return within(WAIT_LIMIT_MS, what, waiter.promise).finally(() => this.#waiters.delete(name));
  }

  #rejectWaiters(cause: string): void {
    for (const waiter of this.#waiters.values()) waiter.reject(new Error(`socket closed (${cause})`));
  }
}
