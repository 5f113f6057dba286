import { printable } from "./text.ts";

/** Turns snapshots of a streaming reply into the printable pieces that are still to be written. */
export class GrowingText {
  #shown = "";
  #lineIsOpen = false;

  /** Whether `snapshot` carries on from what has been written. */
  isContinuedBy(snapshot: string): boolean {
    return printable(snapshot).startsWith(this.#shown);
  }

  /** A reply that starts over, as after a crash, does so on a new line. */
  advance(snapshot: string): string {
    // Half of a surrogate pair waits for the other.
    const text = printable(snapshot).replace(/[\ud800-\udbff]$/, "");
    if (this.#shown.startsWith(text)) return "";
    const piece = text.startsWith(this.#shown) ? text.slice(this.#shown.length) : this.breakLine() + text;
    this.#shown = text;
    this.#lineIsOpen = !text.endsWith("\n");
    return piece;
  }

  /** What ends the open line, if there is one. */
  breakLine(): string {
    const ending = this.#lineIsOpen ? "\n" : "";
    this.#lineIsOpen = false;
    return ending;
  }

  /** As `breakLine`, and the next snapshot is a new reply. */
  finish(): string {
    this.#shown = "";
    return this.breakLine();
  }
}
