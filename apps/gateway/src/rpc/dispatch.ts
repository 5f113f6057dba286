import { LIMITS, type Method, type MethodSpec, methods, validate } from "@laneway/protocol";
import { invalidRequest } from "../errors.ts";
import type { Call, Handler } from "./call.ts";
import { agentHandlers } from "./handlers/agent.ts";
import { chatHandlers } from "./handlers/chat.ts";
import { compactionHandlers } from "./handlers/compaction.ts";
import { maintenanceHandlers } from "./handlers/maintenance.ts";
import { queueHandlers } from "./handlers/queue.ts";
import { sessionChangeHandlers } from "./handlers/session-changes.ts";
import { sessionReadHandlers } from "./handlers/session-reads.ts";
import { subscriptionHandlers } from "./handlers/subscriptions.ts";
import { systemHandlers } from "./handlers/system.ts";

const HANDLERS: { [M in Method]: Handler<M> } = {
  ...systemHandlers,
  ...chatHandlers,
  ...agentHandlers,
  ...queueHandlers,
  ...sessionReadHandlers,
  ...subscriptionHandlers,
  ...sessionChangeHandlers,
  ...compactionHandlers,
  ...maintenanceHandlers,
};

export function isNestedDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isNestedDeeperThan(child, levels - 1));
}

/** Checks a request's method, scope and parameters, and runs it. Nothing is awaited first, so calls start in order. */
export async function dispatch(method: string, params: unknown, call: Call): Promise<unknown> {
  if (method === "connect") throw invalidRequest("connect is only valid as the first request");
  if (!Object.hasOwn(methods, method)) throw invalidRequest(`unknown method: ${method}`);
  const spec: MethodSpec = methods[method as Method];
  call.grant.requireScope(spec.scope);
  if (isNestedDeeperThan(params, LIMITS.frameNesting)) {
    throw invalidRequest(`invalid ${method} params: nested deeper than ${LIMITS.frameNesting} levels`);
  }
  const handler = HANDLERS[method as Method] as (params: unknown, call: Call) => Promise<unknown>;
  return await handler(validate(`${method} params`, spec.params, params ?? {}, spec.unsupported), call);
}
