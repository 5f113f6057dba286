// Writes rows and transcripts into a state folder that no gateway opens meanwhile.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { nodeDisk, type SessionRow, StoreError } from "@laneway/transcript-store";
import {
  datedName,
  formatIndex,
  INDEX_FILE,
  makeDurableFolder,
  parseFileName,
  sessionsDir,
  stampOf,
} from "@laneway/transcript-store/folder";
import { type Conversation, contentOf, type Items } from "./contents.ts";
import { agentsIn } from "./folder-reader.ts";

const PARALLEL_SYNCS = 8;

interface AgentFolder {
  dir: string;
  rows: [string, SessionRow][];
  names: Set<string>;
}

function plainName(name: string): string {
  if (!/[/\\\0]|^\.{0,2}$/.test(name)) return name;
  throw new StoreError("UNREADABLE", `${JSON.stringify(name)} cannot be the name of a file`);
}

function fileNameOf({ name, state, archivedAt = 0 }: Conversation): string {
  return plainName(state === "current" ? name : datedName(name, state, archivedAt));
}

async function writeTranscript(path: string, conversation: Conversation): Promise<void> {
  // A stored transcript only ever grows, so a file of the right size is one that an earlier run finished.
  if (stampOf(path)?.size === conversation.size) return;
  nodeDisk.remove(path);
  nodeDisk.append(path, Buffer.alloc(0));
  for await (const piece of contentOf(conversation)) nodeDisk.append(path, piece);
}

/** Drops the transcripts of an earlier run that the source no longer has, adds the index, and syncs it all. */
async function seal({ dir, rows, names }: AgentFolder): Promise<void> {
  for (const name of readdirSync(dir)) {
    const { kind } = parseFileName(name);
    if (!names.has(name) && (kind === "transcript" || kind === "archive")) nodeDisk.remove(join(dir, name));
  }
  await nodeDisk.write(join(dir, INDEX_FILE), formatIndex(rows));
  const unsynced = names.add(INDEX_FILE).values();
  await Promise.all(
    Array.from({ length: PARALLEL_SYNCS }, async () => {
      for (const name of unsynced) await nodeDisk.sync(join(dir, name));
    }),
  );
  await nodeDisk.sync(dir);
}

export async function writeConversations(stateDir: string, conversations: Items<Conversation>): Promise<void> {
  const folders = new Map<string, AgentFolder>();
  const folderOf = async (agentId: string): Promise<AgentFolder> => {
    let folder = folders.get(agentId);
    if (folder) return folder;
    folder = { dir: sessionsDir(stateDir, plainName(agentId)), rows: [], names: new Set() };
    await makeDurableFolder(nodeDisk, folder.dir);
    folders.set(agentId, folder);
    return folder;
  };
  for (const agentId of agentsIn(stateDir)) await folderOf(agentId);
  for await (const conversation of conversations) {
    const { agentId, session } = conversation;
    const { dir, rows, names } = await folderOf(agentId);
    const name = fileNameOf(conversation);
    await writeTranscript(join(dir, name), conversation);
    names.add(name);
    if (session) rows.push([session.storedKey, session.row]);
  }
  for (const folder of folders.values()) await seal(folder);
}
