import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Duplex } from "node:stream";
import { GatewayError, LIMITS, type RequestFrame, type ResponseFrame, requestFrame, validate } from "@laneway/protocol";
import type { WebSocket } from "ws";
import type { Tokens } from "../access/tokens.ts";
import { toGatewayError } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { dispatch } from "./dispatch.ts";
import { encodeEvent } from "./frames.ts";
import { FailedRun } from "./handlers/agent.ts";
import { type Client, shakeHands } from "./handshake.ts";
import { Outlet } from "./outlet.ts";
import { Subscriptions } from "./subscriptions.ts";

export interface ConnectionHost {
  runtime: Runtime;
  tokens(): Tokens;
  onSignIn(connection: Connection): void;
  onClose(connection: Connection): void;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One WebSocket: the handshake, then requests and their responses. */
export class Connection {
  readonly outlet: Outlet;
  readonly subscriptions: Subscriptions;
  readonly closed: Promise<void>;
  /** Set by the handshake. */
  client: Client | undefined;
  readonly #host: ConnectionHost;
  readonly #gone = new AbortController();
  readonly #endHandshake: () => void;
  #pending = 0;

  constructor(host: ConnectionHost, ws: WebSocket, socket: Duplex) {
    const { runtime } = host;
    this.#host = host;
    this.outlet = new Outlet(ws, socket, runtime.bus.pace);
    this.subscriptions = new Subscriptions(runtime, this.outlet);
    setMaxListeners(0, this.#gone.signal);

    // Counted on the socket, so that a stranger cannot make us buffer a whole large frame.
    let bytes = 0;
    const count = ({ length }: Buffer): void => {
      bytes += length;
      if (!this.client && bytes > LIMITS.handshakeFrameBytes)
        this.outlet.close(1009, "frame too large before the handshake");
      if (!this.client && bytes > 4 * LIMITS.handshakeFrameBytes) socket.pause();
    };
    socket.on("data", count);
    const cancelDeadline = runtime.clock.after(LIMITS.handshakeMs, () => this.outlet.close(1008, "handshake timeout"));
    this.#endHandshake = () => {
      socket.off("data", count);
      cancelDeadline();
    };

    ws.on("message", (data: Buffer) => this.#receive(data));
    // ws closes the socket itself after a protocol error, with the right code.
    ws.on("error", (error) => runtime.log.debug({ reason: error.message }, "socket error"));
    this.closed = new Promise((resolve) => {
      ws.once("close", () => {
        this.#endHandshake();
        this.#gone.abort(new Error("the client has gone"));
        this.subscriptions[Symbol.dispose]();
        host.onClose(this);
        resolve();
      });
    });
    this.outlet.event(encodeEvent("connect.challenge", { nonce: randomUUID(), ts: runtime.clock.now() }));
  }

  #receive(data: Buffer): void {
    if (!this.outlet.isOpen) return;
    if (!this.client && data.length > LIMITS.handshakeFrameBytes) {
      this.outlet.close(1009, "frame too large before the handshake");
      return;
    }
    const value = parseJson(data.toString());
    const id = (value as { id?: unknown } | null | undefined)?.id;
    try {
      if (value === undefined)
        throw new GatewayError({ code: "INVALID_REQUEST", message: "invalid request frame: not JSON" });
      const frame = validate("request frame", requestFrame, value);
      if (this.client) void this.#serve(frame, this.client);
      else this.#signIn(frame);
    } catch (error) {
      const refusal = toGatewayError(error);
      this.#respond({ id: typeof id === "string" ? id.slice(0, 512) : "invalid", ok: false, error: refusal });
      if (!this.client) this.outlet.close(refusal.details?.code === "PROTOCOL_MISMATCH" ? 1002 : 1008, refusal.message);
    }
  }

  #signIn(frame: RequestFrame): void {
    const { client, hello } = shakeHands(this.#host.runtime, this.#host.tokens(), frame);
    this.client = client;
    this.#endHandshake();
    this.#respond({ id: frame.id, ok: true, payload: hello });
    this.#host.onSignIn(this);
  }

  async #serve({ id, method, params }: RequestFrame, { grant }: Client): Promise<void> {
    const { runtime } = this.#host;
    const respondEarly = (payload: object): void => this.#respond({ id, ok: true, payload });
    try {
      if (++this.#pending > LIMITS.pendingRequests) {
        const message = `this connection has ${LIMITS.pendingRequests} requests in flight, the limit`;
        throw new GatewayError({
          code: "UNAVAILABLE",
          message,
          details: { code: "TOO_MANY_REQUESTS" },
          retryable: true,
        });
      }
      const call = { runtime, grant, subscriptions: this.subscriptions, signal: this.#gone.signal, respondEarly };
      this.#respond({ id, ok: true, payload: await dispatch(method, params, call) });
    } catch (error) {
      const refusal = toGatewayError(error);
      if (refusal.details?.code === "INTERNAL" && error !== this.#gone.signal.reason)
        runtime.log.error({ err: error, method }, "request failed");
      this.#respond({ id, ok: false, error: refusal, payload: error instanceof FailedRun ? error.payload : undefined });
    } finally {
      this.#pending--;
    }
  }

  #respond(frame: Omit<ResponseFrame, "type">): void {
    this.outlet.send(JSON.stringify({ type: "res", ...frame }));
  }
}
