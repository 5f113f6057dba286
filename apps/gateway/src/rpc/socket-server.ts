import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { LIMITS } from "@laneway/protocol";
import { WebSocketServer } from "ws";
import { isOriginAllowed } from "../access/origin.ts";
import type { Tokens } from "../access/tokens.ts";
import type { Runtime } from "../runtime.ts";
import { every } from "../timing.ts";
import { broadcastEvents } from "./broadcast.ts";
import { Connection, type ConnectionHost } from "./connection.ts";
import { encodeEvent } from "./frames.ts";

function refuse(socket: Duplex, status: string, reason: string): void {
  socket.on("error", () => {});
  socket.end(
    `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain\r\nContent-Length: ${reason.length}\r\n\r\n${reason}`,
    () => socket.destroy(),
  );
}

/** The WebSocket side of the gateway's port. */
export class SocketServer {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.frameBytes, clientTracking: false });
  readonly #host: ConnectionHost;
  readonly #strangers = new Set<Connection>();
  readonly #clients = new Set<Connection>();
  readonly #ticks: Disposable;

  constructor(runtime: Runtime, tokens: () => Tokens) {
    this.#host = {
      runtime,
      tokens,
      onSignIn: (connection) => this.#strangers.delete(connection) && this.#clients.add(connection),
      onClose: (connection) => this.#strangers.delete(connection) || this.#clients.delete(connection),
    };
    broadcastEvents(runtime, this.#clients);
    runtime.bus.pace.readers = this.#clients;
    this.#ticks = every(runtime.clock, LIMITS.tickIntervalMs, () => this.#tellAll("tick", { ts: runtime.clock.now() }));
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { settings, pipeline } = this.#host.runtime;
    if (!isOriginAllowed(request, settings.config.gateway.controlUi.allowedOrigins)) {
      refuse(socket, "403 Forbidden", "This page's origin is not in gateway.controlUi.allowedOrigins.");
    } else if (pipeline.draining) {
      refuse(socket, "503 Service Unavailable", "The gateway is shutting down.");
    } else {
      // The oldest goes, or a few idle sockets could keep every client out.
      for (const oldest of this.#strangers) {
        if (this.#strangers.size < LIMITS.unauthenticatedConnections) break;
        this.#strangers.delete(oldest);
        oldest.outlet.close(1013, "too many connections are waiting for their handshake");
      }
      this.#server.handleUpgrade(request, socket, head, (ws) =>
        this.#strangers.add(new Connection(this.#host, ws, socket)),
      );
    }
  }

  /** Closes the connections whose token no longer grants what it did. */
  checkTokens(): void {
    for (const { client, outlet } of this.#clients) {
      const now = client && this.#host.tokens().grantFor(client.token);
      const holds =
        now && now.keyPrefix === client.grant.keyPrefix && client.grant.scopes.every((scope) => now.allows(scope));
      if (!holds) outlet.close(1008, "unauthorized: the token was changed or removed");
    }
  }

  async close(): Promise<void> {
    this.#ticks[Symbol.dispose]();
    this.#tellAll("shutdown", { reason: "gateway stopping", restartExpectedMs: null });
    const all = [...this.#clients, ...this.#strangers];
    for (const { outlet } of all) outlet.close(1012, "service restart");
    await Promise.all(all.map(({ closed }) => closed));
  }

  #tellAll(event: string, payload: object): void {
    const encoded = encodeEvent(event, payload);
    for (const { outlet } of this.#clients) outlet.broadcast(encoded);
  }
}
