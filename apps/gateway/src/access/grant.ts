import { SCOPES, type Scope } from "@laneway/protocol";
import { invalidRequest } from "../errors.ts";

/** The run ids that the gateway works out for channels' messages, hooks, jobs and subagents' reports. */
const DERIVED_RUN_ID = /^(?:(?:msg|hook)-[\da-f-]{32,}$|(?:cron|manual|report):)/;

/** What a token, and so a connection, may do. */
export class Grant {
  /** The token's name, which its messages are sent under. */
  readonly name: string;
  readonly scopes: readonly Scope[];
  readonly keyPrefix: string | undefined;

  constructor(name: string, scopes: readonly Scope[], keyPrefix?: string) {
    this.name = name;
    this.scopes = scopes;
    this.keyPrefix = keyPrefix;
  }

  allows(scope: Scope | null): boolean {
    return scope === null || this.scopes.some((held) => SCOPES.indexOf(held) >= SCOPES.indexOf(scope));
  }

  /** A prefix ends at a colon, so `agent:main:al` does not open `agent:main:alice`. */
  covers(key: string): boolean {
    const prefix = this.keyPrefix;
    return (
      prefix === undefined || (key.startsWith(prefix) && (key.length === prefix.length || key[prefix.length] === ":"))
    );
  }

  requireScope(scope: Scope | null): void {
    if (!this.allows(scope)) throw invalidRequest(`missing scope: ${scope}`, "MISSING_SCOPE");
  }

  requireKey(key: string): string {
    if (!this.covers(key))
      throw invalidRequest(`this token is limited to ${this.keyPrefix} and the keys below it`, "KEY_NOT_ALLOWED");
    return key;
  }

  /** Run ids are unique across sessions, so taking one ahead of time would keep a message out of another session. */
  requireRunId(runId: string): void {
    if (this.keyPrefix !== undefined && DERIVED_RUN_ID.test(runId))
      throw invalidRequest(`"${runId}" has the form of the gateway's own run ids; choose another`, "KEY_NOT_ALLOWED");
  }

  /** For calls that act on, or tell of, every session. */
  requireWholeStore(): void {
    if (this.keyPrefix !== undefined)
      throw invalidRequest(
        `this token is limited to ${this.keyPrefix}, and this call is about every session`,
        "KEY_NOT_ALLOWED",
      );
  }

  /** A client that names no scopes gets all that its token has, and so does one that asks for more. */
  narrowedTo(asked: readonly string[] | undefined): Grant {
    const highest = SCOPES.findLastIndex((scope) => (asked ?? SCOPES).includes(scope));
    const scopes = SCOPES.filter((scope, index) => index <= highest && this.allows(scope));
    return new Grant(this.name, scopes, this.keyPrefix);
  }
}
