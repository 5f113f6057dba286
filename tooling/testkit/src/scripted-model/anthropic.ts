import type {
  Block,
  Fault,
  ParsedBody,
  ParsedMessage,
  Protocol,
  ReplyEncoder,
  RequestMessage,
  TokenUsage,
} from "./types.ts";

type Content = string | WireBlock[];

type WireBlock =
  | { type: "text"; text: string }
  | { type: "image"; source: { media_type: string; data: string } }
  | { type: "thinking"; thinking: string; signature: string }
  | { type: "redacted_thinking"; data: string }
  | { type: "tool_use"; id: string; name: string; input: unknown }
  | { type: "tool_result"; tool_use_id: string; content?: Content };

interface WireMessage {
  role: "user" | "assistant";
  content: Content;
}

/** Sets the thinking effort from here on, and has no content. */
interface EffortMarker {
  role: "system";
}

interface Body {
  system?: Content;
  messages?: (WireMessage | EffortMarker)[];
  tools?: { name: string }[];
  max_tokens?: number;
}

const STOP_REASONS = { stop: "end_turn", length: "max_tokens", toolUse: "tool_use" };
const ERROR_TYPES: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

export const anthropic: Protocol = {
  api: "anthropic-messages",
  basePath: "",
  endpoint: "/v1/messages",
  reservesOutput: false,
  parse,
  describe,
  errorBody,
  encoder,
};

function parse({ system = [], messages = [], tools = [], max_tokens }: Body): ParsedBody {
  return {
    system: toMessage("user", system).message.text,
    messages: messages.filter((message) => message.role !== "system").flatMap(splitResults),
    tools: tools.map((tool) => tool.name),
    maxTokens: max_tokens,
  };
}

/** Results count only at the start of a user message. Each becomes a message of its own, as in the other protocol. */
function splitResults({ role, content }: WireMessage): ParsedMessage[] {
  const blocks = toBlocks(content);
  const results = blocks
    .filter((block) => block.type === "tool_result")
    .map((block) => toMessage("tool", block.content ?? [], block.tool_use_id));
  const others = blocks.filter((block) => block.type !== "tool_result");
  if (results.length > 0 && others.length === 0) return results;
  const resultsLead = blocks.slice(0, results.length).every((block) => block.type === "tool_result");
  return resultsLead ? [...results, toMessage(role, others)] : [toMessage(role, others), ...results];
}

function toBlocks(content: Content): WireBlock[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function toMessage(role: RequestMessage["role"], content: Content, toolCallId?: string): ParsedMessage {
  const message: RequestMessage = { role, text: "", images: [], toolCalls: [] };
  const parsed: ParsedMessage = { message, textBlocks: [], signedThinking: [] };
  for (const block of toBlocks(content)) {
    if (block.type === "text") parsed.textBlocks.push(block.text);
    if (block.type === "image") message.images.push({ mimeType: block.source.media_type, data: block.source.data });
    if (block.type === "tool_use") message.toolCalls.push({ id: block.id, name: block.name, arguments: block.input });
    if (block.type === "thinking") parsed.signedThinking.push(block);
    if (block.type === "redacted_thinking") parsed.signedThinking.push({ thinking: "", signature: block.data });
  }
  message.text = parsed.textBlocks.join("\n");
  if (toolCallId !== undefined) message.toolCallId = toolCallId;
  if (parsed.signedThinking.length > 0) message.thinking = parsed.signedThinking.map((b) => b.thinking).join("\n");
  return parsed;
}

function describe(fault: Fault): string {
  switch (fault.kind) {
    case "overflow":
      return `prompt is too long: ${fault.tokens} tokens > ${fault.contextWindow} maximum`;
    case "call-without-result":
      return `messages.${fault.index}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${fault.id}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`;
    case "result-without-call":
      return `messages.${fault.index}.content.0: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${fault.id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`;
    case "repeated-call-id":
      return `messages.${fault.index}.content.0: \`tool_use\` ids must be unique`;
    case "blank-message":
      return "messages: text content blocks must contain non-whitespace text";
    case "invalid-signature":
      return `messages.${fault.index}.content.0: Invalid \`signature\` in \`thinking\` block`;
    case "ill-formed-unicode":
      return "The request body is not valid JSON: no low surrogate in string";
  }
}

function errorBody(status: number, message: string): { type: "error"; error: unknown } {
  const type = ERROR_TYPES[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
  return { type: "error", error: { type, message } };
}

function encoder(model: string): ReplyEncoder {
  const event = (type: string, fields: object = {}): string =>
    `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
  let index = -1;
  const blockDelta = (delta: object): string => event("content_block_delta", { index, delta });
  return {
    start(usage) {
      const message = { id: "msg_scripted", type: "message", role: "assistant", model, content: [], stop_reason: null };
      return event("message_start", { message: { ...message, usage: wireUsage(usage) } });
    },
    open: (block) => event("content_block_start", { index: ++index, content_block: emptyBlock(block) }),
    delta(block, text) {
      if (block.type === "call") return blockDelta({ type: "input_json_delta", partial_json: text });
      return blockDelta(
        block.type === "text" ? { type: "text_delta", text } : { type: "thinking_delta", thinking: text },
      );
    },
    close(block) {
      const seal = block.type === "thinking" ? blockDelta({ type: "signature_delta", signature: block.signature }) : "";
      return seal + event("content_block_stop", { index });
    },
    finish: (stopReason, usage) =>
      event("message_delta", { delta: { stop_reason: STOP_REASONS[stopReason] }, usage: wireUsage(usage) }) +
      event("message_stop"),
    fail: (message) => event("error", errorBody(500, message)),
  };
}

function emptyBlock(block: Block): WireBlock {
  if (block.type === "call") return { type: "tool_use", id: block.id, name: block.name, input: {} };
  return block.type === "text" ? { type: "text", text: "" } : { type: "thinking", thinking: "", signature: "" };
}

function wireUsage({ input, output, cacheRead, cacheWrite }: TokenUsage): object {
  return {
    input_tokens: input,
    output_tokens: output,
    cache_read_input_tokens: cacheRead,
    cache_creation_input_tokens: cacheWrite,
  };
}
