// What a chat service implements to talk through the gateway. The built-in channels use nothing more.
import type { ChatType } from "@laneway/session-keys";
import type { ImageBlock } from "@laneway/transcript-store";
import type { ChannelRoute } from "../pipeline/inbound.ts";

export interface ChannelMessage {
  /** Which of the channel's accounts received it. */
  accountId?: string;
  chatType: ChatType;
  /** The person of a direct chat, else the group, channel or room. */
  peerId: string;
  senderId?: string;
  senderName?: string;
  /** The title of a group, channel or room. */
  chatName?: string;
  threadId?: string;
  /** A `thread`, the default, begins with a copy of its chat's context. A `topic` begins empty. */
  threadKind?: "thread" | "topic";
  text: string;
  images?: ImageBlock[];
  /** Unique within its conversation. A message that is given again is not answered again. */
  messageId: string;
}

export interface Ingested {
  sessionKey: string;
  runId: string;
}

export interface ChannelHost {
  /** Resolves once the message is on disk. A rejection with `retryable: true` may pass, so give the message again. */
  ingest(message: ChannelMessage): Promise<Ingested>;
  /** Aborts when the channel must stop receiving. */
  signal: AbortSignal;
  log: Record<"debug" | "info" | "warn", (message: string) => void>;
  /** Logs once, and shows in `status`. */
  warn(message: string): void;
}

export interface ChannelDelivery {
  /** The same in every attempt, also after a crash. */
  id: string;
  to: ChannelRoute;
  /** A `notice` is the gateway's own word, such as that a message failed. */
  kind: "reply" | "notice";
  text: string;
  /** The `messageId` of the message that this answers. */
  inReplyTo?: string;
  sessionKey: string;
  runId: string;
  /** When it was stored, in milliseconds since 1970. */
  createdAt: number;
  /** What an earlier attempt saved. */
  progress?: unknown;
  /** Stores any JSON for later attempts, such as how many parts were sent, and renews the time limit. */
  saveProgress(progress: unknown): Promise<void>;
  /** Aborts at the attempt's time limit, and at shutdown. */
  signal: AbortSignal;
}

export interface Channel {
  /** Lower case. It is part of its sessions' keys. */
  name: string;
  /** Receives messages until `host.signal` aborts. The gateway does not wait for it, and a rejection is a warning. */
  start?(host: ChannelHost): Promise<void> | void;
  /** Resolves once the service has the text. A rejection is retried, as a `DeliveryError` says or with backoff. */
  send(delivery: ChannelDelivery): Promise<void>;
  /** Called every few seconds while a message from that conversation has no outcome. Failures are ignored. */
  typing?(to: ChannelRoute, signal: AbortSignal): Promise<void>;
}

export interface DeliveryAdvice {
  /** The least wait before the next attempt. */
  retryAfterMs?: number;
  /** No further attempt can succeed, so the delivery fails at once. */
  permanent?: boolean;
}

export class DeliveryError extends Error {
  override readonly name = "DeliveryError";
  readonly advice: DeliveryAdvice;

  constructor(message: string, advice: DeliveryAdvice = {}) {
    super(message);
    this.advice = advice;
  }
}
