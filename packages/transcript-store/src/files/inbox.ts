import { checkRepeat, digestOf, inboxFull, notOpen, openReceipt } from "../rules.ts";
import type { Change, EndedReceipt, InboxItem, InboxLimits, NewMessage, Receipt } from "../store.ts";
import type { Effect, Journal, Statement } from "./journal.ts";

interface Slot<P> {
  id: number;
  digest: string;
  item: InboxItem<P>;
  bytes: number;
  /** Set until the accept is durable. Meanwhile the slot holds its place but is not work. */
  storing?: Promise<void>;
}

interface SessionInbox<P> {
  slots: Set<Slot<P>>;
  bytes: number;
}

function putItem<P>({ id, digest, item: { progress, ...item } }: Slot<P>): Statement {
  return ["putItem", id, digest, JSON.stringify(item), progress ? JSON.stringify(progress) : null];
}

/** As UTF-8, ids that differ only in half a surrogate pair would be equal. */
export function storedId(runId: string): string {
  return JSON.stringify(runId);
}

/** Accepted messages and their receipts. The journal is the queue; this mirrors its open part. */
export class Inbox<P> {
  readonly #journal: Journal;
  readonly #byRunId = new Map<string, Slot<P>>();
  readonly #byKey = new Map<string, SessionInbox<P>>();
  #totalBytes = 0;
  #lastId = 0;

  constructor(journal: Journal) {
    this.#journal = journal;
    for (const row of journal.query("SELECT * FROM inbox ORDER BY id").iterate()) {
      const item: InboxItem<P> = JSON.parse(String(row.item));
      if (row.progress) item.progress = JSON.parse(String(row.progress));
      this.#lastId = Number(row.id);
      this.#add({ id: this.#lastId, digest: String(row.digest), item, bytes: Buffer.byteLength(String(row.item)) });
    }
  }

  /** `checkRoom` may refuse a new message by its size. A repeat is never refused for lack of room. */
  async accept(
    message: NewMessage<P>,
    nowMs: number,
    checkRoom: (bytes: number) => void,
  ): Promise<{ receipt: Receipt; duplicate: boolean }> {
    const { runId, key, payload } = message;
    const item: InboxItem<P> = { runId, key, payload, acceptedAt: nowMs };
    const digest = digestOf(message);
    const open = this.#byRunId.get(runId);
    const earlier = open ? { digest: open.digest, receipt: openReceipt(open.item) } : this.#ended(runId);
    if (earlier) {
      checkRepeat(runId, digest, earlier.digest);
      await open?.storing;
      return { receipt: earlier.receipt, duplicate: true };
    }
    const text = JSON.stringify(item);
    const slot: Slot<P> = { id: ++this.#lastId, digest, item, bytes: Buffer.byteLength(text) };
    checkRoom(slot.bytes);
    this.#add(slot);
    slot.storing = this.#journal.write([["putItem", slot.id, digest, text, null]]);
    try {
      await slot.storing;
    } catch (error) {
      this.#remove(slot);
      throw error;
    }
    slot.storing = undefined;
    return { receipt: openReceipt(item), duplicate: false };
  }

  checkLimits(key: string, bytes: number, limits: InboxLimits): void {
    const inbox = this.#byKey.get(key);
    if ((inbox?.slots.size ?? 0) >= limits.messages) throw inboxFull("messages", key, limits);
    if ((inbox?.bytes ?? 0) + bytes > limits.bytes) throw inboxFull("bytes", key, limits);
    if (this.#totalBytes + bytes > limits.totalBytes) throw inboxFull("totalBytes", key, limits);
  }

  receipt(runId: string): Receipt | undefined {
    const slot = this.#byRunId.get(runId);
    if (slot) return slot.storing ? undefined : openReceipt(slot.item);
    return this.#ended(runId)?.receipt;
  }

  items(key: string): InboxItem<P>[] {
    const items: InboxItem<P>[] = [];
    for (const slot of this.#byKey.get(key)?.slots ?? []) if (!slot.storing) items.push(slot.item);
    return items;
  }

  keys(): string[] {
    // Slots become durable in order, so the first one speaks for the session.
    return Array.from(this.#byKey.keys()).filter((key) => !this.#byKey.get(key)?.slots.values().next().value?.storing);
  }

  /** The inbox's part in a commit on `key`. */
  plan(
    key: string,
    { advance = [], settle = [] }: Change,
    end: Pick<EndedReceipt, "endedAt" | "sessionId" | "seq">,
  ): Effect & { receipts: EndedReceipt[] } {
    const advanced = advance.map(({ runId, progress }) => ({ slot: this.#open(key, runId), progress }));
    const settled = settle.map((settlement) => {
      const slot = this.#open(key, settlement.runId);
      return { slot, receipt: { ...settlement, ...end, key, acceptedAt: slot.item.acceptedAt } };
    });
    const statements = advanced.map(
      ({ slot, progress }): Statement => ["setProgress", JSON.stringify(progress), slot.id],
    );
    for (const { slot, receipt } of settled) {
      statements.push(["deleteItem", slot.id]);
      statements.push(["putReceipt", storedId(receipt.runId), slot.digest, receipt.endedAt, JSON.stringify(receipt)]);
    }
    return {
      receipts: settled.map(({ receipt }) => receipt),
      statements,
      undo: () => [
        ...[...advanced, ...settled].map(({ slot }) => putItem(slot)),
        ...settled.map(({ receipt }): Statement => ["deleteReceipt", storedId(receipt.runId)]),
      ],
      apply: () => {
        for (const { slot, progress } of advanced) slot.item = { ...slot.item, progress };
        for (const { slot } of settled) this.#remove(slot);
      },
    };
  }

  #open(key: string, runId: string): Slot<P> {
    const slot = this.#byRunId.get(runId);
    if (slot?.item.key !== key) throw notOpen(key, runId);
    return slot;
  }

  #ended(runId: string): { digest: string; receipt: EndedReceipt } | undefined {
    const row = this.#journal.query("SELECT digest, receipt FROM receipts WHERE run_id = ?").get(storedId(runId));
    return row && { digest: String(row.digest), receipt: JSON.parse(String(row.receipt)) };
  }

  #add(slot: Slot<P>): void {
    const inbox = this.#byKey.get(slot.item.key) ?? { slots: new Set(), bytes: 0 };
    this.#byKey.set(slot.item.key, inbox);
    this.#byRunId.set(slot.item.runId, slot);
    inbox.slots.add(slot);
    inbox.bytes += slot.bytes;
    this.#totalBytes += slot.bytes;
  }

  #remove(slot: Slot<P>): void {
    const inbox = this.#byKey.get(slot.item.key);
    if (!inbox?.slots.delete(slot)) return;
    this.#byRunId.delete(slot.item.runId);
    inbox.bytes -= slot.bytes;
    this.#totalBytes -= slot.bytes;
    if (inbox.slots.size === 0) this.#byKey.delete(slot.item.key);
  }
}
