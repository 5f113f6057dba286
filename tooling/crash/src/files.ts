// Reads a sessions folder with nothing of the product's, so that the store cannot vouch for itself.
import { type Handover, isTask, type Stored, type StoredEntry, tagsIn } from "./history.ts";

interface Line {
  type?: string;
  id?: string;
  parentId?: string | null;
  sessionKey?: string;
  customType?: string;
  data?: { text?: string };
  message?: { role: string; content: unknown; stopReason?: string };
  laneway?: { runId?: string };
}

const TRANSCRIPT = /\.jsonl(?:\.reset\.(.+))?$/;
const KIND_OF_STOP: Record<string, StoredEntry["kind"]> = { stop: "reply", toolUse: "tool-call" };

const CHILD_KEY = /agent:main:subagent:[\da-f-]{36}/;

const isAside = ({ customType }: Line): boolean =>
  customType === "laneway.cancelled" || customType === "laneway.dropped";
const textOf = (line: Line): string => JSON.stringify((isAside(line) ? line.data?.text : line.message?.content) ?? "");

function handoversOf(session: string, line: Line): Handover[] {
  const text = textOf(line);
  const task = tagsIn(text).find(isTask);
  if (CHILD_KEY.test(session)) {
    if (isAside(line) || line.message?.role === "user") return [{ kind: "task", session, child: session, task }];
    return line.message?.stopReason === "stop" ? [{ kind: "result", session, child: session, task }] : [];
  }
  const [child] = CHILD_KEY.exec(text) ?? [];
  if (!child) return [];
  if (text.includes(`Started ${child}`)) return [{ kind: "started", session, child }];
  if (!/has finished|ended with no result/.test(text)) return [];
  return [{ kind: isAside(line) ? "report-aside" : "report", session, child, task }];
}

function entriesOf(line: Line): StoredEntry[] {
  const { customType, message, laneway: { runId = "" } = {} } = line;
  if (customType === "laneway.command") return [{ kind: "aside", id: runId }];
  const ids = [...new Set(tagsIn(textOf(line)))].filter((id) => !isTask(id));
  if (isAside(line)) return ids.map((id) => ({ kind: "aside", id }));
  if (message?.role === "user") return ids.map((id) => ({ kind: "message", id }));
  const kind = KIND_OF_STOP[message?.stopReason ?? ""];
  return kind ? ids.map((id) => ({ kind, id, runId })) : [];
}

function parseTranscript(text: string): { session: string; lines: Line[] } {
  if (!text.endsWith("\n")) throw new Error("the last line is cut");
  const [header, ...lines] = text
    .slice(0, -1)
    .split("\n")
    .map((line): Line => JSON.parse(line));
  if (header?.type !== "session" || !header.sessionKey) throw new Error("it has no header");
  for (const [index, { id, parentId }] of lines.entries()) {
    if (parentId !== (lines[index - 1]?.id ?? null)) throw new Error(`entry ${id} does not follow its parent`);
  }
  return { session: header.sessionKey, lines };
}

/** `files` maps the names in a sessions folder to their bytes. */
export function readStored(files: ReadonlyMap<string, Uint8Array>): Stored {
  const stored: Stored = { transcripts: [], handovers: [], damage: [] };
  // Archives carry their time, which sorts before the current transcripts' mark.
  const age = (name: string): string => TRANSCRIPT.exec(name)?.[1] ?? "~";
  const decoder = new TextDecoder("utf-8", { fatal: true });
  if (!files.has("sessions.json")) stored.damage.push("sessions.json is missing");
  const current = new Map<string, string>();
  let rows: Record<string, { sessionId: string }> = {};
  for (const [name, bytes] of [...files].sort(([a], [b]) => (age(a) < age(b) ? -1 : 1))) {
    try {
      if (name === "sessions.json") rows = JSON.parse(decoder.decode(bytes));
      else if (TRANSCRIPT.test(name)) {
        const { session, lines } = parseTranscript(decoder.decode(bytes));
        if (name.endsWith(".jsonl")) current.set(name, session);
        stored.transcripts.push({ session, entries: lines.flatMap(entriesOf) });
        stored.handovers.push(...lines.flatMap((line) => handoversOf(session, line)));
      } else if (!name.endsWith(".lock")) throw new Error("it is not a file of a healthy store");
    } catch (error) {
      stored.damage.push(`${name}: ${(error as Error).message}`);
    }
  }
  for (const [name, session] of current)
    if (name !== `${rows[session]?.sessionId}.jsonl`)
      stored.damage.push(`${name}: the row of ${session} does not name it`);
  return stored;
}
