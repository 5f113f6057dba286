import { createInterface, type Interface, type Key } from "node:readline";
import { paint, prose, type Style } from "../output/print.ts";

const BRACKETED_PASTE = { on: "\x1b[?2004h", off: "\x1b[?2004l" };

export interface ScreenListeners {
  onMessage(text: string): void;
  onInterrupt(): void;
  onEnd(): void;
}

/**
 * An input line with output above it. Finished lines scroll away; the line that is still
 * streaming and the status are part of readline's prompt, so readline redraws them with what is being typed.
 */
export class Screen {
  readonly #reader: Interface;
  #openLine = "";
  #openStyle: Style | undefined;
  #status = "";
  #pasting = false;
  #pastedLines: string[] = [];
  #closed = false;

  constructor({ onMessage, onInterrupt, onEnd }: ScreenListeners) {
    this.#reader = createInterface({ input: process.stdin, output: process.stdout, historySize: 1000 });
    process.stdin.prependListener("keypress", (_, key: Key) => this.#beforeKey(key));
    process.stdout.write(BRACKETED_PASTE.on);
    this.#reader.on("SIGINT", onInterrupt);
    this.#reader.on("SIGCONT", () => this.#redraw());
    this.#reader.on("close", () => {
      this.#leave();
      onEnd();
    });
    this.#reader.on("line", (line) => {
      this.#pastedLines.push(line);
      const text = this.#pasting ? "" : this.#pastedLines.splice(0).join("\n");
      this.#redraw();
      if (text.trim()) onMessage(text);
    });
    this.#redraw();
  }

  /** Continues the streaming text with a printable piece. */
  stream(piece: string, style?: Style): void {
    const lines = (this.#openLine + piece).split("\n");
    this.#openLine = lines.pop() ?? "";
    this.#openStyle = style;
    // What has scrolled off the top cannot be redrawn, so a very long line is broken.
    if (this.#openLine.length > (process.stdout.columns * process.stdout.rows) / 4) {
      const wordEnd = this.#openLine.lastIndexOf(" ") + 1 || this.#openLine.length;
      lines.push(this.#openLine.slice(0, wordEnd));
      this.#openLine = this.#openLine.slice(wordEnd);
    }
    this.#redraw(lines.map((line) => `${paint(style, line)}\n`).join(""));
  }

  /** Prints whole lines above the streaming text. */
  say(text: string, style?: Style): void {
    this.#redraw(`${paint(style, prose(text))}\n`);
  }

  setStatus(status: string): void {
    if (status === this.#status) return;
    this.#status = status;
    this.#redraw();
  }

  /** Empties the input, and tells whether there was any. */
  clearInput(): boolean {
    const hadInput = this.#reader.line !== "" || this.#pastedLines.length > 0;
    this.#pastedLines = [];
    this.#reader.write("", { ctrl: true, name: "e" });
    this.#reader.write("", { ctrl: true, name: "u" });
    this.#redraw();
    return hadInput;
  }

  close(): void {
    this.#reader.close();
  }

  #beforeKey({ name }: Key): void {
    if (name === "paste-start" || name === "paste-end") this.#pasting = name === "paste-start";
    if (this.#closed || (name !== "return" && name !== "enter")) return;
    // Enter leaves the prompt on the screen, so what is still changing has to be taken out of it first.
    this.#reader.setPrompt(this.#marker());
    this.#reader.prompt(true);
  }

  #marker(): string {
    return paint("cyan", this.#pastedLines.length > 0 ? "… " : "> ");
  }

  #erase(): string {
    const { rows } = this.#reader.getCursorPos();
    return `${rows > 0 ? `\x1b[${rows}A` : ""}\r\x1b[J`;
  }

  #redraw(finished = ""): void {
    if (this.#closed) return;
    process.stdout.cork();
    // Readline starts a redraw by moving up over its last one, so it is given as many blank rows to move over.
    if (finished) process.stdout.write(this.#erase() + finished + "\n".repeat(this.#reader.getCursorPos().rows));
    const above = [paint(this.#openStyle, this.#openLine), paint("dim", this.#status)].filter(Boolean);
    this.#reader.setPrompt([...above, this.#marker()].join("\n"));
    this.#reader.prompt(true);
    process.stdout.uncork();
  }

  #leave(): void {
    this.#closed = true;
    process.stdout.write(this.#erase() + (this.#openLine && `${this.#openLine}\n`) + BRACKETED_PASTE.off);
  }
}
