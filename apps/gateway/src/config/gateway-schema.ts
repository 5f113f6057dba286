import { DEFAULT_PORT, SCOPES } from "@laneway/protocol";
import { canonicalKey } from "@laneway/session-keys";
import * as z from "zod";
import { reasonOf } from "../errors.ts";
import { httpUrl } from "./models-schema.ts";

/** Spelled as the keys below it are, or it would match none of them. */
function canonicalPrefix(prefix: string, context: z.RefinementCtx): string {
  try {
    return canonicalKey(`${prefix.replace(/:$/, "")}:x`).slice(0, -":x".length);
  } catch (error) {
    context.addIssue({ code: "custom", message: reasonOf(error) });
    return z.NEVER;
  }
}

const secret = z.string().regex(/^[!-~]+$/, "must be printable ASCII without spaces, so that it fits an HTTP header");

const namedToken = z.strictObject({
  token: secret,
  scopes: z.array(z.enum(SCOPES)).min(1),
  keyPrefix: z
    .string()
    .regex(/^agent:[^:]/, "must start with agent:<id>")
    .regex(/^[^*]*$/, "takes no *; it covers the keys below it as it is")
    .transform(canonicalPrefix)
    .optional()
    .describe("Limits the token to this key and the keys below it."),
});

const namedTokens = z.record(z.string(), namedToken).superRefine((tokens, context) => {
  const names = new Map<string, string>();
  for (const [name, { token }] of Object.entries(tokens)) {
    const twin = names.get(token);
    if (twin !== undefined)
      context.addIssue({ code: "custom", path: [name, "token"], message: `is also ${twin}'s; give each its own` });
    names.set(token, name);
  }
});

export const gatewaySchema = z.strictObject({
  port: z.int().min(0).max(65_535).default(DEFAULT_PORT).describe("Read at start only."),
  bind: z.string().min(1).default("127.0.0.1").describe("An address, `loopback` or `lan`. Read at start only."),
  auth: z
    .strictObject({
      mode: z.literal("token").optional().describe("The only mode."),
      token: z.string().min(1).optional().describe("Grants everything. `LANEWAY_GATEWAY_TOKEN` goes before it."),
      tokens: namedTokens.default({}).describe("Further tokens, by name."),
    })
    .prefault({}),
  controlUi: z
    .strictObject({
      allowedOrigins: z.array(httpUrl).default([]).describe("Web pages that may connect, besides the gateway's own."),
    })
    .prefault({}),
});
