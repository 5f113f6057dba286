import type { Context } from "hono";
import { compress } from "hono/compress";
import type { App, HttpHost } from "./app.ts";
import { bearerToken, failure } from "./responses.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const GUARDS = {
  "content-security-policy": POLICY,
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
};

async function serveFile(context: Context, name: string, caching: string): Promise<Response> {
  const { files } = await import("@laneway/console");
  const file = files.get(name);
  if (!file) return context.notFound();
  return context.body(file.text, 200, { ...GUARDS, "content-type": file.type, "cache-control": caching });
}

/** The web console. Its files hold no data, so they need no token. */
export function consoleRoutes(app: App, { runtime }: HttpHost): void {
  app.get("/", (context) => serveFile(context, "index.html", "no-cache"));
  app.get("/licenses.txt", (context) => serveFile(context, "licenses.txt", "no-cache"));
  app.get("/assets/:name", compress(), (context) =>
    serveFile(context, `assets/${context.req.param("name")}`, "max-age=31536000, immutable"),
  );
  app.post("/console/sign-in", (context) => {
    const token = runtime.signInCodes.redeem(bearerToken(context));
    if (!token) return failure(context, 401, "this sign-in link was used already or has expired");
    return context.json({ token }, 200, { "cache-control": "no-store" });
  });
}
