import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { isOriginAllowed } from "../access/origin.ts";
import type { Runtime } from "../runtime.ts";
import { failure } from "./responses.ts";

/** Refuses foreign pages, and tells the browser that an allowed one may read the answer. */
export function checkOrigin(runtime: Runtime): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async (context, next) => {
    const { incoming, outgoing } = context.env;
    if (!isOriginAllowed(incoming, runtime.settings.config.gateway.controlUi.allowedOrigins))
      return failure(context, 403, "this page's origin is not in gateway.controlUi.allowedOrigins");
    const { origin } = incoming.headers;
    if (origin === undefined) return next();
    // Set on Node's response, because event streams write to it directly.
    outgoing.setHeader("access-control-allow-origin", origin).setHeader("vary", "origin");
    if (incoming.method !== "OPTIONS") return next();
    return context.body(null, 204, {
      "access-control-allow-headers": "authorization, content-type, idempotency-key, last-event-id",
    });
  };
}
