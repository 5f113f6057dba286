import type { GatewayError, Scope } from "@laneway/protocol";
import type { Context } from "hono";
import type { Grant } from "../access/grant.ts";
import type { Tokens } from "../access/tokens.ts";
import { invalidRequest } from "../errors.ts";

const TYPES = {
  400: "invalid_request",
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  405: "method_not_allowed",
  409: "conflict",
  413: "too_large",
  500: "internal",
  503: "unavailable",
} as const;
type Status = keyof typeof TYPES;

const STATUSES: Readonly<Record<string, Status>> = {
  UNAUTHORIZED: 401,
  MISSING_SCOPE: 403,
  KEY_NOT_ALLOWED: 403,
  NOT_FOUND: 404,
  IDEMPOTENCY_CONFLICT: 409,
  MESSAGE_TOO_LARGE: 413,
};

export function statusOf({ code, details, retryable }: GatewayError): Status {
  return STATUSES[details?.code ?? ""] ?? (code === "INVALID_REQUEST" ? 400 : retryable ? 503 : 500);
}

export function failure(context: Context, status: Status, message: string): Response {
  if (status === 401) context.header("www-authenticate", "Bearer");
  return context.json({ ok: false, error: { type: TYPES[status], message } }, status);
}

export function bearerToken(context: Context): string {
  return /^Bearer +(.+)$/i.exec(context.req.header("authorization") ?? "")?.[1] ?? "";
}

export function authorize(context: Context, tokens: Tokens, scope: Scope): Grant {
  const grant = tokens.grantFor(bearerToken(context));
  if (!grant) throw invalidRequest("Unauthorized", "UNAUTHORIZED");
  grant.requireScope(scope);
  return grant;
}
