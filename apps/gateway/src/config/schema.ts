import * as z from "zod";
import { agentsSchema } from "./agents-schema.ts";
import { bindingsSchema, channelsSchema, commandsSchema, outboxSchema } from "./channels-schema.ts";
import { gatewaySchema } from "./gateway-schema.ts";
import { hooksSchema } from "./hooks-schema.ts";
import { httpUrl, modelsSchema } from "./models-schema.ts";
import { messagesSchema, milliseconds, sessionSchema } from "./session-schema.ts";

const mcpServer = z
  .strictObject({
    command: z.string().min(1).optional().describe("Starts a server that speaks over stdio."),
    args: z.array(z.string()).optional(),
    env: z.record(z.string(), z.string()).optional().describe("It inherits only PATH, HOME and the like."),
    cwd: z.string().optional(),
    url: httpUrl.optional().describe("Reaches a server over Streamable HTTP."),
    headers: z.record(z.string(), z.string()).optional(),
    timeoutMs: milliseconds.optional().describe("Overrides `tools.timeoutMs`."),
  })
  .refine(({ command, url }) => !command !== !url, "needs either a command or a url")
  .refine(
    ({ url, args, env, cwd, headers }) => (url ? !(args || env || cwd) : !headers),
    "args, env and cwd go with a command, and headers with a url",
  );
export type McpServerConfig = z.output<typeof mcpServer>;

const toolNames = z.array(z.string().min(1)).default([]);

export const configSchema = z.strictObject({
  $schema: z.string().optional().describe("For editors: the path of Laneway's JSON Schema."),
  gateway: gatewaySchema.prefault({}),
  models: modelsSchema.prefault({}),
  agents: agentsSchema.prefault({}),
  session: sessionSchema.prefault({}),
  messages: messagesSchema.prefault({}),
  channels: channelsSchema.prefault({}),
  bindings: bindingsSchema.default([]),
  commands: commandsSchema.prefault({}),
  outbox: outboxSchema.prefault({}),
  hooks: hooksSchema.prefault({}),
  mcp: z
    .strictObject({
      servers: z
        .record(z.string().regex(/^[\w-]{1,24}$/, "a server's name is 1 to 24 letters, digits, _ or -"), mcpServer)
        .default({})
        .describe("Their tools are offered as `<server>__<tool>`."),
    })
    .prefault({}),
  tools: z
    .strictObject({
      timeoutMs: milliseconds.default(60_000).describe("The time limit of one tool call."),
      deny: toolNames.describe("Tools that are never offered. `*` matches any text."),
      agentToAgent: z
        .strictObject({
          enabled: z
            .boolean()
            .default(false)
            .describe("Lets an owner's turn in one agent's main session ask another's."),
        })
        .prefault({}),
      elevated: z
        .strictObject({
          tools: toolNames.describe("Offered only to an owner, in a session whose `elevatedLevel` is `on`."),
        })
        .prefault({}),
    })
    .prefault({}),
  cron: z
    .strictObject({
      enabled: z.boolean().default(true).describe("With false, a job runs only when `cron.run` asks."),
      maxConcurrentRuns: z.int().min(1).default(1).describe("The limit of the `cron` and `cron-nested` lanes."),
    })
    .prefault({}),
  logging: z
    .strictObject({
      level: z.enum(["silent", "error", "warn", "info", "debug"]).default("info"),
      messageText: z.boolean().default(false).describe("Also logs the text of each message and its reply."),
    })
    .prefault({}),
});

export type Config = z.output<typeof configSchema>;
export type ConfigInput = z.input<typeof configSchema>;
