import type { Entry, NewEntry } from "../transcript/entries.ts";
import { TranscriptFile } from "../transcript/transcript-file.ts";

const OWNER_MARK = "laneway.owner";

/** Ends a transcript whose header has no key when it is archived, since no row will name it any more. */
export function ownerMark(sessionKey: string): NewEntry {
  return { type: "custom", customType: OWNER_MARK, data: { sessionKey } };
}

export function isOwnerMark(entry: Entry): entry is Entry & { data?: { sessionKey?: unknown } } {
  return entry.type === "custom" && entry.customType === OWNER_MARK;
}

/** The key that a transcript says it belongs to. OpenClaw's say none. */
export async function readOwner(path: string): Promise<string | undefined> {
  await using file = await TranscriptFile.open(path);
  return await ownerOf(file);
}

export async function ownerOf(file: TranscriptFile): Promise<string | undefined> {
  let owner: unknown = (await file.header())?.sessionKey;
  for await (const { entry } of file.branch()) {
    if (isOwnerMark(entry)) owner = entry.data?.sessionKey;
    break;
  }
  return typeof owner === "string" ? owner : undefined;
}

/** The key of a transcript that names none. */
export function recoveredKey(agentId: string, sessionId: string): string {
  return `agent:${agentId}:recovered:${sessionId.toLowerCase()}`;
}
