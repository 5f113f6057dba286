import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export interface LoopbackServer {
  origin: string;
  /** Also ends the exchanges that are still open. */
  close(): Promise<void>;
}

/**
 * A free port for a server that stops and comes back. It lies below those that the system hands out, so no connection
 * and no server on port 0 takes it in between. Browsers refuse some ports up to 10080.
 */
export async function lastingPort(): Promise<number> {
  for (;;) {
    const [probe, port] = [createServer(), randomInt(11_000, 32_000)];
    try {
      await once(probe.listen(port, "127.0.0.1"), "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
}

/** Serves HTTP on a free loopback port. What `handle` throws becomes a 500, or breaks off an answer under way. */
export async function serveOnLoopback(
  handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
): Promise<LoopbackServer> {
  // Without a keep-alive timeout, a client never reuses a connection just as the server drops it.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(String(error));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const closed = once(server, "close");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await closed;
    },
  };
}
