import {
  type AssistantMessage,
  emptyUsage,
  type ImageBlock,
  type TextBlock,
  type ThinkingBlock,
  type ToolCallBlock,
  type ToolResultMessage,
  type UserMessage,
} from "@laneway/transcript-store";

// Each function here gives back the very object that it was given when there is nothing to change.

type AssistantBlock = AssistantMessage["content"][number];

export function cleanUser(message: UserMessage): UserMessage | undefined {
  if (typeof message.content === "string") {
    if (isBlank(message.content)) return undefined;
    return message.content.isWellFormed() ? message : { ...message, content: message.content.toWellFormed() };
  }
  const content = mapBlocks(message.content, cleanInput);
  if (content.length === 0) return undefined;
  return content === message.content ? message : { ...message, content };
}

export function cleanResult(result: ToolResultMessage): ToolResultMessage {
  const content = mapBlocks(result.content, cleanInput);
  if (content.length === 0) return { ...result, content: [{ type: "text", text: "(no output)" }] };
  return content === result.content ? result : { ...result, content };
}

export function isFinished({ stopReason }: AssistantMessage): boolean {
  return stopReason !== "aborted" && stopReason !== "error";
}

/** `idOf` gives the id under which a call is sent, or undefined to leave the call out. */
export function cleanAssistant(
  message: AssistantMessage,
  idOf: (call: ToolCallBlock, position: number) => string | undefined,
): AssistantMessage | undefined {
  const content = mapBlocks<AssistantBlock>(message.content, (block, position) => {
    if (block.type === "toolCall") return cleanCall(block, idOf(block, position));
    // A failed call is tried again, whereas the user has read what an aborted one said.
    if (block.type === "text") return message.stopReason === "error" ? undefined : cleanText(block);
    return block;
  });
  if (content.every(isThinking)) return undefined;
  if (!isFinished(message)) {
    const stopReason = content.some((block) => block.type === "toolCall") ? "toolUse" : "stop";
    return detach({ ...message, content, stopReason });
  }
  if (!canReplayThinking(content)) return { ...message, content: withoutThinking(content) };
  return content === message.content ? message : { ...message, content };
}

/** Removes what holds only for the exact prompt that produced the message: its thinking and its token counts. */
export function detach(message: AssistantMessage): AssistantMessage {
  return { ...message, content: withoutThinking(message.content), usage: emptyUsage() };
}

function canReplayThinking(content: readonly AssistantBlock[]): boolean {
  // Mending a block would break its signature, and providers check a message's blocks as one sequence.
  const isIntact = (block: ThinkingBlock): boolean => !!block.thinkingSignature && block.thinking.isWellFormed();
  return content.at(-1)?.type !== "thinking" && content.every((block) => !isThinking(block) || isIntact(block));
}

function withoutThinking(content: AssistantBlock[]): AssistantBlock[] {
  return mapBlocks<AssistantBlock>(content, (block) => {
    if (isThinking(block)) return undefined;
    // A text's signature refers to the thinking that came before it.
    return block.type === "text" && block.textSignature ? { type: "text", text: block.text } : block;
  });
}

function isThinking(block: AssistantBlock): block is ThinkingBlock {
  return block.type === "thinking";
}

function cleanInput(block: TextBlock | ImageBlock): TextBlock | ImageBlock | undefined {
  if (block.type === "text") return cleanText(block);
  return block.data ? block : undefined;
}

function cleanText(block: TextBlock): TextBlock | undefined {
  if (isBlank(block.text)) return undefined;
  return block.text.isWellFormed() ? block : { type: "text", text: block.text.toWellFormed() };
}

function cleanCall(call: ToolCallBlock, id: string | undefined): ToolCallBlock | undefined {
  if (id === undefined) return undefined;
  const renamed = id === call.id ? call : { ...call, id };
  return isWellFormed(renamed) ? renamed : (toWellFormed(renamed) as ToolCallBlock);
}

function isWellFormed(value: unknown): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (typeof value !== "object" || value === null) return true;
  return Object.entries(value).every(([key, member]) => key.isWellFormed() && isWellFormed(member));
}

function toWellFormed(value: unknown): unknown {
  if (typeof value === "string") return value.toWellFormed();
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(toWellFormed);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key.toWellFormed(), toWellFormed(member)]));
}

function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

function mapBlocks<Block>(blocks: Block[], change: (block: Block, position: number) => Block | undefined): Block[] {
  const changed = blocks.map(change);
  if (changed.every((block, position) => block === blocks[position])) return blocks;
  return changed.filter((block) => block !== undefined);
}
