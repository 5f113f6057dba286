import { TokenRun } from "./token.ts";

/** Emphasis, quotes and stops, which models put around the token. */
const ORNAMENT = /[*`"'.!。]/;

/** Passes text on, except for lines at its very end that hold nothing but the token. */
export class LastLines {
  #held = "";
  #heldToken = false;
  /** Undefined once the current line is known to be ordinary text. */
  #line: TokenRun | undefined = new TokenRun();
  #lineIsBlank = true;

  push(delta: string): string {
    let shown = "";
    for (const piece of delta.split(/([\r\n])/)) {
      if (piece === "\n" || piece === "\r") shown += this.#endLine();
      else if (!this.#mayBeTokenLine(piece)) this.#line = undefined;
      this.#held += piece;
      if (!this.#line) shown += this.#release();
    }
    return shown;
  }

  /** Gives what was held back, or undefined if that was the token. */
  end(): string | undefined {
    const shown = this.#endLine();
    return this.#heldToken ? undefined : shown + this.#release();
  }

  #mayBeTokenLine(piece: string): boolean {
    const line = this.#line;
    if (!line) return false;
    for (const char of piece) {
      const isSpace = /\s/.test(char);
      this.#lineIsBlank &&= isSpace;
      if (!line.accept(char) && (line.isPartial || !(isSpace || ORNAMENT.test(char)))) return false;
    }
    return true;
  }

  #endLine(): string {
    const isToken = this.#line?.isWhole ?? false;
    const shown = isToken || this.#lineIsBlank ? "" : this.#release();
    this.#heldToken ||= isToken;
    this.#line = new TokenRun();
    this.#lineIsBlank = true;
    return shown;
  }

  #release(): string {
    const held = this.#held;
    this.#held = "";
    this.#heldToken = false;
    return held;
  }
}
