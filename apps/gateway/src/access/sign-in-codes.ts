import { hash } from "node:crypto";
import type { Clock } from "@laneway/transcript-store";
import { newToken } from "./tokens.ts";

const CODE_LIFE_MS = 15 * 60_000;

/** Stand-ins for a token in a link. Each works once and briefly, so one that stays in a history gives nothing away. */
export class SignInCodes {
  readonly #clock: Clock;
  /** By the code's hash, so that the time of a look-up tells nothing of the code. */
  readonly #open = new Map<string, { token: string; expiresAt: number }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  issue(token: string): string {
    this.#forgetExpired();
    const code = newToken().slice(0, 22);
    this.#open.set(hash("sha256", code), { token, expiresAt: this.#clock.now() + CODE_LIFE_MS });
    return code;
  }

  redeem(code: string): string | undefined {
    this.#forgetExpired();
    const digest = hash("sha256", code);
    const found = this.#open.get(digest);
    this.#open.delete(digest);
    return found?.token;
  }

  #forgetExpired(): void {
    for (const [digest, { expiresAt }] of this.#open) if (expiresAt <= this.#clock.now()) this.#open.delete(digest);
  }
}
