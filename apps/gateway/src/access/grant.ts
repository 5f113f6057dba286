import { SCOPES, type Scope } from "@laneway/protocol";
import { invalidRequest } from "../errors.ts";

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
