// All that the checker knows. Times are `performance.now()` of the one process that observes everything.

export interface SentMessage {
  /** `m<number>`. The text carries it as a tag, and the source uses it as its idempotency key. */
  id: string;
  /** The session's key. */
  session: string;
  source: string;
  /** Its acknowledgement promised a later run, and so no order. */
  isScheduled?: boolean;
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
  /** Of the message, or of the model call. A command has no tag, so this is its run id. */
  id: string;
  /** For a reply or a tool call: the run that it belongs to. */
  runId?: string;
}

/** A trace of a subagent. */
export interface Handover {
  /** The parent holds `started`, `report` and a cancelled or dropped `report-aside`; the child `task` and `result`. */
  kind: "started" | "task" | "result" | "report" | "report-aside";
  /** The session that holds it. */
  session: string;
  /** The child's key. */
  child: string;
  /** `t<number>`, if the text has that tag. The model call `r<number>` gave the task, and the result repeats its tag. */
  task?: string;
}

export interface Delivered {
  id: string;
  peer: string;
  runId: string;
  /** The tags in its text. */
  tags: string[];
}

export interface Stored {
  /** Those of one session are oldest first. */
  transcripts: { session: string; entries: StoredEntry[] }[];
  handovers: Handover[];
  /** What could not be read. */
  damage: string[];
}

export interface Observations {
  messages: SentMessage[];
  /** The sessions in which a client asked for something that may cancel or drop a message. */
  disturbed: Set<string>;
  /** Where there are several nodes, `heard` says by which client and from which node. */
  terminalEvents: (Ending & { heard?: string })[];
  /** The peer to which a session's replies go, for the sessions that have one. */
  peers: Map<string, string>;
  /** What the webhook took, in order. */
  deliveries: Delivered[];
  /** Each time that a session's label was read: the last one acknowledged, and the one found. */
  labels: { session: string; set: string; found: string | undefined }[];
  modelCalls: ModelCall[];
  /** The model calls whose tool ran, once for each run. */
  toolRuns: string[];
  /** Refusals by the gateway or the model that no fault explains. */
  surprises: string[];
}

export interface History extends Observations {
  /** As read at the end. */
  receipts: Ending[];
  /** The work that was still open at the end: rows that say `running`, messages, deliveries and cron jobs. */
  unfinished: string[];
  /** The run ids in the cron jobs' logs. */
  cronRuns: string[];
  stored: Stored;
}

export const tag = (id: string): string => `(${id})`;

export function tagsIn(text: string): string[] {
  return Array.from(text.matchAll(/(?<=\()[mrt]\d+(?=\))/g), ([id]) => id);
}

export const isTask = (id: string): boolean => id.startsWith("t");
export const taskOf = (callId: string): string => callId.replace("r", "t");
export const giverOf = (taskId: string): string => taskId.replace("t", "r");

export const isCommand = ({ text }: SentMessage): boolean => text.startsWith("/");
