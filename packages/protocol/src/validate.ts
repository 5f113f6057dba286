import type * as z from "zod";
import { LIMITS } from "./constants.ts";
import { GatewayError } from "./errors.ts";

function describeIssue(issue: z.core.$ZodIssue, unsupported: readonly string[]): string {
  const path = issue.path.join(".");
  if (issue.code === "unrecognized_keys") {
    const [name = ""] = issue.keys;
    const field = path ? `${path}.${name}` : name;
    if (unsupported.includes(field)) return `'${field}' is not supported by Laneway; leave it out`;
    return `at ${path || "root"}: unexpected property '${name.slice(0, 100)}'`;
  }
  if (path && issue.input === undefined) return `must have required property '${path}'`;
  return `at ${path || "root"}: ${issue.message}`;
}

/** Checked first, because zod reports every bad item of an array, and millions of them would stall the gateway. */
function excessOf(root: unknown): string | undefined {
  let count = 0;
  function visit(value: unknown, depth: number): string | undefined {
    if (typeof value !== "object" || value === null) return undefined;
    if (depth > LIMITS.frameNesting) return `nested deeper than ${LIMITS.frameNesting} levels`;
    const children = Array.isArray(value) ? value : Object.values(value);
    count += children.length;
    if (count > LIMITS.frameValues) return `holds more than ${LIMITS.frameValues} values`;
    for (const child of children) {
      const excess = visit(child, depth + 1);
      if (excess) return excess;
    }
    return undefined;
  }
  return visit(root, 1);
}

/** Parses `value`, or throws the INVALID_REQUEST that names the field at fault, in OpenClaw's wording. */
export function validate<S extends z.ZodType>(
  what: string,
  schema: S,
  value: unknown,
  unsupported: readonly string[] = [],
): z.output<S> {
  const excess = excessOf(value);
  if (excess) throw new GatewayError({ code: "INVALID_REQUEST", message: `invalid ${what}: ${excess}` });
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 3).map((issue) => describeIssue(issue, unsupported));
  throw new GatewayError({ code: "INVALID_REQUEST", message: `invalid ${what}: ${problems.join("; ")}` });
}
