/** What a model answers when it has nothing to say. */
export const SILENT_TOKEN = "NO_REPLY";

/** Follows a run of tokens, one character at a time and without regard to case. */
export class TokenRun {
  #matched = 0;

  /** Whether the characters so far are one or more whole tokens. */
  get isWhole(): boolean {
    return this.#matched > 0 && !this.isPartial;
  }

  get isPartial(): boolean {
    return this.#matched % SILENT_TOKEN.length !== 0;
  }

  /** Takes `char` if it continues the run. */
  accept(char: string): boolean {
    if (char.toUpperCase() !== SILENT_TOKEN[this.#matched % SILENT_TOKEN.length]) return false;
    this.#matched++;
    return true;
  }
}
