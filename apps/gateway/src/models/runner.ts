import type { AssistantMessage, ModelMessage } from "@laneway/transcript-store";
import type { Credentials, ModelInfo } from "./catalog.ts";

export interface ToolDefinition {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: object;
}

export interface ModelCall {
  /** `upkeep` is a summary or a memory flush, which no one reads. An agent should take no action of its own for it. */
  purpose: "turn" | "upkeep";
  sessionKey: string;
  sessionId: string;
  model: ModelInfo;
  credentials: Credentials;
  systemPrompt: string;
  messages: ModelMessage[];
  tools: readonly ToolDefinition[];
  thinking: string;
  maxTokens: number;
  signal: AbortSignal;
  /** Call with each piece of the reply as it arrives. */
  onText(delta: string): void;
  onThinking(delta: string): void;
  /** Call on any other sign of life. A turn that shows none for `session.writeLock.maxHoldMs` is failed. */
  onProgress(): void;
  /** For a runner with a loop of its own: takes in the messages that have steered the turn since it last asked. */
  steering(): Promise<ModelMessage[]>;
}

export interface ModelReply {
  /** A failure is a message with `stopReason: "error"` and an `errorMessage`. */
  message: AssistantMessage;
  /** `overflow` makes the gateway compact and call again. `rejected` says that the request itself was at fault. */
  failure?: "overflow" | "rate_limit" | "rejected";
  /** For the operator, about a call that succeeded. */
  warning?: string;
}

/** Answers one model call. The gateway runs the tools that the reply asks for, and calls again. */
export type AgentRunner = (call: ModelCall) => Promise<ModelReply>;
