import { type ToolResultMessage, textOf } from "@laneway/transcript-store";
import { clipToTokens, tailWithinTokens } from "../clip.ts";
import { estimateTokens, IMAGE_TOKENS, MESSAGE_FRAME_TOKENS } from "../tokens.ts";

/** Fits one step's results into `maxTokens`. Small ones stay whole, and the large ones share the rest equally. */
export function trimResults(results: ToolResultMessage[], maxTokens: number): ToolResultMessage[] {
  if (results.length === 0) return results;
  const sized = results.map((result) => ({ result, tokens: estimateTokens(result) }));
  const share = largestShare(
    sized.map(({ tokens }) => tokens),
    maxTokens,
  );
  return sized.map(({ result, tokens }) => (tokens > share ? shorten(result, share) : result));
}

function largestShare(sizes: readonly number[], maxTokens: number): number {
  let left = maxTokens;
  for (const [served, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - served));
    if (size > share) return share;
    left -= size;
  }
  return maxTokens;
}

/** Keeps the start and the end of a result's text, where headings and errors are, and the images that fit. */
export function shorten(result: ToolResultMessage, maxTokens: number): ToolResultMessage {
  const text = textOf(result);
  const allImages = result.content.filter((block) => block.type === "image");
  const longestNotice = estimateTokens(notice(text.length, allImages.length));
  const room = Math.max(0, maxTokens - MESSAGE_FRAME_TOKENS - longestNotice);
  const images = allImages.slice(0, Math.floor(room / IMAGE_TOKENS));
  const textRoom = room - images.length * IMAGE_TOKENS;
  const head = clipToTokens(text, (textRoom * 2) / 3);
  const tail = tailWithinTokens(text.slice(head.length), textRoom - estimateTokens(head));
  const leftOut = text.length - head.length - tail.length;
  const gap = notice(leftOut, allImages.length - images.length);
  const shortened = leftOut === 0 ? text + gap : head + gap + tail;
  return { ...result, content: [{ type: "text", text: shortened }, ...images] };
}

function notice(characters: number, images: number): string {
  return `\n[${characters} characters${images > 0 ? ` and ${images} images` : ""} left out to save context]\n`;
}
