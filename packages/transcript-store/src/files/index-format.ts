// The text of sessions.json.
import { setImmediate } from "node:timers/promises";
import { agentIdOf, ownersKey } from "@laneway/session-keys";
import type { SessionRow } from "../rows.ts";
import { isObject } from "../transcript/records.ts";
import { recoveredKey } from "./ownership.ts";
import { dropUnusableFields } from "./row-fields.ts";

export interface ParsedIndex {
  rows: Map<string, SessionRow>;
  /** Values that are not rows. They are written back as they were. */
  strays: Map<string, unknown>;
  /** The fields that were left out of `rows`, in words. */
  ignored: string[];
  /** Why the file as a whole cannot be read. `rows` then holds those that could still be made out. */
  damage?: string;
}

const ROWS_PER_CHUNK = 250;
const SLICE_BYTES = 256 * 1024;
const LAST_COMMA = /,\r?$/;
const ROW_START = '\n  "';
// Laneway and OpenClaw both indent by two, so a whole row can be recognised inside a damaged file.
const INDENTED_ROW = /^ {2}("(?:[^"\\\n]|\\.)*": \{\r?\n(?: {4}.*\r?\n)* {2}\})/gm;

export function emptyIndex(): ParsedIndex {
  return { rows: new Map(), strays: new Map(), ignored: [] };
}

/** `moved` holds the rows that another program left under someone else's key, each with its owner's. */
type Sorted = ParsedIndex & { moved: [string, SessionRow][] };

function sortOut(entries: [string, unknown][], parsed: Sorted = { ...emptyIndex(), moved: [] }): Sorted {
  for (const [key, value] of entries) {
    if (isObject(value) && typeof value.sessionId === "string" && value.sessionId) {
      if (typeof value.updatedAt !== "number") value.updatedAt = 0;
      for (const field of dropUnusableFields(value)) parsed.ignored.push(`the ${field} of "${key}"`);
      const owners = ownersKey(key, value);
      if (owners === key) parsed.rows.set(key, value as SessionRow);
      else parsed.moved.push([owners, value as SessionRow]);
    } else {
      parsed.strays.set(key, value);
    }
  }
  return parsed;
}

/** Comes last, since the owner may have a row of their own further down. */
function refile({ rows, strays, ignored, moved }: Sorted): ParsedIndex {
  for (const [key, row] of moved) rows.set(rows.has(key) ? recoveredKey(agentIdOf(key), row.sessionId) : key, row);
  return { rows, strays, ignored };
}

function salvage(text: string): [string, unknown][] {
  return [...text.matchAll(INDENTED_ROW)].flatMap(([, row]) => {
    try {
      return Object.entries(JSON.parse(`{${row}}`));
    } catch {
      return [];
    }
  });
}

export function parseIndex(bytes: Buffer): ParsedIndex {
  const text = new TextDecoder().decode(bytes);
  try {
    const value: unknown = JSON.parse(text);
    if (!isObject(value)) throw new Error("it is not a JSON object");
    return refile(sortOut(Object.entries(value)));
  } catch (error) {
    return { ...refile(sortOut(salvage(text))), damage: text.trim() ? (error as Error).message : "it is empty" };
  }
}

/**
 * `parseIndex`, leaving the event loop free in between. It cuts where two-space indentation says that a row starts;
 * a cut in any other place leaves a slice that does not parse, and then the file is read in one piece.
 */
export async function parseIndexInSlices(bytes: Buffer): Promise<ParsedIndex> {
  const parsed = sortOut([]);
  for (let start = 0; ; await setImmediate()) {
    const cut = bytes.indexOf(ROW_START, start + SLICE_BYTES);
    if (start === 0 && cut === -1) return parseIndex(bytes);
    const text =
      (start === 0 ? "" : "{") + new TextDecoder().decode(bytes.subarray(start, cut === -1 ? undefined : cut));
    if (cut !== -1 && !LAST_COMMA.test(text)) return parseIndex(bytes);
    try {
      sortOut(Object.entries(JSON.parse(cut === -1 ? text : text.replace(LAST_COMMA, "}"))), parsed);
    } catch {
      return parseIndex(bytes);
    }
    if (cut === -1) return refile(parsed);
    start = cut;
  }
}

/** In chunks, so that writing a large index leaves the event loop free in between. */
export function* formatIndex(rows: readonly [string, unknown][]): Generator<string> {
  for (let start = 0; start < rows.length; start += ROWS_PER_CHUNK) {
    const members = rows
      .slice(start, start + ROWS_PER_CHUNK)
      .map(([key, row]) => JSON.stringify({ [key]: row }, null, 2).slice(2, -2));
    yield `${start === 0 ? "{" : ","}\n${members.join(",\n")}`;
  }
  yield rows.length === 0 ? "{}\n" : "\n}\n";
}
