import { printable } from "./text.ts";

/** Turns snapshots of a streaming reply into the printable pieces that are still to be written. */
export class GrowingText {
  #shown = "";
  #lineIsOpen = false;
  #broken = false;

  /** Whether `snapshot` carries on from what has been written. */
  isContinuedBy(snapshot: string): boolean {
    return printable(snapshot).startsWith(this.#shown);
  }

  /** A reply that starts over, as after a crash, does so on a new line. */
  advance(snapshot: string): string {
    // Half of a surrogate pair waits for the other.
    const text = printable(snapshot).replace(/[\ud800-\udbff]$/, "");
    if (this.#shown.startsWith(text)) return "";
    const piece = text.startsWith(this.#shown) ? text.slice(this.#shown.length) : this.#endLine() + text;
    const resumed = this.#broken ? piece.replace(/^\n+/, "") : piece;
    this.#shown = text;
    this.#broken &&= resumed === "";
    this.#lineIsOpen = !text.endsWith("\n");
    return resumed;
  }

  /** Makes way for a line from elsewhere, which then stands in for the reply's own paragraph break. */
  makeWay(): string {
    this.#broken = this.#shown !== "";
    return this.#endLine();
  }

  #endLine(): string {
    const ending = this.#lineIsOpen ? "\n" : "";
    this.#lineIsOpen = false;
    return ending;
  }

  /** Ends the open line. The next snapshot is a new reply. */
  finish(): string {
    this.#shown = "";
    this.#broken = false;
    return this.#endLine();
  }
}
