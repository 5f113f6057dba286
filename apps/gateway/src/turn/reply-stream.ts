import { SilenceFilter } from "@laneway/compaction";
import type { EventPayload } from "@laneway/protocol";
import { chatMessage } from "../pipeline/change.ts";
import type { Runtime } from "../runtime.ts";

/** Deltas repeat the whole text so far, as OpenClaw's clients expect. Past this length that would swamp the socket. */
const LONGEST_REPEATED_TEXT = 256 * 1024;

/** So that a stream's traffic stays level, a delta waits longer the more it repeats. */
const REPEATED_PER_MS = 500;

const repeated = (text: string): string | undefined => (text.length <= LONGEST_REPEATED_TEXT ? text : undefined);

/** One turn's `chat` deltas and `agent` events. What a silent reply says never gets out. */
export class ReplyStream implements Disposable {
  /** All that the turn has shown. */
  text: string;
  /** What the current model call has shown. */
  callText = "";
  thinking = "";
  readonly #runtime: Runtime;
  readonly #sessionKey: string;
  readonly #runId: string;
  readonly #streamsThinking: boolean;
  #filter = new SilenceFilter();
  #heard = false;
  #unsent = { chat: "", assistant: "", thinking: "" };
  #cancelTimer: (() => void) | undefined;
  #sentAtMs = -Infinity;
  #seq = 0;

  constructor(
    runtime: Runtime,
    sessionKey: string,
    runId: string,
    options: { shownBefore: string; streamsThinking: boolean },
  ) {
    this.#runtime = runtime;
    this.#sessionKey = sessionKey;
    this.#runId = runId;
    this.#streamsThinking = options.streamsThinking;
    this.text = options.shownBefore;
    runtime.bus.pace.streams++;
  }

  [Symbol.dispose](): void {
    this.#runtime.bus.pace.streams--;
  }

  get lastSeq(): number {
    return this.#seq;
  }

  onText = (delta: string): void => {
    this.#heard = true;
    this.#show(this.#filter.push(delta));
  };

  onThinking = (delta: string): void => {
    this.thinking += delta;
    if (!this.#streamsThinking) return;
    this.#unsent.thinking += delta;
    this.#sendSoon();
  };

  /** Ends one model call's text, and says whether it was a silent reply. */
  endCall(wholeText: string): boolean {
    if (!this.#heard) this.onText(wholeText);
    this.#show(this.#filter.end());
    this.flush();
    const { silent } = this.#filter;
    this.#filter = new SilenceFilter();
    this.#heard = false;
    this.callText = "";
    return silent;
  }

  emit(stream: EventPayload<"agent">["stream"], data: Record<string, unknown>): void {
    const { bus, clock } = this.#runtime;
    bus.emit("agent", {
      runId: this.#runId,
      sessionKey: this.#sessionKey,
      seq: ++this.#seq,
      ts: clock.now(),
      stream,
      data,
    });
  }

  flush(): void {
    const { bus, clock } = this.#runtime;
    const { chat, assistant, thinking } = this.#unsent;
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (!chat && !thinking) return;
    this.#unsent = { chat: "", assistant: "", thinking: "" };
    this.#sentAtMs = clock.monotonic();
    if (thinking) this.emit("thinking", { text: repeated(this.thinking), delta: thinking });
    if (!chat) return;
    this.emit("assistant", { text: repeated(this.callText), delta: assistant });
    const message = repeated(this.text) === undefined ? undefined : chatMessage(this.text, clock.now());
    bus.emit("chat", {
      runId: this.#runId,
      sessionKey: this.#sessionKey,
      seq: this.#seq,
      state: "delta",
      deltaText: chat,
      message,
    });
  }

  #show(delta: string): void {
    if (!delta) return;
    const joined = this.text && !this.callText ? `\n\n${delta}` : delta;
    this.text += joined;
    this.callText += delta;
    this.#unsent.chat += joined;
    this.#unsent.assistant += delta;
    this.#sendSoon();
  }

  #sendSoon(): void {
    const { clock, bus } = this.#runtime;
    const repeats = repeated(this.#unsent.chat ? this.text : this.thinking)?.length ?? 0;
    const waitMs = this.#sentAtMs + Math.max(bus.pace.intervalMs, repeats / REPEATED_PER_MS) - clock.monotonic();
    if (waitMs <= 0) this.flush();
    else this.#cancelTimer ??= clock.after(waitMs, () => this.flush());
  }
}
