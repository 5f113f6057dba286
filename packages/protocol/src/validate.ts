import type * as z from "zod";
import { GatewayError } from "./errors.ts";

function describeIssue(issue: z.core.$ZodIssue, unsupported: readonly string[]): string {
  const path = issue.path.join(".");
  if (issue.code === "unrecognized_keys") {
    const [name = ""] = issue.keys;
    if (!path && unsupported.includes(name)) return `'${name}' is not supported by Laneway; leave it out`;
    return `at ${path || "root"}: unexpected property '${name.slice(0, 100)}'`;
  }
  if (path && issue.input === undefined) return `must have required property '${path}'`;
  return `at ${path || "root"}: ${issue.message}`;
}

/** Parses `value`, or throws the INVALID_REQUEST that names the field at fault, in OpenClaw's wording. */
export function validate<S extends z.ZodType>(
  what: string,
  schema: S,
  value: unknown,
  unsupported: readonly string[] = [],
): z.output<S> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 3).map((issue) => describeIssue(issue, unsupported));
  throw new GatewayError({ code: "INVALID_REQUEST", message: `invalid ${what}: ${problems.join("; ")}` });
}
