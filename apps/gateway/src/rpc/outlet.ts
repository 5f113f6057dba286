import type { Duplex } from "node:stream";
import { LIMITS } from "@laneway/protocol";
import type { WebSocket } from "ws";
import { FrameBatch } from "./frames.ts";

/** How long a peer gets to answer our close frame. */
const CLOSE_GRACE_MS = 2000;
const LARGEST_BATCH_BYTES = 256 * 1024;

/** The sending side of a socket. Frames of one round of the event loop leave in one write, and a reader that falls behind is cut off. */
export class Outlet {
  readonly #ws: WebSocket;
  readonly #socket: Duplex;
  #unsent: FrameBatch | undefined;
  #seq = 0;

  constructor(ws: WebSocket, socket: Duplex) {
    this.#ws = ws;
    this.#socket = socket;
  }

  get isOpen(): boolean {
    return this.#ws.readyState === this.#ws.OPEN;
  }

  send(text: string): void {
    this.#add(Buffer.from(text), "");
  }

  /** `event` comes from `encodeEvent`, once for all its readers. */
  event(event: Buffer): void {
    this.#add(event, "}");
  }

  /** An event that needs no subscription. These are numbered, so a client can tell that it missed none. */
  broadcast(event: Buffer): void {
    this.#add(event, `,"seq":${++this.#seq}}`);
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

  #add(body: Buffer, ending: string): void {
    if (!this.isOpen) return;
    if (this.#socket.writableLength > LIMITS.bufferedBytes) {
      this.close(1008, "slow consumer");
      return;
    }
    if (!this.#unsent) {
      this.#unsent = new FrameBatch();
      setImmediate(() => this.#flush());
    }
    this.#unsent.add(body, ending);
    if (this.#unsent.bytes > LARGEST_BATCH_BYTES) this.#flush();
  }

  #flush(): void {
    const batch = this.#unsent;
    this.#unsent = undefined;
    if (batch && this.isOpen) this.#socket.write(batch.encode());
  }
}
