import type * as z from "zod";
import { channelMethods } from "./channels.ts";
import { chatMethods } from "./chat.ts";
import { cronMethods } from "./cron.ts";
import { maintenanceMethods } from "./maintenance.ts";
import { monitoringMethods } from "./monitoring.ts";
import { sessionChangeMethods } from "./session-changes.ts";
import { sessionReadMethods } from "./session-reads.ts";
import { systemMethods } from "./system.ts";

export const methods = {
  ...systemMethods,
  ...chatMethods,
  ...channelMethods,
  ...sessionReadMethods,
  ...sessionChangeMethods,
  ...maintenanceMethods,
  ...cronMethods,
  ...monitoringMethods,
} as const;

export type Method = keyof typeof methods;
/** What a client sends. */
export type Params<M extends Method> = z.input<(typeof methods)[M]["params"]>;
/** The same after validation. */
export type ParsedParams<M extends Method> = z.output<(typeof methods)[M]["params"]>;
export type Result<M extends Method> = z.output<(typeof methods)[M]["result"]>;
