import { hash, randomBytes, randomUUID, timingSafeEqual } from "node:crypto";
import { chmodSync, linkSync, lstatSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "@laneway/maintenance";
import { SCOPES } from "@laneway/protocol";
import { nodeDisk } from "@laneway/transcript-store";
import { ConfigError, type Env } from "../config/load.ts";
import type { Settings } from "../config/settings.ts";
import { Grant } from "./grant.ts";

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Takes the same time wherever the two differ. */
export function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(hash("sha256", a, "buffer"), hash("sha256", b, "buffer"));
}

/** The token that grants everything. Where none is set, one is made and kept in the state folder. */
export async function mainToken(stateDir: string, env: Env, settings: Settings): Promise<string> {
  const given = env.LANEWAY_GATEWAY_TOKEN || settings.config.gateway.auth.token;
  if (given) return given;
  const path = join(stateDir, "gateway.token");
  const kept = statSync(path, { throwIfNoEntry: false }) && new TextDecoder().decode(readFileSync(path)).trim();
  if (kept) {
    chmodSync(path, 0o600);
    return kept;
  }
  const token = newToken();
  // An empty file, or a link to nothing, makes way.
  if (kept === "" || (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false))
    rmSync(path, { force: true });
  const draft = `${path}.${randomUUID()}`;
  await writeWhole(draft, [`${token}\n`]);
  try {
    // Of nodes that start together on one folder, the first to get here decides.
    linkSync(draft, path);
    await nodeDisk.sync(stateDir);
    return token;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return mainToken(stateDir, env, settings);
    // The file system has no hard links.
    await writeWhole(path, [`${token}\n`]);
    return token;
  } finally {
    rmSync(draft, { force: true });
  }
}

export class Tokens {
  readonly #known: { token: string; grant: Grant }[];

  /** `fullTokens` grant everything. */
  constructor(fullTokens: readonly string[], { config }: Settings) {
    const named = Object.entries(config.gateway.auth.tokens).map(([name, { token, scopes, keyPrefix }]) => ({
      token,
      grant: new Grant(name, scopes, keyPrefix),
    }));
    // Named ones first, so a token that is listed twice gets the lesser grant.
    this.#known = [...named, ...fullTokens.map((token) => ({ token, grant: new Grant("operator", SCOPES) }))];
    if (config.hooks.token !== undefined && this.grantFor(config.hooks.token))
      throw new ConfigError("the config", ["hooks.token: must differ from every gateway token"]);
  }

  grantFor(token: string): Grant | undefined {
    return this.#known.filter((known) => sameSecret(known.token, token))[0]?.grant;
  }
}
