import { once, setMaxListeners } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Tokens } from "./access/tokens.ts";
import { SocketServer } from "./rpc/socket-server.ts";
import type { Runtime } from "./runtime.ts";

const NAMED_ADDRESSES: Readonly<Record<string, string>> = { loopback: "127.0.0.1", lan: "0.0.0.0" };
const WILDCARDS: Readonly<Record<string, string>> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

class ListenError extends Error {
  override readonly name = "ListenError";
  readonly code: "PORT_IN_USE" | "CANNOT_LISTEN";

  constructor(host: string, port: number, cause: NodeJS.ErrnoException) {
    const inUse = cause.code === "EADDRINUSE";
    super(
      inUse
        ? `port ${port} on ${host} is in use. Stop what uses it, or choose another with --port`
        : `cannot listen on ${host}:${port}: ${cause.message}. Check --bind and --port`,
      { cause },
    );
    this.code = inUse ? "PORT_IN_USE" : "CANNOT_LISTEN";
  }
}

function streamsController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

/** HTTP and WebSocket on one port. */
export class GatewayServer {
  readonly #http: Server;
  readonly #sockets: SocketServer;
  #tokens: Tokens;
  #streams = streamsController();

  constructor(runtime: Runtime, tokens: Tokens) {
    this.#tokens = tokens;
    const host = { runtime, tokens: () => this.#tokens, streams: () => this.#streams.signal };
    // Most gateways serve only sockets, so the HTTP framework is loaded by the first request.
    let listener: Promise<RequestListener> | undefined;
    this.#http = createServer((request, response) => {
      listener ??= import("./http/app.ts").then(({ createHttpListener }) => createHttpListener(host));
      listener.then((serve) => serve(request, response)).catch((error) => response.destroy(error));
    });
    this.#sockets = new SocketServer(runtime, host.tokens);
    this.#http.on("upgrade", (request, socket, head) => this.#sockets.upgrade(request, socket, head));
  }

  /** Resolves with the address that a client on this machine uses. */
  async listen(port: number, bind: string): Promise<{ url: string; port: number }> {
    const host = NAMED_ADDRESSES[bind] ?? bind;
    await once(this.#http.listen({ port, host, backlog: 4096 }), "listening").catch((error) => {
      throw new ListenError(host, port, error);
    });
    const bound = this.#http.address() as AddressInfo;
    const address = WILDCARDS[bound.address] ?? bound.address;
    return { url: `ws://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`, port: bound.port };
  }

  /** Sockets whose token no longer holds are closed. Streams are all ended, and resume by themselves. */
  useTokens(tokens: Tokens): void {
    this.#tokens = tokens;
    this.#sockets.checkTokens();
    this.#streams.abort();
    this.#streams = streamsController();
  }

  async close(): Promise<void> {
    this.#http.close();
    this.#streams.abort();
    await this.#sockets.close();
    this.#http.closeAllConnections();
  }
}
