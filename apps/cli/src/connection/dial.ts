import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ConnectionClosedError, type ConnectOptions, GatewayClient, GatewayError } from "@laneway/protocol/client";
// Node's own WebSocket takes about twice as long to load and connect.
import { WebSocket } from "ws";
import { CliError, codeOf, messageOf } from "../errors.ts";

export interface Address {
  url: string;
  token: string;
}

export interface Connection {
  url: string;
  client: GatewayClient;
}

/** One attempt to connect. It rejects with a `ConnectionClosedError` where a later one may succeed. */
export type Dial = () => Promise<Connection>;

/** After a crash, the listed port may belong to a program that never answers. */
const LOCAL_HANDSHAKE_MS = 3000;

export function stateDir(): string {
  return resolve(process.env.LANEWAY_STATE_DIR || join(homedir(), ".laneway"));
}

export async function dial({ url, token }: Address, timeoutMs?: number): Promise<Connection> {
  const socket = WebSocket as unknown as ConnectOptions["WebSocket"];
  try {
    const client = await GatewayClient.connect({ url, token, timeoutMs, caps: ["tool-events"], WebSocket: socket });
    return { url, client };
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    if (error.retryable) throw new ConnectionClosedError(error.message);
    throw new CliError("NO_GATEWAY", `the gateway at ${url} refused the connection: ${error.message}`);
  }
}

export function remoteAddress(url: string, token = process.env.LANEWAY_GATEWAY_TOKEN): Address {
  const parsed = URL.parse(url.includes("://") ? url.replace(/^http/i, "ws") : `ws://${url}`);
  if (!parsed || !/^wss?:$/.test(parsed.protocol) || parsed.username || parsed.password || parsed.hash) {
    throw new CliError("USAGE", "--url must look like ws://host:port or wss://host, with no credentials in it");
  }
  if (!token) throw new CliError("USAGE", "--url needs the gateway's token: set LANEWAY_GATEWAY_TOKEN or add --token");
  return { url: parsed.href.replace(/\/$/, ""), token };
}

function listedAddress(folder: string): Address | undefined {
  const path = join(folder, "gateway.json");
  try {
    const { url, token } = JSON.parse(readFileSync(path, "utf8")) ?? {};
    return URL.canParse(url) && typeof token === "string" ? { url, token } : undefined;
  } catch (error) {
    if (error instanceof SyntaxError || codeOf(error) === "ENOENT") return undefined;
    throw new CliError("UNREADABLE", `cannot read ${path}: ${messageOf(error)}`);
  }
}

/** Connects to the daemon that the state folder lists. `token` is used in place of the listed one. */
export async function dialDaemon(folder: string, token: string | undefined): Promise<Connection> {
  const absent = new ConnectionClosedError(`no gateway is running on ${folder}`);
  const listed = listedAddress(folder);
  if (!listed) throw absent;
  try {
    return await dial({ url: listed.url, token: token ?? listed.token }, LOCAL_HANDSHAKE_MS);
  } catch (error) {
    // A gateway that refuses the listed token has only taken over the port of ours, which crashed.
    throw token === undefined ? absent : error;
  }
}

/** For `catch`: gives undefined where no gateway answered, and passes on every other failure. */
export function unlessAbsent(error: unknown): undefined {
  if (error instanceof ConnectionClosedError) return undefined;
  throw error;
}
