const REASONING_TAGS = ["<think>", "<thinking>", "<thought>", "<reasoning>"];

/** Collects what may stand before a reply's first word: white space and reasoning blocks. */
export class Lead {
  #text = "";
  /** The start of what may become an opening tag. */
  #opening = "";
  #closingTag: string | undefined;
  #lastChars = "";

  get text(): string {
    return this.#text;
  }

  /** Gives the text after the lead, once the lead is known to be over. */
  push(delta: string): string | undefined {
    let read = 0;
    for (const char of delta) {
      read += char.length;
      if (!this.#accept(char)) return this.#opening + delta.slice(read);
    }
    return undefined;
  }

  /** Gives what was held as the possible start of a tag. */
  end(): string {
    return this.#opening;
  }

  #accept(char: string): boolean {
    if (this.#closingTag) {
      this.#text += char;
      this.#lastChars = (this.#lastChars + char).slice(-this.#closingTag.length);
      if (this.#lastChars.toLowerCase() === this.#closingTag) this.#closingTag = undefined;
      return true;
    }
    if (this.#opening === "" && /\s/.test(char)) {
      this.#text += char;
      return true;
    }
    this.#opening += char;
    const opening = this.#opening.toLowerCase();
    if (!REASONING_TAGS.includes(opening)) return REASONING_TAGS.some((tag) => tag.startsWith(opening));
    this.#closingTag = `</${opening.slice(1)}`;
    this.#text += this.#opening;
    this.#opening = "";
    return true;
  }
}
