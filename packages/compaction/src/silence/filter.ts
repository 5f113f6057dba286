import { LastLines } from "./last-lines.ts";
import { Lead } from "./lead.ts";
import { TokenRun } from "./token.ts";

export type Reply = { kind: "silent" } | { kind: "empty" } | { kind: "text"; text: string };

/** After the token, these make it the start of a longer word or of an address. */
const WORD_GOES_ON = /[\w@]/;

/** Filters one streamed reply. However it is split, the pieces given back add up to the text of `readReply`. */
export class SilenceFilter {
  #phase: "lead" | "first-word" | "body" | "silent" = "lead";
  readonly #lead = new Lead();
  readonly #firstWord = new TokenRun();
  readonly #lastLines = new LastLines();
  #hasShown = false;

  /** Whether the reply is known to be silent. This is final after `end`. */
  get silent(): boolean {
    return this.#phase === "silent";
  }

  /** Gives the text that may be shown now. */
  push(delta: string): string {
    if (this.#phase !== "lead") return this.#read(delta);
    const rest = this.#lead.push(delta);
    if (rest === undefined) return "";
    this.#phase = "first-word";
    return this.#read(rest);
  }

  /** Gives the text that was held back and turned out to be part of the answer. */
  end(): string {
    if (this.#phase === "lead") {
      const whole = this.#lead.text + this.#lead.end();
      return whole.trim() === "" ? "" : whole;
    }
    const rest = this.#lastLines.end();
    if (rest === undefined && !this.#hasShown) this.#phase = "silent";
    return this.silent ? "" : this.#show(rest ?? "");
  }

  #read(text: string): string {
    if (this.#phase === "first-word") this.#readFirstWord(text);
    // While the first word may still be the token, so may its line, and `#lastLines` holds it back.
    return this.silent ? "" : this.#show(this.#lastLines.push(text));
  }

  #readFirstWord(text: string): void {
    for (const char of text) {
      if (this.#firstWord.accept(char)) continue;
      this.#phase = this.#firstWord.isWhole && !WORD_GOES_ON.test(char) ? "silent" : "body";
      return;
    }
  }

  #show(text: string): string {
    if (this.#hasShown || text === "") return text;
    this.#hasShown = true;
    return this.#lead.text + text;
  }
}

/** Decides what of a finished reply is delivered. */
export function readReply(reply: string): Reply {
  const filter = new SilenceFilter();
  const text = filter.push(reply) + filter.end();
  if (filter.silent) return { kind: "silent" };
  return text === "" ? { kind: "empty" } : { kind: "text", text };
}
