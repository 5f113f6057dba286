// All that the checker knows. Times are `performance.now()` of the one process that observes everything.

export interface SentMessage {
  /** `m<number>`. The text carries it as a tag, and the source uses it as its idempotency key. */
  id: string;
  /** The session's key. */
  session: string;
  /** Messages keep their order only within one source. */
  source: string;
  text: string;
  mode?: string;
  sentAt: number;
  /** Each acknowledgement, since a message may be sent again. */
  acks: { runId: string; at: number }[];
}

export interface Ending {
  runId: string;
  state: string;
  reason?: string;
  answeredBy?: string;
}

export interface ModelCall {
  /** `r<number>`. The reply carries it as a tag. */
  id: string;
  /** The tags in the prompt. */
  prompt: string[];
  startedAt: number;
  /** Just before the end of the reply was sent. */
  endedAt?: number;
}

export interface StoredEntry {
  /** `aside` is a message outside the context: a command, or one that was cancelled or dropped while it waited. */
  kind: "message" | "aside" | "tool-call" | "reply";
  /** Of the message, or of the model call. */
  id: string;
  /** For a reply or a tool call: the run that it belongs to. */
  runId?: string;
}

export interface Stored {
  /** Those of one session are oldest first. */
  transcripts: { session: string; entries: StoredEntry[] }[];
  /** What could not be read. */
  damage: string[];
}

export interface Observations {
  messages: SentMessage[];
  /** The sessions in which a client asked for something that may cancel or drop a message. */
  disturbed: Set<string>;
  terminalEvents: Ending[];
  modelCalls: ModelCall[];
  /** The model calls whose tool ran, once for each run. */
  toolRuns: string[];
  /** Refusals by the gateway or the model that no fault explains. */
  surprises: string[];
}

export interface History extends Observations {
  /** As read at the end. */
  receipts: Ending[];
  /** The sessions whose row said `running` at the end. */
  running: string[];
  stored: Stored;
}

export const tag = (id: string): string => `(${id})`;

export function tagsIn(text: string): string[] {
  return Array.from(text.matchAll(/(?<=\()[mr]\d+(?=\))/g), ([id]) => id);
}

export const isCommand = ({ text }: SentMessage): boolean => text.startsWith("/");
