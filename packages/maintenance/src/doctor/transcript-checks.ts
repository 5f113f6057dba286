// Problems of one transcript, or between it and its row.
import { createReadStream } from "node:fs";
import { basename, join } from "node:path";
import { type FileStore, nodeDisk, type Session } from "@laneway/transcript-store";
import {
  beginAdoption,
  datedName,
  inspectTranscript,
  mendedTranscript,
  readOwner,
  recoveredKey,
  sameStamp,
  sessionsDir,
  settled,
  stampOf,
  type TranscriptDamage,
  transcriptName,
} from "@laneway/transcript-store/folder";
import { type FolderEntry, writeWhole } from "../files.ts";
import { transcriptPath, type WorkOptions, whileIdle } from "../sessions.ts";
import type { Finding, Problem } from "./findings.ts";

/** A copy in progress has no header yet to say whose it is. */
const EMPTY_FILE_GRACE_MS = 60_000;

function describe(damage: TranscriptDamage, path: string, key: string): Finding[] {
  const findings: Finding[] = [];
  if (damage.damagedLines > 0) {
    const detail = `${damage.damagedLines} line(s) cannot be read, the first at byte ${damage.firstDamagedByte}`;
    findings.push({ kind: "damaged-lines", path, key, detail });
  }
  if (damage.brokenLinks > 0) {
    const detail = `${damage.brokenLinks} link(s) to a parent are broken, the first at entry ${damage.firstBrokenId}`;
    findings.push({ kind: "broken-chain", path, key, detail });
  }
  return findings;
}

function mend(store: FileStore, session: Session, options: WorkOptions): Promise<string> {
  const { now = Date.now } = options;
  const path = transcriptPath(store, session);
  return whileIdle(store, session, options, async (claim, row) => {
    // The journal names places in the file by offset, so it must be done with them before they move.
    await store.flush();
    const original = datedName(path, "bak", now());
    await writeWhole(original, createReadStream(path));
    const owner = { key: session.key, sessionId: row.sessionId };
    claim.progress();
    await writeWhole(path, mendedTranscript(path, owner, store.stateDir, now()), async () => void (await claim.row()));
    options.onChanged?.({ ...session, row }, "repaired");
    return `mended; the original is ${basename(original)}`;
  });
}

export async function checkTranscript(
  store: FileStore,
  session: Session,
  options: WorkOptions,
): Promise<Problem | undefined> {
  const path = transcriptPath(store, session);
  const before = stampOf(path);
  let findings = describe(await inspectTranscript(path), path, session.key);
  // The read may have caught a line as it was being written.
  if (findings.length > 0 && !sameStamp(before, stampOf(path))) {
    findings = describe(await inspectTranscript(path), path, session.key);
  }
  return findings.length > 0 ? { findings, fix: () => mend(store, session, options) } : undefined;
}

/** `stray` is a transcript without a row that has this session's id. */
export async function checkMissing(
  store: FileStore,
  session: Session,
  stray: FolderEntry | undefined,
  options: WorkOptions,
): Promise<Problem | undefined> {
  const { key, agentId } = session;
  const path = transcriptPath(store, session);
  if (stampOf(path) || (await store.row(key))?.sessionId !== session.row.sessionId) return undefined;
  const detail = `the row's transcript does not exist${stray ? `, but ${stray.name} has its id` : ""}`;
  return {
    findings: [{ kind: "missing-file", path, key, detail }],
    fix: () =>
      whileIdle(store, session, options, async (claim, row) => {
        if (stampOf(path)) throw new Error("the file has appeared meanwhile");
        const patch = { updatedAt: row.updatedAt };
        if (stray)
          await store.patch(key, { ...patch, sessionFile: join(sessionsDir(store.stateDir, agentId), stray.name) });
        else await claim.commit({ patch });
        options.onChanged?.({ ...session, row }, "repaired");
        return stray ? `the row now names ${stray.name}` : "started an empty transcript";
      }),
  };
}

export async function checkOrphan(
  store: FileStore,
  agentId: string,
  { name, size, mtimeMs }: FolderEntry,
  sessionId: string,
  options: WorkOptions,
): Promise<Problem | undefined> {
  const { now = Date.now } = options;
  const path = join(sessionsDir(store.stateDir, agentId), name);
  if (size === 0 && now() - mtimeMs < EMPTY_FILE_GRACE_MS) return undefined;
  const named = await readOwner(path);
  const owner = named?.startsWith(`agent:${agentId}:`) ? named : undefined;
  if (owner) await settled(store, owner);
  const holder = await store.find({ sessionId });
  if (!stampOf(path) || (holder && transcriptName(holder.row) === name)) return undefined;
  return {
    findings: [{ kind: "orphan-file", path, key: owner, detail: "no row names this transcript" }],
    async fix() {
      if (holder || (await inspectTranscript(path)).entries === 0) {
        const aside = datedName(path, "bak", now());
        nodeDisk.rename(path, aside);
        return `${holder ? `${holder.key} has its id` : "it has no entries"}, so it is kept as ${basename(aside)}`;
      }
      const key = owner && !(await store.row(owner)) ? owner : recoveredKey(agentId, sessionId);
      const row = { sessionId, sessionFile: path, updatedAt: Math.floor(mtimeMs) };
      await beginAdoption(store, key, row);
      options.onChanged?.({ key, agentId, row }, "added");
      return `it is now the session ${key}`;
    },
  };
}
