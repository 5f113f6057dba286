import { validate } from "@laneway/protocol";
import { sameSecret } from "../access/tokens.ts";
import { toGatewayError } from "../errors.ts";
import { hookRequest, runHook } from "../hooks/run-hook.ts";
import type { App, HttpHost } from "./app.ts";
import { readJson } from "./body.ts";
import { bearerToken, failure, statusOf } from "./responses.ts";

/** Answers in OpenClaw's shapes, which differ from those of the other routes. */
export function hookRoutes(app: App, { runtime }: HttpHost): void {
  app.all("/hooks/agent", async (context) => {
    const { enabled, token, maxBodyBytes } = runtime.settings.config.hooks;
    if (!enabled || !token) return failure(context, 404, "hooks are off; set hooks.enabled and hooks.token");
    if (context.req.method !== "POST") return context.text("Method Not Allowed", 405, { allow: "POST" });
    if (!sameSecret(bearerToken(context), token))
      return context.text("Unauthorized", 401, { "www-authenticate": "Bearer" });
    try {
      const request = validate("body", hookRequest, await readJson(context.env.incoming, maxBodyBytes));
      return context.json({ ok: true, ...(await runHook(runtime, request, context.req.header("idempotency-key"))) });
    } catch (error) {
      const refusal = toGatewayError(error);
      if (refusal.details?.code === "INTERNAL") throw error;
      return context.json({ ok: false, error: refusal.message }, statusOf(refusal));
    }
  });
}
