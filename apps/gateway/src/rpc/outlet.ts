import type { Duplex } from "node:stream";
import { LIMITS } from "@laneway/protocol";
import type { WebSocket } from "ws";
import type { Pace } from "../pace.ts";
import { FrameBatch } from "./frames.ts";

/** How long a peer gets to answer our close frame. */
const CLOSE_GRACE_MS = 2000;
const LARGEST_BATCH_BYTES = 256 * 1024;

/** The sending side of a socket. Frames leave in batches, and a reader that falls behind is cut off. */
export class Outlet {
  readonly #ws: WebSocket;
  readonly #socket: Duplex;
  readonly #pace: Pace;
  readonly #unsent = new FrameBatch();
  #due: "now" | NodeJS.Timeout | undefined;
  #seq = 0;

  constructor(ws: WebSocket, socket: Duplex, pace: Pace) {
    this.#pace = pace;
    this.#ws = ws;
    this.#socket = socket;
  }

  get isOpen(): boolean {
    return this.#ws.readyState === this.#ws.OPEN;
  }

  send(text: string): void {
    this.#add(Buffer.from(text), "", 0);
  }

  /** `event` comes from `encodeEvent`, once for all its readers. */
  event(event: Buffer): void {
    this.#add(event, "}", this.#pace.gatherMs);
  }

  /** An event that needs no subscription. These are numbered, so a client can tell that it missed none. */
  broadcast(event: Buffer): void {
    this.#add(event, `,"seq":${++this.#seq}}`, this.#pace.gatherMs);
  }

  drained(): Promise<void> {
    this.#flush();
    if (!this.#socket.writableNeedDrain || this.#socket.destroyed) return Promise.resolve();
    return new Promise((resolve) => {
      const done = (): void => {
        this.#socket.off("drain", done).off("close", done);
        resolve();
      };
      this.#socket.on("drain", done).on("close", done);
    });
  }

  close(code: number, reason: string): void {
    if (!this.isOpen) return;
    this.#flush();
    // A close reason holds 123 bytes.
    this.#ws.close(code, reason.replace(/[^ -~]/g, "?").slice(0, 123));
    const timer = setTimeout(() => this.#ws.terminate(), CLOSE_GRACE_MS);
    this.#ws.once("close", () => clearTimeout(timer));
  }

  #add(body: Buffer, ending: string, waitMs: number): void {
    if (!this.isOpen) return;
    if (this.#socket.writableLength > LIMITS.bufferedBytes) {
      this.close(1008, "slow consumer");
      return;
    }
    this.#unsent.add(body, ending);
    if (this.#unsent.bytes > LARGEST_BATCH_BYTES) this.#flush();
    else this.#flushWithin(waitMs);
  }

  #flushWithin(waitMs: number): void {
    if (this.#due === "now" || (this.#due && waitMs > 0)) return;
    const flush = (): void => {
      this.#due = undefined;
      this.#flush();
    };
    clearTimeout(this.#due);
    if (waitMs <= 0) setImmediate(flush);
    // At random, or all clients' writes would fall into one round.
    this.#due = waitMs <= 0 ? "now" : setTimeout(flush, waitMs * (0.5 + Math.random() / 2));
  }

  #flush(): void {
    if (this.isOpen) this.#unsent.writeTo(this.#socket);
  }
}
