import { hash, randomUUID } from "node:crypto";
import { channelName, chatType, methods } from "@laneway/protocol";
import { agentIdOf } from "@laneway/session-keys";
import * as z from "zod";
import type { Ingested } from "../channels/channel.ts";
import { routeOf } from "../channels/routing.ts";
import type { Settings } from "../config/settings.ts";
import { invalidRequest } from "../errors.ts";
import { refOf } from "../models/catalog.ts";
import type { ChannelRoute, Inbound } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";

const shortText = z.string().min(1).max(512);

export const hookRequest = z.strictObject({
  message: z.string(),
  name: shortText.optional(),
  agentId: shortText.optional(),
  sessionKey: shortText.optional(),
  wakeMode: z.literal("now", 'only "now" is supported, since Laneway has no heartbeat').optional(),
  deliver: z.boolean().optional(),
  channel: channelName.toLowerCase().optional(),
  to: shortText.optional(),
  chatType: chatType.default("direct"),
  threadId: shortText.optional(),
  model: shortText.optional(),
  thinking: methods["chat.send"].params.shape.thinking,
  timeoutSeconds: z.number().positive().max(2_000_000).optional(),
});
type HookRequest = z.output<typeof hookRequest>;

/** A repeated call gets the same id, and with it the same session and run. */
function callId(idempotencyKey: string | undefined): string {
  if (!idempotencyKey) return randomUUID();
  return hash("sha256", idempotencyKey).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

function sessionKeyOf(settings: Settings, { agentId, sessionKey }: HookRequest, id: string): string {
  const { allowRequestSessionKey, allowedSessionKeyPrefixes, allowedAgentIds } = settings.config.hooks;
  const named = agentId === undefined ? undefined : settings.knownAgentId(agentId);
  const key = settings.key(sessionKey ?? `hook:${id}`, named);
  const agent = agentIdOf(key);
  if (named !== undefined && named !== agent) throw invalidRequest(`sessionKey does not belong to agent "${named}"`);
  if (allowedAgentIds && !allowedAgentIds.some((allowed) => allowed.toLowerCase() === agent))
    throw invalidRequest(`agentId "${agent}" is not in hooks.allowedAgentIds`);
  if (sessionKey === undefined) return key;
  if (!allowRequestSessionKey) throw invalidRequest("sessionKey is refused while hooks.allowRequestSessionKey is off");
  const covers = (prefix: string): boolean => `${key}:`.startsWith(`${settings.key(prefix.replace(/:$/, ""), agent)}:`);
  if (!allowedSessionKeyPrefixes.some(covers))
    throw invalidRequest("sessionKey is not under any of hooks.allowedSessionKeyPrefixes");
  return key;
}

function replyRouteOf({ channels }: Runtime, request: HookRequest): ChannelRoute | undefined {
  const { channel, to, chatType, threadId, deliver = Boolean(channel || to || threadId) } = request;
  if (!deliver) return undefined;
  if (!channel || !to)
    throw invalidRequest("deliver needs both channel and to; a reply never goes to the last route used");
  if (!channels.find(channel)) throw invalidRequest(`channel "${channel}" has no way to send in the config`);
  return routeOf({ channel, chatType, peerId: to, threadId });
}

/** Resolves once the call's message is on disk. Its text comes from outside, so it runs as a guest's. */
export async function runHook(runtime: Runtime, request: HookRequest, idempotencyKey?: string): Promise<Ingested> {
  const { settings, pipeline } = runtime;
  const { message, name, model, thinking, timeoutSeconds } = request;
  const id = callId(idempotencyKey);
  const sessionKey = sessionKeyOf(settings, request, id);
  const inbound: Inbound = {
    text: message,
    source: "hook",
    channel: "hook",
    sender: { id: "hook", name },
    authority: "guest",
    replyTo: replyRouteOf(runtime, request),
    about: name && !request.sessionKey ? { displayName: name } : undefined,
    options: {
      model: model && refOf(settings.models.require(model)),
      thinking,
      timeoutMs: timeoutSeconds && Math.ceil(timeoutSeconds * 1000),
    },
    noFork: true,
  };
  const { receipt } = await pipeline.submit(sessionKey, inbound, `hook-${id}`);
  return { runId: receipt.runId, sessionKey };
}
