import { complaintOf, type Ending } from "../connection/delivery.ts";
import { GrowingText } from "../output/growing-text.ts";
import type { Style } from "../output/print.ts";
import type { Screen } from "./screen.ts";

/** Shows a session's replies on the screen, each once, whether it streamed or was fetched after a reconnection. */
export class ReplyView {
  readonly #screen: Screen;
  readonly #text = new GrowingText();
  readonly #ended = new Set<string>();
  #streaming: { runId: string; style: Style | undefined } | undefined;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  get streaming(): boolean {
    return this.#streaming !== undefined;
  }

  /** All of a run's text so far. A change of style, as from reasoning to the answer, starts a new line. */
  grow(runId: string, snapshot: string, style?: Style): void {
    if (style !== this.#streaming?.style) this.#endLine();
    this.#streaming = { runId, style };
    this.#screen.stream(this.#text.advance(snapshot), style);
  }

  /** A line of its own within the turn, such as a tool's name. */
  remark(text: string, style: Style = "dim"): void {
    this.#screen.stream(this.#text.makeWay(), this.#streaming?.style);
    this.#screen.say(text, style);
  }

  end(ending: Ending): void {
    const carrier = ending.answeredBy ?? ending.runId;
    if (this.#ended.has(carrier)) return;
    this.#ended.add(carrier);
    // A chat command is answered in the middle of another run's reply, which goes on afterwards.
    const isAside = this.streaming && this.#streaming?.runId !== carrier && !this.#text.isContinuedBy(ending.text);
    if (isAside) {
      if (ending.text) this.remark(ending.text);
    } else {
      this.grow(carrier, ending.text);
      this.interrupt();
    }
    const complaint = complaintOf(ending);
    if (complaint) this.#screen.say(`[${complaint}]`, ending.outcome === "failed" ? "red" : "yellow");
    else if (ending.outcome === "silent") this.#screen.say("[no reply]", "dim");
    if (!isAside) this.#screen.say("");
  }

  /** Leaves the streaming reply as it stands. */
  interrupt(): void {
    this.#endLine();
    this.#streaming = undefined;
  }

  #endLine(): void {
    this.#screen.stream(this.#text.finish(), this.#streaming?.style);
  }
}
