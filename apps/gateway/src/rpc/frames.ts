// Outgoing WebSocket text frames. `ws` encodes and writes each frame by itself, which for one event and many readers
// costs twenty times as much as copying bytes that were encoded once.
import type { Writable } from "node:stream";

const FINAL_TEXT_FRAME = 0x81;
const KEPT_BYTES = 512 * 1024;
const NO_BUFFER: Buffer = Buffer.alloc(0);

/** An event without its closing brace, so that each reader can be given its own number. */
export function encodeEvent(name: string, payload: object): Buffer {
  return Buffer.from(`{"type":"event","event":"${name}","payload":${JSON.stringify(payload)}`);
}

function headerLength(length: number): number {
  return length < 126 ? 2 : length < 65_536 ? 4 : 10;
}

/** Frames that will leave in one write. Its buffer serves the next batch too, which spares the collector gigabytes. */
export class FrameBatch {
  bytes = 0;
  #buffer = NO_BUFFER;

  /** `ending` is ASCII. */
  add(body: Buffer, ending: string): void {
    const length = body.length + ending.length;
    const header = headerLength(length);
    const out = this.#withRoom(header + length);
    let at = this.bytes;
    out[at] = FINAL_TEXT_FRAME;
    out[at + 1] = header === 2 ? length : header === 4 ? 126 : 127;
    if (header === 4) out.writeUInt16BE(length, at + 2);
    if (header === 10) out.writeBigUInt64BE(BigInt(length), at + 2);
    out.set(body, at + header);
    at += header + body.length;
    for (let index = 0; index < ending.length; index++) out[at++] = ending.charCodeAt(index);
    this.bytes = at;
  }

  writeTo(socket: Writable): void {
    if (this.bytes === 0) return;
    socket.write(this.#buffer.subarray(0, this.bytes));
    // Unless the kernel took it all, the socket still reads from the buffer.
    if (socket.writableLength > 0 || this.#buffer.length > KEPT_BYTES) this.#buffer = NO_BUFFER;
    this.bytes = 0;
  }

  #withRoom(more: number): Buffer {
    if (this.bytes + more > this.#buffer.length) {
      const larger = Buffer.allocUnsafe(Math.max(this.bytes + more, 2 * this.#buffer.length));
      this.#buffer.copy(larger, 0, 0, this.bytes);
      this.#buffer = larger;
    }
    return this.#buffer;
  }
}
