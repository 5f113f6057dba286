import { readFileSync } from "node:fs";
import JSON5 from "json5";
import type * as z from "zod";
import { type Config, configSchema } from "./schema.ts";

export type Env = Readonly<Record<string, string | undefined>>;

export class ConfigError extends Error {
  override readonly name = "ConfigError";
  readonly code = "INVALID_CONFIG";

  constructor(file: string, problems: readonly string[]) {
    super(`${file} is not valid:\n${problems.map((problem) => `  ${problem}`).join("\n")}`);
  }
}

function pathText(path: readonly PropertyKey[]): string {
  return path
    .map((part, index) => (typeof part === "number" ? `[${part}]` : `${index ? "." : ""}${String(part)}`))
    .join("");
}

/** What a form of a union wanted, if the value is not even of its type. */
function wantedBy([first]: readonly z.core.$ZodIssue[]): string | undefined {
  if (first?.path.length !== 0) return undefined;
  if (first.code === "invalid_value") return first.values.map((value) => JSON.stringify(value)).join(" or ");
  return first.code === "invalid_type" ? first.expected : undefined;
}

function describe(issue: z.core.$ZodIssue, parent: readonly PropertyKey[] = []): string[] {
  const path = [...parent, ...issue.path];
  const where = pathText(path) || "the file";
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => `${pathText([...path, key])}: unknown key; correct its spelling or remove it`);
  }
  if (issue.code === "invalid_union" && issue.errors.length > 0) {
    const closest = issue.errors.find((form) => wantedBy(form) === undefined);
    return (
      closest?.flatMap((inner) => describe(inner, path)) ?? [
        `${where}: expected ${issue.errors.map(wantedBy).join(" or ")}`,
      ]
    );
  }
  return [`${where}: ${issue.code === "invalid_key" ? issue.issues[0]?.message : issue.message}`];
}

/** Replaces `${NAME}` in strings. `$${NAME}` stands for the text itself. */
function expand(value: unknown, env: Env, path: PropertyKey[], problems: string[]): unknown {
  if (typeof value === "string") {
    return value.replace(/\$(\$?)\{([A-Za-z_]\w*)\}/g, (whole, escaped: string, name: string) => {
      if (escaped) return whole.slice(1);
      if (!env[name])
        problems.push(
          `${pathText(path)}: the environment variable ${name} is not set; set it, or write $$\{${name}} for the text itself`,
        );
      return env[name] ?? "";
    });
  }
  if (Array.isArray(value)) return value.map((item, index) => expand(item, env, [...path, index], problems));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, expand(item, env, [...path, key], problems)]),
  );
}

/** The file as written, before variables and defaults. A missing or blank one is an empty config. */
export function readRawConfig(file: string): unknown {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
    return text.trim() ? JSON5.parse(text) : {};
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return {};
    throw new ConfigError(file, [
      (error as Error).message.replace(/^JSON5: (.*) at (\d+):(\d+)$/, "line $2, column $3: $1"),
    ]);
  }
}

/** `file` names the config in errors. */
export function loadConfig(file: string, env: Env, raw: unknown = readRawConfig(file)): Config {
  const problems: string[] = [];
  const expanded = expand(raw, env, [], problems);
  if (problems.length > 0) throw new ConfigError(file, problems);
  const parsed = configSchema.safeParse(expanded);
  if (!parsed.success)
    throw new ConfigError(
      file,
      parsed.error.issues.flatMap((issue) => describe(issue)),
    );
  return parsed.data;
}
