import { LIMITS } from "@laneway/protocol";
import type { ToolOutput } from "./tool.ts";

const encoder = new TextEncoder();

/** Holds a result to the size of a message, since it too is stored, kept in memory and sent to every watcher. */
export function boundOutput({ content, isError }: ToolOutput): ToolOutput {
  let textRoom: number = LIMITS.messageBytes;
  let imageRoom: number = LIMITS.attachmentBytes;
  let omittedBytes = 0;
  const kept = content.flatMap((block): ToolOutput["content"] => {
    if (block.type === "image") {
      const bytes = Buffer.byteLength(block.data, "base64");
      const fits = bytes <= imageRoom;
      if (fits) imageRoom -= bytes;
      else omittedBytes += bytes;
      return fits ? [block] : [];
    }
    const bytes = Buffer.byteLength(block.text);
    if (bytes <= textRoom) {
      textRoom -= bytes;
      return [block];
    }
    const { read, written } = encoder.encodeInto(block.text, new Uint8Array(textRoom));
    textRoom = 0;
    omittedBytes += bytes - written;
    return read > 0 ? [{ type: "text", text: block.text.slice(0, read) }] : [];
  });
  if (omittedBytes > 0)
    kept.push({ type: "text", text: `[Laneway: the result was too large, and ${omittedBytes} bytes were left out.]` });
  return { content: kept, isError };
}
