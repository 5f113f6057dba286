// The message shapes that transcripts hold. They are pi's, so pi and OpenClaw open what we write.

export interface TextBlock {
  type: "text";
  text: string;
  textSignature?: string;
}

export interface ImageBlock {
  type: "image";
  /** Base64. */
  data: string;
  mimeType: string;
  fileName?: string;
}

export interface ThinkingBlock {
  type: "thinking";
  thinking: string;
  thinkingSignature?: string;
  redacted?: boolean;
}

export interface ToolCallBlock {
  type: "toolCall";
  id: string;
  name: string;
  arguments: Record<string, unknown>;
  /** Set when what the model sent as arguments was not a JSON object. */
  argumentsError?: string;
  thoughtSignature?: string;
}

export interface Usage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  totalTokens: number;
  cost: { input: number; output: number; cacheRead: number; cacheWrite: number; total: number };
}

export interface UserMessage {
  role: "user";
  content: string | (TextBlock | ImageBlock)[];
  timestamp: number;
}

export interface AssistantMessage {
  role: "assistant";
  content: (TextBlock | ThinkingBlock | ToolCallBlock)[];
  api: string;
  provider: string;
  model: string;
  usage: Usage;
  stopReason: "stop" | "length" | "toolUse" | "error" | "aborted";
  errorMessage?: string;
  responseId?: string;
  timestamp: number;
}

export interface ToolResultMessage {
  role: "toolResult";
  toolCallId: string;
  toolName: string;
  content: (TextBlock | ImageBlock)[];
  isError: boolean;
  timestamp: number;
}

/** What a model can be sent. */
export type ModelMessage = UserMessage | AssistantMessage | ToolResultMessage;

export interface CustomMessage {
  role: "custom";
  customType: string;
  content: UserMessage["content"];
  display: boolean;
  details?: unknown;
  timestamp: number;
}

export interface CompactionSummaryMessage {
  role: "compactionSummary";
  summary: string;
  tokensBefore: number;
  timestamp: number;
}

export interface BranchSummaryMessage {
  role: "branchSummary";
  summary: string;
  fromId: string;
  timestamp: number;
}

/** A shell command that a person ran in pi. */
export interface BashExecutionMessage {
  role: "bashExecution";
  command: string;
  output: string;
  exitCode?: number | null;
  excludeFromContext?: boolean;
  timestamp: number;
}

export type Message =
  ModelMessage | CustomMessage | CompactionSummaryMessage | BranchSummaryMessage | BashExecutionMessage;

export function emptyUsage(): Usage {
  const none = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  return { ...none, totalTokens: 0, cost: { ...none, total: 0 } };
}

/** A message's plain text, without thinking, images or tool calls. */
export function textOf(message: Message): string {
  if (message.role === "compactionSummary" || message.role === "branchSummary") return message.summary;
  if (message.role === "bashExecution") return `$ ${message.command}\n${message.output}`;
  if (typeof message.content === "string") return message.content;
  const texts: string[] = [];
  for (const block of message.content) if (block.type === "text") texts.push(block.text);
  return texts.join("\n");
}
