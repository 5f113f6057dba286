// Reads the rows and transcripts of a state folder, and changes nothing.
import { readdirSync, readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { StoreError } from "@laneway/transcript-store";
import { ownerOf, TranscriptFile } from "@laneway/transcript-store/backend";
import {
  emptyIndex,
  INDEX_FILE,
  type ParsedIndex,
  parseFileName,
  parseIndexInSlices,
  qualifiedKey,
  RECOVERY_ADVICE,
  recoveredKey,
  requireKnownVersion,
  sessionsDir,
  stampOf,
  transcriptName,
} from "@laneway/transcript-store/folder";
import { type Conversation, inMemory, SMALL_BYTES } from "./contents.ts";

const FILES_PER_PAUSE = 100;

export function agentsIn(stateDir: string): string[] {
  const dir = join(stateDir, "agents");
  return (stampOf(dir) ? readdirSync(dir, { withFileTypes: true }) : [])
    .filter((entry) => !entry.isFile() && stampOf(sessionsDir(stateDir, entry.name)))
    .map(({ name }) => name);
}

/** An index that a gateway would rebuild is refused, or its sessions would arrive without their rows. */
async function readIndex(dir: string, names: readonly string[]): Promise<ParsedIndex> {
  const path = join(dir, INDEX_FILE);
  const index = stampOf(path) && (await parseIndexInSlices(readFileSync(path)));
  const isLost = !index && names.some((name) => parseFileName(name).kind === "transcript");
  const damage = isLost ? "it is missing" : index?.damage;
  if (damage) throw new StoreError("UNREADABLE", `cannot read ${path}: ${damage}. ${RECOVERY_ADVICE}`);
  return index ?? emptyIndex();
}

/** A row's file may be missing. Its transcript is then empty. */
function fileAt(path: string): Pick<Conversation, "size" | "version" | "open"> {
  requireKnownVersion(path);
  const stamp = stampOf(path);
  const size = stamp?.size ?? 0;
  return {
    size,
    version: JSON.stringify([path, stamp]),
    open: async () => (size > SMALL_BYTES ? open(path) : inMemory(size > 0 ? readFileSync(path) : Buffer.alloc(0))),
  };
}

async function ownerIn({ open, size }: Pick<Conversation, "open" | "size">): Promise<string | undefined> {
  await using file = new TranscriptFile(await open(), size);
  return await ownerOf(file);
}

async function* agentConversations(dir: string, agentId: string, withOwners: boolean): AsyncGenerator<Conversation> {
  const names = readdirSync(dir);
  // A key of another agent would show the transcript in sessions that cannot see it on files.
  const ownKey = (key: string | undefined, sessionId: string): string =>
    key?.startsWith(`agent:${agentId}:`) ? key : recoveredKey(agentId, sessionId);
  const named = new Set<string>();
  for (const [storedKey, row] of (await readIndex(dir, names)).rows) {
    const [name, { sessionId }] = [transcriptName(row), row];
    const key = ownKey(qualifiedKey(agentId, storedKey), sessionId);
    named.add(name);
    yield { agentId, key, sessionId, name, state: "current", session: { storedKey, row }, ...fileAt(join(dir, name)) };
  }
  for (const name of names) {
    const role = parseFileName(name);
    if (named.has(name) || (role.kind !== "transcript" && role.kind !== "archive")) continue;
    const { sessionId } = role;
    const file = fileAt(join(dir, name));
    const found = { agentId, key: ownKey(withOwners ? await ownerIn(file) : undefined, sessionId), sessionId, ...file };
    if (role.kind === "transcript") yield { ...found, name, state: "current" };
    else {
      const { reason: state, archivedAt } = role;
      yield { ...found, name: name.slice(0, name.lastIndexOf(`.${state}.`)), state, archivedAt };
    }
  }
}

/** Without owners no transcript is read, and those that no row names have no true key. */
export async function* readConversations(stateDir: string, { withOwners = true } = {}): AsyncGenerator<Conversation> {
  let count = 0;
  for (const agentId of agentsIn(stateDir)) {
    for await (const conversation of agentConversations(sessionsDir(stateDir, agentId), agentId, withOwners)) {
      yield conversation;
      // Small files are read synchronously, which would keep signals and the database's answers waiting.
      if (++count % FILES_PER_PAUSE === 0) await setImmediate();
    }
  }
}

export async function leftOutOf(stateDir: string): Promise<string[]> {
  const leftOut: string[] = [];
  for (const agentId of agentsIn(stateDir)) {
    const dir = sessionsDir(stateDir, agentId);
    const names = readdirSync(dir);
    const { rows, strays } = await readIndex(dir, names);
    const named = new Set(rows.values().map(transcriptName));
    const others = names.filter(
      (name) => !named.has(name) && ["copy", "sidecar", "other"].includes(parseFileName(name).kind),
    );
    if (others.length > 0)
      leftOut.push(`${others.length} file(s) in ${dir} that are not transcripts, such as ${others[0]}`);
    for (const key of strays.keys()) leftOut.push(`"${key}" in ${join(dir, INDEX_FILE)}, which has no sessionId`);
  }
  return leftOut;
}
