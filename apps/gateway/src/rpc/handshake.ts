import { randomUUID } from "node:crypto";
import {
  connectParams,
  events,
  GatewayError,
  type Hello,
  LIMITS,
  methods,
  PROTOCOL_VERSIONS,
  type RequestFrame,
  validate,
} from "@laneway/protocol";
import type { Grant } from "../access/grant.ts";
import type { Tokens } from "../access/tokens.ts";
import { invalidRequest } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { VERSION } from "../version.ts";
import { healthOf } from "./handlers/system.ts";

export interface Client {
  grant: Grant;
  /** Kept to check it again after the config is read again. */
  token: string;
  wantsToolEvents: boolean;
}

/** Checks a connection's first request. It throws the error to answer with. */
export function shakeHands(
  runtime: Runtime,
  tokens: Tokens,
  { method, params }: RequestFrame,
): { client: Client; hello: Hello } {
  if (method !== "connect") throw invalidRequest("invalid handshake: first request must be connect");
  const { minProtocol, maxProtocol, auth, scopes, caps } = validate("connect params", connectParams, params);
  const protocol = Math.min(maxProtocol, PROTOCOL_VERSIONS.max);
  if (protocol < Math.max(minProtocol, PROTOCOL_VERSIONS.min)) {
    const details = {
      code: "PROTOCOL_MISMATCH",
      clientMinProtocol: minProtocol,
      clientMaxProtocol: maxProtocol,
      expectedProtocol: PROTOCOL_VERSIONS.max,
    };
    throw new GatewayError({ code: "INVALID_REQUEST", message: "protocol mismatch", details });
  }
  const token = auth?.token;
  if (!token) throw invalidRequest("unauthorized: gateway token missing (send it as auth.token)", "AUTH_TOKEN_MISSING");
  const grant = tokens.grantFor(token)?.narrowedTo(scopes);
  if (!grant)
    throw invalidRequest("unauthorized: gateway token mismatch (use this gateway's token)", "AUTH_TOKEN_MISMATCH");

  const { settings } = runtime;
  const health = healthOf(runtime);
  const hello: Hello = {
    type: "hello-ok",
    protocol,
    server: { version: VERSION, connId: randomUUID() },
    features: { methods: Object.keys(methods), events: ["connect.challenge", ...Object.keys(events)] },
    auth: { role: "operator", scopes: [...grant.scopes] },
    policy: {
      maxPayload: LIMITS.frameBytes,
      maxBufferedBytes: LIMITS.bufferedBytes,
      tickIntervalMs: LIMITS.tickIntervalMs,
    },
    snapshot: {
      presence: [],
      health,
      stateVersion: { presence: 0, health: 0 },
      uptimeMs: health.uptimeMs,
      sessionDefaults: {
        defaultAgentId: settings.defaultAgentId,
        mainKey: settings.config.session.mainKey,
        mainSessionKey: settings.key("main"),
        scope: "per-sender",
      },
      authMode: "token",
    },
  };
  return { client: { grant, token, wantsToolEvents: caps?.includes("tool-events") ?? false }, hello };
}
