import { randomUUID } from "node:crypto";
import { GatewayDrainingError } from "@laneway/command-queue";
import { LIMITS } from "@laneway/protocol";
import type { EndedReceipt, Receipt, RowChange, SessionRow } from "@laneway/transcript-store";
import { recognizeCommand } from "../commands/recognize.ts";
import { invalidRequest } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { unlessAborted } from "../timing.ts";
import { ResetFlushes } from "../upkeep/reset-flushes.ts";
import { Conversation } from "./conversation.ts";
import { type Inbound, skipsQueue } from "./inbound.ts";

const INBOX_LIMITS = {
  messages: LIMITS.waitingMessages,
  bytes: LIMITS.waitingBytes,
  totalBytes: LIMITS.totalWaitingBytes,
};

export function checkSize({ text, images = [] }: Pick<Inbound, "text" | "images">): void {
  if (!text.trim() && images.length === 0) throw invalidRequest("message or attachment required");
  const bytes = Buffer.byteLength(text);
  if (bytes > LIMITS.messageBytes) {
    throw invalidRequest(
      `the message has ${bytes} bytes and the limit is ${LIMITS.messageBytes}; send it in parts`,
      "MESSAGE_TOO_LARGE",
    );
  }
  const imageBytes = images.reduce((sum, { data }) => sum + Buffer.byteLength(data, "base64"), 0);
  if (imageBytes > LIMITS.attachmentBytes) {
    throw invalidRequest(
      `the attachments have ${imageBytes} bytes and the limit is ${LIMITS.attachmentBytes}`,
      "MESSAGE_TOO_LARGE",
    );
  }
}

/** The way in for every message, and the sessions that have work. A session with none costs no memory here. */
export class Pipeline {
  readonly resetFlushes: ResetFlushes;
  readonly #runtime: Runtime;
  readonly #conversations = new Map<string, Conversation>();
  #draining = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.resetFlushes = new ResetFlushes(runtime);
  }

  get draining(): boolean {
    return this.#draining;
  }

  /** Whether this gateway starts work for the session. */
  runs(key: string): boolean {
    const { passing } = this.#runtime;
    return !this.#draining && (!passing || passing.key === key);
  }

  /** Resolves once the message is on disk. `key` is canonical. */
  async submit(
    key: string,
    inbound: Inbound,
    runId: string = randomUUID(),
  ): Promise<{ receipt: Receipt; duplicate: boolean }> {
    const { store, settings } = this.#runtime;
    if (this.#draining) throw new GatewayDrainingError();
    settings.agentOf(key);
    checkSize(inbound);
    const payload = recognizeCommand(inbound);
    const identity = inbound.images ? JSON.stringify([inbound.text, inbound.images]) : inbound.text;
    const askedMs = this.#runtime.clock.monotonic();
    // A full inbox must not keep `/stop` out.
    const accepted = await store.accept(
      { runId, key, payload, identity },
      skipsQueue(payload) ? undefined : INBOX_LIMITS,
    );
    if (!accepted.duplicate) this.#runtime.meter.synced("accept", askedMs);
    // A repeat too: its sender may have come from a node that died.
    if (!("endedAt" in accepted.receipt)) this.#runtime.cluster?.expectEnding(runId);
    if (!accepted.duplicate) this.#conversation(key).wake();
    return accepted;
  }

  /** Resolves when the message has ended, with its reply if it ended during the wait. */
  async outcome(runId: string, signal: AbortSignal): Promise<{ receipt: EndedReceipt; text?: string }> {
    const { bus, store } = this.#runtime;
    const { promise, resolve } = Promise.withResolvers<{ receipt: EndedReceipt; text?: string }>();
    const listener = (receipt: EndedReceipt, text: string | undefined): void => resolve({ receipt, text });
    bus.on(`ended:${runId}`, listener);
    try {
      const receipt = await store.receipt(runId);
      return receipt && "endedAt" in receipt ? { receipt } : await unlessAborted(promise, signal);
    } finally {
      bus.off(`ended:${runId}`, listener);
    }
  }

  /** Runs `task` in charge of the session. Rejects with `HeldElsewhere` if another node is. */
  with<T>(key: string, task: (conversation: Conversation) => Promise<T>): Promise<T> {
    if (!this.#runtime.cluster) return this.beside(key, task);
    return this.beside(key, (conversation) => conversation.takeCharge().then(() => task(conversation)));
  }

  /** As `with`, for a task that writes nothing, and so does not mind which node runs the session. */
  beside<T>(key: string, task: (conversation: Conversation) => Promise<T>): Promise<T> {
    if (this.#draining) return Promise.reject(new GatewayDrainingError());
    const conversation = this.#conversation(key);
    return conversation.use(() => task(conversation));
  }

  /** Changes a row without waiting for its turn. Creates the session if needed. */
  async patch(key: string, change: RowChange, reason = "patch"): Promise<SessionRow> {
    const { store, settings, bus } = this.#runtime;
    if (this.#draining) throw new GatewayDrainingError();
    settings.agentOf(key);
    const row = await store.patch(key, change);
    bus.publish({ key, row, entries: [], reason });
    this.find(key)?.wake();
    return row;
  }

  /** The session's conversation, if it has work or is being changed. */
  find(key: string): Conversation | undefined {
    return this.#conversations.get(key);
  }

  /** Whether a turn is running for the session, on any node. */
  isAnswering(key: string, row: SessionRow): boolean {
    const conversation = this.find(key);
    if (conversation?.isInCharge) return conversation.isAnswering;
    return this.#runtime.cluster?.isAnsweringElsewhere(row) ?? false;
  }

  /** Looks at an inbox that may have been added to by another process. */
  wake(key: string): void {
    if (!this.runs(key)) return;
    const conversation = this.#conversation(key);
    conversation.refresh();
    conversation.wake();
  }

  retryAll(): void {
    for (const conversation of this.#conversations.values()) conversation.retry();
  }

  /** Takes up what the last process left: cut turns, waiting messages and flushes. */
  async recover(): Promise<void> {
    const { store, passing, cluster } = this.#runtime;
    for (const key of await store.keysWithWork()) this.wake(key);
    if (!passing && !cluster) await this.resetFlushes.recover();
  }

  /** Refuses new work. What is still running after its grace is left for the next start. */
  async drain(upkeepGraceMs: number, turnGraceMs: number): Promise<void> {
    this.#draining = true;
    const answering = [...this.#conversations.values()].some(({ isAnswering }) => isAnswering);
    await this.#runtime.lanes.drain(answering ? turnGraceMs : upkeepGraceMs);
    await Promise.all([...this.#conversations.values(), this.resetFlushes].map((part) => part.settled()));
  }

  #conversation(key: string): Conversation {
    const conversation =
      this.#conversations.get(key) ??
      new Conversation(this.#runtime, key, () => {
        if (this.#conversations.get(key) === conversation) this.#conversations.delete(key);
      });
    this.#conversations.set(key, conversation);
    return conversation;
  }
}
