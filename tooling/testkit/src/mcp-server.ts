import { randomUUID } from "node:crypto";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { serveOnLoopback } from "./loopback.ts";

type Output = string | CallToolResult["content"];

/** What it throws becomes an error result. `signal` aborts when the client cancels the call or the server closes. */
export type McpTool = (args: Record<string, unknown>, call: { signal: AbortSignal }) => Output | Promise<Output>;

export interface McpCall {
  name: string;
  arguments: Record<string, unknown>;
}

export interface McpServer extends AsyncDisposable {
  url: string;
  /** Every call so far, recorded as it begins. */
  readonly calls: readonly McpCall[];
  close(): Promise<void>;
}

/** Runs this file as a stdio server with the tools `echo {text}`, `fail`, `hang` and `exit`. */
export const stdioMcpServer: { command: string; args: string[] } = {
  command: process.execPath,
  args: [import.meta.filename],
};

/** Serves `tools` over Streamable HTTP on loopback. Each takes any object as its arguments. */
export async function startMcpServer(tools: Record<string, McpTool>): Promise<McpServer> {
  const calls: McpCall[] = [];
  // A cancellation is a request of its own, so it finds the running call only through a session.
  const sessions = new Map<string, StreamableHTTPServerTransport>();

  async function openSession(): Promise<StreamableHTTPServerTransport> {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    await toolServer(tools, { onCall: (call) => calls.push(call) }).connect(transport);
    return transport;
  }

  const http = await serveOnLoopback(async (request, response) => {
    const id = request.headers["mcp-session-id"]?.toString();
    const transport = id === undefined ? await openSession() : sessions.get(id);
    if (transport) await transport.handleRequest(request, response);
    else response.writeHead(404).end("Unknown session");
  });

  async function close(): Promise<void> {
    await Promise.all([http.close(), ...sessions.values().map((transport) => transport.close())]);
  }
  return { url: `${http.origin}/mcp`, calls, close, [Symbol.asyncDispose]: close };
}

interface ToolServerOptions {
  schemas?: Record<string, Tool["inputSchema"]>;
  onCall?: (call: McpCall) => void;
}

function toolServer(tools: Record<string, McpTool>, { schemas, onCall }: ToolServerOptions): Server {
  const server = new Server({ name: "laneway-test-tools", version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: Object.keys(tools).map((name) => ({
      name,
      description: `The ${name} tool`,
      inputSchema: schemas?.[name] ?? { type: "object", properties: {} },
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }): Promise<CallToolResult> => {
    const { name, arguments: args = {} } = params;
    const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `Unknown tool: ${name}`);
    onCall?.({ name, arguments: args });
    try {
      return { content: toContent(await tool(args, { signal })) };
    } catch (error) {
      return { content: toContent(error instanceof Error ? error.message : String(error)), isError: true };
    }
  });
  return server;
}

function toContent(output: Output): CallToolResult["content"] {
  return typeof output === "string" ? [{ type: "text", text: output }] : output;
}

if (import.meta.main) {
  const tools: Record<string, McpTool> = {
    echo: ({ text }) => String(text),
    fail: () => Promise.reject(new Error("The tool failed, as it always does.")),
    hang: () => new Promise(() => {}),
    exit: () => process.exit(1),
  };
  const echo: Tool["inputSchema"] = { type: "object", properties: { text: { type: "string" } }, required: ["text"] };
  await toolServer(tools, { schemas: { echo } }).connect(new StdioServerTransport());
}
