import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Tokens } from "../access/tokens.ts";
import { toGatewayError } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { consoleRoutes } from "./console.ts";
import { historyRoutes } from "./history.ts";
import { hookRoutes } from "./hooks.ts";
import { messageRoutes } from "./messages.ts";
import { metricsRoutes } from "./metrics.ts";
import { checkOrigin } from "./origins.ts";
import { failure, statusOf } from "./responses.ts";

export interface HttpHost {
  runtime: Runtime;
  tokens(): Tokens;
  /** Aborts when streams must end: at shutdown, and when the tokens are read again. */
  streams(): AbortSignal;
}

export type App = Hono<{ Bindings: HttpBindings }>;

/** The HTTP side of the gateway's port. */
export function createHttpListener(host: HttpHost): (request: IncomingMessage, response: ServerResponse) => void {
  const { runtime } = host;
  const app: App = new Hono();
  app.use(checkOrigin(runtime));
  app.on("GET", ["/health", "/healthz"], (context) => context.json({ ok: true, status: "live" }));
  app.get("/readyz", (context) => {
    const { pipeline, cluster, files } = runtime;
    const storeTrouble = cluster?.trouble ? ["database"] : files?.ownsFolder === false ? ["state folder"] : [];
    const failing = pipeline.draining ? ["shutting down"] : storeTrouble;
    const uptimeMs = Math.round(runtime.clock.monotonic() - runtime.startedAtMs);
    return context.json({ ready: failing.length === 0, failing, uptimeMs }, failing.length === 0 ? 200 : 503);
  });
  historyRoutes(app, host);
  messageRoutes(app, host);
  hookRoutes(app, host);
  metricsRoutes(app, host);
  consoleRoutes(app, host);
  app.notFound((context) => failure(context, 404, "nothing is served at this path"));
  app.onError((error, context) => {
    const refusal = toGatewayError(error);
    if (refusal.details?.code === "INTERNAL") runtime.log.error({ err: error }, "request failed");
    return failure(context, statusOf(refusal), refusal.message);
  });
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}
