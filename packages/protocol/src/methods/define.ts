import * as z from "zod";
import type { Scope } from "../constants.ts";

export interface MethodSpec {
  summary: string;
  /** Null: any signed-in client may call it. */
  scope: Scope | null;
  params: z.ZodType;
  result: z.ZodType;
  /** OpenClaw parameters that Laneway cannot honour, and so refuses by name. */
  unsupported?: readonly string[];
}

export type MethodTable = Record<string, MethodSpec>;

export const noParams = z.strictObject({});
export const ok = z.literal(true);
