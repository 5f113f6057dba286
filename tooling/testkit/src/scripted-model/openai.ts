import type { Fault, ParsedBody, ParsedMessage, Protocol, ReplyEncoder, RequestMessage } from "./types.ts";

type Part = { type: "text"; text: string } | { type: "image_url"; image_url: { url: string } };

interface WireMessage {
  role: "system" | "developer" | RequestMessage["role"];
  content?: string | Part[] | null;
  reasoning_content?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

interface Body {
  messages?: WireMessage[];
  tools?: { function: { name: string } }[];
  max_tokens?: number;
  max_completion_tokens?: number;
}

const FINISH_REASONS = { stop: "stop", length: "length", toolUse: "tool_calls" };

export const openai: Protocol = {
  api: "openai-completions",
  basePath: "/v1",
  endpoint: "/chat/completions",
  reservesOutput: true,
  parse,
  describe,
  errorBody,
  encoder,
};

function parse({ messages = [], tools = [], max_tokens, max_completion_tokens }: Body): ParsedBody {
  const system: string[] = [];
  const parsed: ParsedMessage[] = [];
  for (const { role, content, reasoning_content, tool_calls = [], tool_call_id } of messages) {
    const parts: Part[] = typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
    const textBlocks = parts.flatMap((part) => (part.type === "text" ? [part.text] : []));
    const text = textBlocks.join("\n");
    if (role === "system" || role === "developer") {
      system.push(text);
      continue;
    }
    const message: RequestMessage = {
      role,
      text,
      images: parts.flatMap((part) => (part.type === "image_url" ? [parseDataUrl(part.image_url.url)] : [])),
      toolCalls: tool_calls.map(({ id, function: call }) => ({
        id,
        name: call.name,
        arguments: JSON.parse(call.arguments),
      })),
      ...(tool_call_id !== undefined && { toolCallId: tool_call_id }),
      ...(reasoning_content && { thinking: reasoning_content }),
    };
    // Beside tool calls, "" is a usual way to say that there is no text.
    parsed.push({ message, textBlocks: content === "" ? [] : textBlocks, signedThinking: [] });
  }
  return {
    system: system.join("\n"),
    messages: parsed,
    tools: tools.map((tool) => tool.function.name),
    maxTokens: max_completion_tokens ?? max_tokens,
  };
}

function parseDataUrl(url: string): RequestMessage["images"][number] {
  const [mimeType = "", data = ""] = url.replace(/^data:/, "").split(";base64,");
  return { mimeType, data };
}

function describe(fault: Fault): string {
  switch (fault.kind) {
    case "overflow": {
      const { tokens, maxTokens, contextWindow } = fault;
      const excess =
        tokens > contextWindow
          ? `your messages resulted in ${tokens} tokens. Please reduce the length of the messages.`
          : `you requested ${tokens + maxTokens} tokens (${tokens} in the messages, ${maxTokens} in the completion). Please reduce the length of the messages or completion.`;
      return `This model's maximum context length is ${contextWindow} tokens. However, ${excess}`;
    }
    case "call-without-result":
      return `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${fault.id}`;
    case "result-without-call":
      return "Invalid parameter: messages with role 'tool' must be a response to a preceeding message with 'tool_calls'.";
    case "repeated-call-id":
      return `Invalid parameter: Duplicate value for 'tool_call_id' of '${fault.id}', in messages[${fault.firstIndex}] and messages[${fault.index}].`;
    case "blank-message":
      return `Invalid 'messages[${fault.index}].content': empty string. Expected a string with minimum length 1, but got an empty string instead.`;
    default:
      return "We could not parse the JSON body of your request.";
  }
}

function errorBody(status: number, message: string, fault?: Fault): unknown {
  const type = status >= 500 ? "server_error" : "invalid_request_error";
  return { error: { message, type, param: null, code: fault?.kind === "overflow" ? "context_length_exceeded" : null } };
}

function encoder(model: string): ReplyEncoder {
  const event = (data: unknown): string => `data: ${JSON.stringify(data)}\n\n`;
  const chunk = (fields: object): string =>
    event({ id: "chatcmpl-scripted", object: "chat.completion.chunk", created: 0, model, ...fields });
  const choice = (delta: object, finish_reason: string | null = null): string =>
    chunk({ choices: [{ index: 0, delta, finish_reason }] });
  let index = -1;
  return {
    start: () => choice({ role: "assistant", content: "" }),
    open(block) {
      if (block.type !== "call") return "";
      const call = { index: ++index, id: block.id, type: "function", function: { name: block.name, arguments: "" } };
      return choice({ tool_calls: [call] });
    },
    delta(block, text) {
      if (block.type === "call") return choice({ tool_calls: [{ index, function: { arguments: text } }] });
      return choice(block.type === "text" ? { content: text } : { reasoning_content: text });
    },
    close: () => "",
    finish(stopReason, { input, output, cacheRead, cacheWrite }) {
      const prompt = input + cacheRead + cacheWrite;
      const usage = {
        prompt_tokens: prompt,
        completion_tokens: output,
        total_tokens: prompt + output,
        prompt_tokens_details: { cached_tokens: cacheRead, cache_write_tokens: cacheWrite },
      };
      return `${choice({}, FINISH_REASONS[stopReason])}${chunk({ choices: [], usage })}data: [DONE]\n\n`;
    },
    fail: (message) => event(errorBody(500, message)),
  };
}
