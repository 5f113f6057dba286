// Outgoing WebSocket text frames. `ws` encodes and writes each frame by itself, which for one event and many readers
// costs twenty times as much as copying bytes that were encoded once.
const FINAL_TEXT_FRAME = 0x81;

/** An event without its closing brace, so that each reader can be given its own number. */
export function encodeEvent(name: string, payload: object): Buffer {
  return Buffer.from(`{"type":"event","event":"${name}","payload":${JSON.stringify(payload)}`);
}

function headerLength(length: number): number {
  return length < 126 ? 2 : length < 65_536 ? 4 : 10;
}

/** Frames that will leave in one write. */
export class FrameBatch {
  bytes = 0;
  readonly #frames: { body: Buffer; ending: string }[] = [];

  /** `ending` is ASCII. */
  add(body: Buffer, ending: string): void {
    const length = body.length + ending.length;
    this.#frames.push({ body, ending });
    this.bytes += headerLength(length) + length;
  }

  encode(): Buffer {
    const out = Buffer.allocUnsafe(this.bytes);
    let at = 0;
    for (const { body, ending } of this.#frames) {
      const length = body.length + ending.length;
      const header = headerLength(length);
      out[at] = FINAL_TEXT_FRAME;
      out[at + 1] = header === 2 ? length : header === 4 ? 126 : 127;
      if (header === 4) out.writeUInt16BE(length, at + 2);
      if (header === 10) out.writeBigUInt64BE(BigInt(length), at + 2);
      out.set(body, at + header);
      at += header + body.length;
      for (let index = 0; index < ending.length; index++) out[at++] = ending.charCodeAt(index);
    }
    return out;
  }
}
