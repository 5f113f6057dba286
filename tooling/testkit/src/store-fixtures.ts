// By path, because the store's own tests depend on this package and the workspace allows no cycle.
import type {
  Change,
  Committed,
  Entry,
  NewEntry,
  SessionStore,
} from "../../../packages/transcript-store/dist/index.js";

export type { SessionStore };

export const KEY = "agent:main:main";
export const OTHER_KEY = "agent:main:other";

export function said(text: string): NewEntry {
  return { type: "message", message: { role: "user", content: text, timestamp: 1 } };
}

/** A message's text, a compaction's summary, and any other entry's type. */
export function textsOf(entries: readonly Entry[] = []): string[] {
  return entries.map((entry) => {
    if (entry.type === "compaction") return entry.summary;
    if (entry.type !== "message" || !("content" in entry.message)) return entry.type;
    const { content } = entry.message;
    return typeof content === "string" ? content : content.map((block) => ("text" in block ? block.text : "")).join("");
  });
}

export async function commit(store: SessionStore, key: string, change: Change): Promise<Committed> {
  await using claim = await store.claim(key);
  return await claim.commit(change);
}

export function say(store: SessionStore, key: string, ...texts: string[]): Promise<Committed> {
  return commit(store, key, { append: texts.map(said) });
}

export async function historyTexts(store: SessionStore, key: string, sessionId?: string): Promise<string[]> {
  return textsOf((await store.history(key, { limit: Infinity, sessionId }))?.entries);
}
