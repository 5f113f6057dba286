export type Api = "openai-completions" | "anthropic-messages";

export interface RequestMessage {
  role: "user" | "assistant" | "tool";
  text: string;
  images: { mimeType: string; data: string }[];
  toolCalls: { id: string; name: string; arguments: unknown }[];
  toolCallId?: string;
  thinking?: string;
}

/** A request, in the same shape for both protocols. */
export interface ModelRequest {
  api: Api;
  model: string;
  apiKey: string | undefined;
  headers: Record<string, string | string[] | undefined>;
  system: string;
  messages: RequestMessage[];
  /** The names of the tools on offer. */
  tools: string[];
  maxTokens: number | undefined;
  /** The size of the whole prompt by this model's own count. */
  tokens: number;
  lastUserText: string;
  /** The JSON as it was sent. */
  body: Record<string, unknown>;
  /** Resolves when the exchange is over; `"cancelled"` if the connection closed before the answer's end. */
  closed: Promise<"answered" | "cancelled">;
}

/** Text that is streamed piece by piece. An async iterable can hold the stream open between two pieces. */
export type Pieces = readonly string[] | AsyncIterable<string>;

export interface ScriptedToolCall {
  name: string;
  /** An object, or the pieces of its JSON. */
  arguments: Record<string, unknown> | Pieces;
  id?: string;
}

export type StopReason = "stop" | "length" | "toolUse";

export interface TokenUsage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export interface ScriptedReply {
  text?: string;
  /** Instead of `text`. */
  chunks?: Pieces;
  thinking?: string;
  /** Issued for `thinking` in place of the model's own signature. */
  signature?: string;
  toolCalls?: ScriptedToolCall[];
  stopReason?: StopReason;
  /** Reported in place of the model's own counts. */
  usage?: Partial<TokenUsage>;
  /** Ends the stream after the content, without its closing events. */
  cut?: boolean;
  /** An HTTP error status, with `error` as its message. */
  status?: number;
  headers?: Record<string, string>;
  /** Without `status`, this arrives as an error event after the content. */
  error?: string;
}

export type Respond = (request: ModelRequest) => string | ScriptedReply | Promise<string | ScriptedReply>;

export type Fault =
  | { kind: "overflow"; tokens: number; maxTokens: number; contextWindow: number }
  | { kind: "call-without-result" | "result-without-call"; index: number; id: string }
  | { kind: "repeated-call-id"; firstIndex: number; index: number; id: string }
  | { kind: "blank-message" | "invalid-signature"; index: number }
  | { kind: "ill-formed-unicode" };

export interface Rejection {
  kind: Fault["kind"];
  message: string;
  request: ModelRequest;
}

/** A message, with the details that only the checks need. */
export interface ParsedMessage {
  message: RequestMessage;
  textBlocks: string[];
  signedThinking: { thinking: string; signature: string }[];
}

export interface ParsedBody {
  system: string;
  messages: ParsedMessage[];
  tools: string[];
  maxTokens: number | undefined;
}

export type Block =
  { type: "text" } | { type: "thinking"; signature: string } | { type: "call"; id: string; name: string };

/** Each method gives the server-sent events for one moment of a reply. */
export interface ReplyEncoder {
  start(usage: TokenUsage): string;
  open(block: Block): string;
  delta(block: Block, text: string): string;
  close(block: Block): string;
  finish(stopReason: StopReason, usage: TokenUsage): string;
  fail(message: string): string;
}

export interface Protocol {
  api: Api;
  /** What clients take as their base URL, and what they add to it. */
  basePath: string;
  endpoint: string;
  /** Whether `maxTokens` has to fit into the window beside the prompt. */
  reservesOutput: boolean;
  parse(body: Record<string, unknown>): ParsedBody;
  describe(fault: Fault): string;
  errorBody(status: number, message: string, fault?: Fault): unknown;
  encoder(model: string): ReplyEncoder;
}
