import { hash } from "node:crypto";
import type { Clock } from "@laneway/transcript-store";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { type CallToolResult, McpError, ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import type { McpServerConfig } from "../config/schema.ts";
import { reasonOf } from "../errors.ts";
import { VERSION } from "../version.ts";
import type { Tool, ToolOutput } from "./tool.ts";

const CONNECT_TIMEOUT_MS = 30_000;
const RETRY_AFTER_MS = 30_000;
/** The toolbox sets the time limit, so the SDK's own is put out of reach. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
const IMAGE_TYPES = /^image\/(png|jpeg|gif|webp)$/;

/** Providers take up to 64 letters, digits, `_` and `-`. A name that had to change gets a hash, to stay distinct. */
function offeredName(server: string, tool: string): string {
  const name = `${server}__${tool}`;
  return /^[\w-]{1,64}$/.test(name)
    ? name
    : `${name.replace(/[^\w-]/g, "_").slice(0, 55)}_${hash("sha256", name).slice(0, 8)}`;
}

function toOutput({ content, structuredContent, isError }: CallToolResult): ToolOutput {
  const blocks = content.map((block): ToolOutput["content"][number] => {
    if (block.type === "text") return { type: "text", text: block.text };
    if (block.type === "image" && IMAGE_TYPES.test(block.mimeType))
      return { type: "image", data: block.data, mimeType: block.mimeType };
    if (block.type === "resource" && "text" in block.resource) return { type: "text", text: block.resource.text };
    if (block.type === "resource_link") return { type: "text", text: `${block.name}: ${block.uri}` };
    return { type: "text", text: `(${block.type} content that cannot be shown)` };
  });
  if (blocks.length === 0 && structuredContent) blocks.push({ type: "text", text: JSON.stringify(structuredContent) });
  return { content: blocks, isError };
}

/** When an HTTP stream breaks, the SDK leaves its calls waiting. Closing the client fails them. */
function closeIfGone(client: Client): () => void {
  let probing = false;
  return async () => {
    if (probing) return;
    probing = true;
    // An error in the protocol, a time-out included, may come from a server that is only busy.
    await client.ping().catch((error) => (error instanceof McpError ? undefined : client.close()));
    probing = false;
  };
}

/** One MCP server. A lost connection is made again by the next call, and its tools stay on offer meanwhile. */
export class McpConnection {
  readonly #name: string;
  readonly #config: McpServerConfig;
  readonly #clock: Clock;
  readonly #warn: (message: string) => void;
  #connection: { client: Client; ready: Promise<void> } | undefined;
  #tools: Tool[] = [];
  #firstListing: Promise<void> | undefined;
  #retryAtMs = Infinity;
  #closed = false;

  constructor(name: string, config: McpServerConfig, clock: Clock, warn: (message: string) => void) {
    this.#name = name;
    this.#config = config;
    this.#clock = clock;
    this.#warn = warn;
  }

  /** Only the first listing is waited for, so a server that is down does not hold up every turn. */
  async tools(): Promise<Tool[]> {
    this.#firstListing ??= this.#list();
    if (this.#clock.monotonic() >= this.#retryAtMs) void this.#list();
    await this.#firstListing;
    return this.#tools;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#connection?.client.close();
  }

  async #list(): Promise<void> {
    this.#retryAtMs = Infinity;
    try {
      const client = await this.#client();
      const tools: Tool[] = [];
      const untilMs = this.#clock.monotonic() + CONNECT_TIMEOUT_MS;
      let cursor: string | undefined;
      do {
        if (this.#clock.monotonic() > untilMs) throw new Error("its list has no end");
        const page = await client.listTools({ cursor }, { timeout: CONNECT_TIMEOUT_MS });
        for (const { name, description = "", inputSchema } of page.tools) {
          tools.push({
            name: offeredName(this.#name, name),
            description,
            parameters: inputSchema,
            timeoutMs: this.#config.timeoutMs,
            run: (args, { signal }) => this.#call(name, args, signal),
          });
        }
        cursor = page.nextCursor;
      } while (cursor);
      // A fixed order keeps the request's prefix the same.
      this.#tools = tools.sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      this.#retryAtMs = this.#clock.monotonic() + RETRY_AFTER_MS;
      if (!this.#closed) this.#warn(`mcp.servers.${this.#name} did not list its tools: ${reasonOf(error)}`);
    }
  }

  async #call(name: string, args: Record<string, unknown>, signal: AbortSignal, mayRepeat = true): Promise<ToolOutput> {
    // A server that has started anew may have other tools.
    if (!this.#connection) void this.#list();
    const client = await this.#client();
    try {
      return toOutput(
        (await client.callTool({ name, arguments: args }, undefined, {
          signal,
          timeout: NO_TIMEOUT_MS,
        })) as CallToolResult,
      );
    } catch (error) {
      // 404 means that the server has forgotten the session, and so did not run the call.
      if (!(error instanceof StreamableHTTPError) || (error.code !== 404 && error.code !== 400)) throw error;
      await client.close();
      if (error.code === 404 && mayRepeat) return this.#call(name, args, signal, false);
      throw error;
    }
  }

  async #client(): Promise<Client> {
    if (this.#closed) throw new Error("the gateway is stopping");
    this.#connection ??= this.#connect();
    const { client, ready } = this.#connection;
    await ready;
    return client;
  }

  #connect(): { client: Client; ready: Promise<void> } {
    const { command = "", args, env, cwd, url, headers } = this.#config;
    const client = new Client({ name: "laneway", version: VERSION });
    const forget = (): void => {
      if (this.#connection?.client === client) this.#connection = undefined;
    };
    client.onclose = forget;
    if (url) client.onerror = closeIfGone(client);
    client.setNotificationHandler(ToolListChangedNotificationSchema, () => this.#list());
    const transport = url
      ? new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } })
      : new StdioClientTransport({ command, args, env, cwd });
    const ready = client.connect(transport, { timeout: CONNECT_TIMEOUT_MS });
    ready.catch(forget);
    return { client, ready };
  }
}
