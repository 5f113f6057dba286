import { type Method, type MethodSpec, methods, validate } from "@laneway/protocol";
import { invalidRequest } from "../errors.ts";
import type { Call, Handler } from "./call.ts";
import { agentHandlers } from "./handlers/agent.ts";
import { channelHandlers } from "./handlers/channels.ts";
import { chatHandlers } from "./handlers/chat.ts";
import { compactionHandlers } from "./handlers/compaction.ts";
import { cronHandlers } from "./handlers/cron.ts";
import { maintenanceHandlers } from "./handlers/maintenance.ts";
import { monitoringHandlers } from "./handlers/monitoring.ts";
import { queueHandlers } from "./handlers/queue.ts";
import { sessionChangeHandlers } from "./handlers/session-changes.ts";
import { sessionReadHandlers } from "./handlers/session-reads.ts";
import { subscriptionHandlers } from "./handlers/subscriptions.ts";
import { systemHandlers } from "./handlers/system.ts";

const HANDLERS: { [M in Method]: Handler<M> } = {
  ...systemHandlers,
  ...chatHandlers,
  ...channelHandlers,
  ...agentHandlers,
  ...queueHandlers,
  ...sessionReadHandlers,
  ...subscriptionHandlers,
  ...sessionChangeHandlers,
  ...compactionHandlers,
  ...maintenanceHandlers,
  ...cronHandlers,
  ...monitoringHandlers,
};

/** Runs a request, on the node that it needs. */
export function dispatch(method: string, params: unknown, call: Call): Promise<unknown> {
  return call.runtime.cluster?.peers.dispatch(method, params, call) ?? dispatchHere(method, params, call);
}

/** Checks a request's method, scope and parameters, and runs it. Nothing is awaited first, so calls start in order. */
export async function dispatchHere(method: string, params: unknown, call: Call): Promise<unknown> {
  if (method === "connect") throw invalidRequest("connect is only valid as the first request");
  if (!Object.hasOwn(methods, method)) throw invalidRequest(`unknown method: ${method}`);
  const spec: MethodSpec = methods[method as Method];
  call.grant.requireScope(spec.scope);
  const handler = HANDLERS[method as Method] as (params: unknown, call: Call) => Promise<unknown>;
  return await handler(validate(`${method} params`, spec.params, params ?? {}, spec.unsupported), call);
}
