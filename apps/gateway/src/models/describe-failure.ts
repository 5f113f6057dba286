import { refOf } from "./catalog.ts";
import type { ModelCall } from "./runner.ts";

/** Anything shorter is a placeholder, and would match ordinary words. */
const SHORTEST_SECRET = 8;

/** Providers and proxies quote a rejected key back. Any configured header may hold one. */
function withoutSecrets(text: string, { model, credentials }: ModelCall): string {
  return [credentials.apiKey, ...Object.values(model.headers ?? {}), new URL(model.baseUrl).password]
    .flatMap((value) => value.split(/\s+/))
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .reduce((rest, secret) => rest.replaceAll(secret, "[key]"), text);
}

/** SDKs give a status and the response's body. Where that is JSON with a message, the rest of it is noise. */
function inWords(reason: string): string {
  const [, status, json = ""] = /^(\d{3}):? (\{.*\})$/s.exec(reason) ?? [];
  try {
    const body = JSON.parse(json);
    const message: unknown = body.error?.message ?? body.message;
    return typeof message === "string" && message && !body.metadata ? `${status}: ${message}` : reason;
  } catch {
    return reason;
  }
}

function adviceFor(provider: string, status: number | undefined, reason: string): string {
  if (/does not support tools|--enable-auto-tool-choice|requires --jinja/.test(reason))
    return ` (turn on tool calls in the server, or set the model's compat.supportsTools to false in models.providers.${provider})`;
  // Google refuses a key with a 400.
  if (status === 401 || status === 403 || reason.includes("API_KEY_INVALID"))
    return ` (check the key in models.providers.${provider} or its variable)`;
  return status === 404 ? ` (check the model's id, and baseUrl and api in models.providers.${provider})` : "";
}

/** A provider's error as people see it. `status` is absent when no response came. */
export function describeFailure(call: ModelCall, status: number | undefined, reason: string): string {
  const { model } = call;
  const where = status === undefined ? ` at ${new URL(model.baseUrl).origin}` : "";
  return `${refOf(model)}${where}: ${withoutSecrets(inWords(reason), call)}${adviceFor(model.provider, status, reason)}`;
}
