// Compares two stores in constant memory. The digest of a kind is the sum of its records' hashes.
import { createHash, hash } from "node:crypto";
import { type Conversation, contentOf, type Items, type Kind, type Records } from "./contents.ts";

export interface Digest {
  count: number;
  sum: bigint;
}

export async function contentHash(conversation: Conversation): Promise<string> {
  const content = createHash("sha256");
  for await (const piece of contentOf(conversation)) content.update(piece);
  return content.digest("hex");
}

/** What must be equal on both sides. `place` is included where the order has a meaning. */
const ESSENCE: { [K in Kind]: (record: Records[K], place: number) => unknown } = {
  notes: ({ agentId, folder, date, bytes }) => [agentId, folder, date, hash("sha256", bytes)],
  jobs: ({ job, runs }, place) => [place, job, runs],
  messages: ({ digest, item, progress }, place) => [place, digest, item, progress],
  deliveries: ({ delivery, failedAt }, place) => [place, delivery, failedAt],
  receipts: ({ digest, receipt }) => [digest, receipt],
  async transcripts(conversation) {
    const { agentId, key, name, state, archivedAt, session } = conversation;
    return [agentId, key, name, state, archivedAt, session?.storedKey, session?.row, await contentHash(conversation)];
  },
};

export async function digestOf<K extends Kind>(kind: K, records: Items<Records[K]>): Promise<Digest> {
  const digest: Digest = { count: 0, sum: 0n };
  for await (const record of records) {
    const essence = await ESSENCE[kind](record, digest.count++);
    digest.sum += BigInt(`0x${hash("sha256", JSON.stringify(essence))}`);
  }
  return digest;
}
