import * as z from "zod";
import type { WireError } from "./errors.ts";

export const requestFrame = z.strictObject({
  type: z.literal("req"),
  id: z.string().min(1).max(512),
  method: z.string().min(1).max(128),
  params: z.unknown().optional(),
});
export type RequestFrame = z.infer<typeof requestFrame>;

export interface ResponseFrame {
  type: "res";
  id: string;
  ok: boolean;
  payload?: unknown;
  error?: WireError;
}

export interface EventFrame {
  type: "event";
  event: string;
  payload: unknown;
  /** Counts this connection's broadcast events, from 1. */
  seq?: number;
}

/** Open, because clients describe themselves in fields (device, locale, …) that grant nothing here. */
export const connectParams = z.looseObject({
  minProtocol: z.int(),
  maxProtocol: z.int(),
  client: z.looseObject({ id: z.string(), version: z.string(), platform: z.string(), mode: z.string() }),
  role: z.literal("operator").optional(),
  scopes: z.array(z.string()).optional(),
  caps: z.array(z.string()).optional(),
  auth: z.looseObject({ token: z.string().optional() }).optional(),
});
export type ConnectParams = z.infer<typeof connectParams>;

export interface Hello {
  type: "hello-ok";
  protocol: number;
  server: { version: string; connId: string };
  features: { methods: string[]; events: string[] };
  auth: { role: "operator"; scopes: string[] };
  policy: { maxPayload: number; maxBufferedBytes: number; tickIntervalMs: number };
  snapshot: {
    presence: never[];
    health: object;
    stateVersion: { presence: number; health: number };
    uptimeMs: number;
    sessionDefaults: { defaultAgentId: string; mainKey: string; mainSessionKey: string; scope: "per-sender" };
    authMode: "token";
  };
}
