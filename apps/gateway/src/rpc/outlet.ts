import type { Duplex } from "node:stream";
import { LIMITS } from "@laneway/protocol";
import type { WebSocket } from "ws";

/** How long a peer gets to answer our close frame. */
const CLOSE_GRACE_MS = 2000;

/** The sending side of a socket. Frames of one round of the event loop leave in one write, and a reader that falls behind is cut off. */
export class Outlet {
  readonly #ws: WebSocket;
  readonly #socket: Duplex;
  #corked = false;
  #seq = 0;

  constructor(ws: WebSocket, socket: Duplex) {
    this.#ws = ws;
    this.#socket = socket;
  }

  get isOpen(): boolean {
    return this.#ws.readyState === this.#ws.OPEN;
  }

  send(text: string): void {
    if (!this.isOpen) return;
    if (this.#ws.bufferedAmount > LIMITS.bufferedBytes) {
      this.close(1008, "slow consumer");
      return;
    }
    if (!this.#corked) {
      this.#corked = true;
      this.#socket.cork();
      setImmediate(() => {
        this.#corked = false;
        this.#socket.uncork();
      });
    }
    this.#ws.send(text);
  }

  /** `payload` is JSON already, so that one event is serialized once for all its readers. */
  event(name: string, payload: string): void {
    this.send(`{"type":"event","event":"${name}","payload":${payload}}`);
  }

  /** An event that needs no subscription. These are numbered, so a client can tell that it missed none. */
  broadcast(name: string, payload: string): void {
    this.send(`{"type":"event","event":"${name}","payload":${payload},"seq":${++this.#seq}}`);
  }

  drained(): Promise<void> {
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
    // A close reason holds 123 bytes.
    this.#ws.close(code, reason.replace(/[^ -~]/g, "?").slice(0, 123));
    const timer = setTimeout(() => this.#ws.terminate(), CLOSE_GRACE_MS);
    this.#ws.once("close", () => clearTimeout(timer));
  }
}
