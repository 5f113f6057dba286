// Finds and mends damage in a transcript. The mended file reads as the damaged one did, without the warnings.
import { newHeader } from "../files/appends.ts";
import type { Entry } from "../transcript/entries.ts";
import type { Line } from "../transcript/lines.ts";
import { formatEntry, type ParsedLine, parseLine } from "../transcript/records.ts";
import { TranscriptFile } from "../transcript/transcript-file.ts";
import { requireKnownVersion } from "../transcript/version.ts";

export interface TranscriptDamage {
  entries: number;
  damagedLines: number;
  /** Where the first damaged line starts. */
  firstDamagedByte?: number;
  /** Entries whose parent is not before them in the file. */
  brokenLinks: number;
  firstBrokenId?: string;
}

interface CheckedLine {
  line: Line;
  parsed: ParsedLine;
  previousId: string | null;
  broken: boolean;
}

const NEWLINE = Buffer.from("\n");
/** One large set would stall the event loop each time it doubled. */
const ID_SETS = 64;

async function* checkedLines(path: string): AsyncGenerator<CheckedLine[]> {
  requireKnownVersion(path);
  await using file = await TranscriptFile.open(path);
  const sets: Set<string>[] = [];
  const setFor = (id: string): Set<string> => {
    const index = ((id.charCodeAt(id.length - 1) || 0) * 17 + (id.charCodeAt(id.length - 2) || 0)) % ID_SETS;
    sets[index] ??= new Set();
    return sets[index];
  };
  let lastId: string | null = null;
  for await (const lines of file.lines()) {
    yield lines.map((line) => {
      const [parsed, previousId] = [parseLine(line), lastId];
      if (parsed.kind !== "entry") return { line, parsed, previousId, broken: false };
      const { id, parentId } = parsed.entry;
      const broken = parentId ? !setFor(String(parentId)).has(parentId) : parsed.linked && previousId !== null;
      setFor(id).add(id);
      lastId = id;
      return { line, parsed, previousId, broken };
    });
  }
}

export async function inspectTranscript(path: string): Promise<TranscriptDamage> {
  const damage: TranscriptDamage = { entries: 0, damagedLines: 0, brokenLinks: 0 };
  for await (const lines of checkedLines(path)) {
    for (const { line, parsed, broken } of lines) {
      if (parsed.kind === "damaged") {
        damage.damagedLines++;
        damage.firstDamagedByte ??= line.start;
      }
      if (parsed.kind !== "entry") continue;
      damage.entries++;
      if (!broken) continue;
      damage.brokenLinks++;
      damage.firstBrokenId ??= parsed.entry.id;
    }
  }
  return damage;
}

function withParent(entry: Entry, parentId: string | null): Buffer {
  return Buffer.from(formatEntry({ ...entry, parentId }));
}

/** The transcript without its damaged lines, with a header, and with each broken link led to the entry before. */
export async function* mendedTranscript(
  path: string,
  owner: { key: string; sessionId: string },
  stateDir: string,
  nowMs: number,
): AsyncGenerator<Buffer> {
  let header: "kept" | "added" | undefined;
  const addedHeader = Buffer.from(`${JSON.stringify(newHeader(owner.key, owner.sessionId, stateDir, nowMs))}\n`);
  for await (const lines of checkedLines(path)) {
    const parts: Buffer[] = [];
    for (const { line, parsed, previousId, broken } of lines) {
      if (parsed.kind === "damaged" || parsed.kind === "blank") continue;
      if (!header && parsed.kind === "entry") parts.push(addedHeader);
      header ??= parsed.kind === "header" ? "kept" : "added";
      // An entry named after its offset is about to move, and under our header every entry needs its link.
      const implicit =
        parsed.kind === "entry" && !parsed.linked && (header === "added" || parsed.entry.id === `at-${line.start}`);
      if (parsed.kind === "entry" && (broken || implicit)) parts.push(withParent(parsed.entry, previousId));
      else parts.push(line.bytes, NEWLINE);
    }
    yield Buffer.concat(parts);
  }
  if (!header) yield addedHeader;
}
