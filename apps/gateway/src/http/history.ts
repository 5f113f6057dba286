import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { LIMITS, validate } from "@laneway/protocol";
import * as z from "zod";
import { keyOf, requireRow } from "../rpc/call.ts";
import { parseCursor } from "../views/follow.ts";
import { readPage } from "../views/history.ts";
import type { App, HttpHost } from "./app.ts";
import { historyBody, streamHistory } from "./history-stream.ts";
import { authorize, failure } from "./responses.ts";

const query = z.strictObject({
  limit: z.coerce.number().int().min(1).max(LIMITS.pageItems).optional(),
  cursor: z.coerce.number().int().min(1).optional(),
  sessionId: z.string().optional(),
});

export function historyRoutes(app: App, host: HttpHost): void {
  const { runtime } = host;
  app.get("/sessions/:key/history", async (context) => {
    const grant = authorize(context, host.tokens(), "operator.read");
    const key = keyOf({ runtime, grant }, context.req.param("key"));
    const request = validate("query", query, context.req.query());
    if (request.sessionId === undefined) await requireRow(runtime, key);
    context.header("cache-control", "no-store");
    if (!context.req.header("accept")?.includes("text/event-stream") || context.req.method === "HEAD") {
      return context.json(historyBody(key, await readPage(runtime, key, request)));
    }
    if (request.cursor !== undefined || request.sessionId !== undefined) {
      return failure(
        context,
        400,
        "a stream follows the current transcript, so it takes no cursor or sessionId; resume it with Last-Event-ID",
      );
    }
    const resumeAt = parseCursor(context.req.header("last-event-id"));
    void streamHistory(host, key, context.env.outgoing, { limit: request.limit, resumeAt });
    return RESPONSE_ALREADY_SENT;
  });
  app.all("/sessions/:key/history", (context) => {
    context.header("allow", "GET");
    return failure(context, 405, "use GET");
  });
}
