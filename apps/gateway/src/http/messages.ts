import { LIMITS, methods, validate } from "@laneway/protocol";
import { ingest } from "../channels/ingest.ts";
import type { App, HttpHost } from "./app.ts";
import { readJson } from "./body.ts";
import { authorize, failure } from "./responses.ts";

/** JSON may spell one byte of text with six. */
const BODY_BYTES = 7 * LIMITS.messageBytes;

export function messageRoutes(app: App, host: HttpHost): void {
  const { scope, params } = methods["messages.ingest"];
  app.post("/messages", async (context) => {
    const grant = authorize(context, host.tokens(), scope);
    const message = validate("body", params, await readJson(context.env.incoming, BODY_BYTES));
    return context.json(await ingest(host.runtime, message, grant));
  });
  app.all("/messages", (context) => {
    context.header("allow", "POST");
    return failure(context, 405, "use POST");
  });
}
