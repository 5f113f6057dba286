import { Buffer } from "node:buffer";
import type { ImageBlock, ModelMessage, TextBlock, ThinkingBlock, ToolCallBlock } from "@laneway/transcript-store";

// Text is weighed in fourteenths of a token. An ASCII character comes to 4, between prose and code;
// a three-byte one (Chinese, Japanese, Korean) comes to a whole token.
const TOKEN_WEIGHT = 14;
const CHAR_WEIGHT = 4;
const EXTRA_BYTE_WEIGHT = 5;

export const MAX_CHARS_PER_TOKEN: number = TOKEN_WEIGHT / CHAR_WEIGHT;
/** Providers scale images down before counting them, so the size of the file says little. */
export const IMAGE_TOKENS = 1600;
export const MESSAGE_FRAME_TOKENS = 4;
const TOOL_CALL_FRAME_TOKENS = 8;

/** Estimates what a model charges for a text, a message or a list of messages. */
export function estimateTokens(input: string | ModelMessage | readonly ModelMessage[]): number {
  if (typeof input === "string") return textTokens(input);
  if ("role" in input) return messageTokens(input);
  return input.reduce((sum, message) => sum + messageTokens(message), 0);
}

// The UTF-8 length tells the scripts apart in native code, without a look at each character.
function textTokens(text: string): number {
  const extraBytes = Buffer.byteLength(text) - text.length;
  return Math.ceil((text.length * CHAR_WEIGHT + extraBytes * EXTRA_BYTE_WEIGHT) / TOKEN_WEIGHT);
}

function messageTokens({ content }: ModelMessage): number {
  if (typeof content === "string") return MESSAGE_FRAME_TOKENS + textTokens(content);
  let tokens = MESSAGE_FRAME_TOKENS;
  for (const block of content) tokens += blockTokens(block);
  return tokens;
}

function blockTokens(block: TextBlock | ImageBlock | ThinkingBlock | ToolCallBlock): number {
  switch (block.type) {
    case "text":
      return textTokens(block.text);
    case "thinking":
      return textTokens(block.thinking);
    case "image":
      return IMAGE_TOKENS;
    case "toolCall":
      return TOOL_CALL_FRAME_TOKENS + textTokens(block.name) + textTokens(JSON.stringify(block.arguments));
    default:
      // Another program's transcript may hold kinds of block that are never sent.
      return 0;
  }
}
