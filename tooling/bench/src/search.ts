// Search beside `grep -r` over generated transcripts: node tooling/bench/src/search.ts [--messages N]
import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { FileStore, systemClock } from "@laneway/transcript-store";
import { FileSearch, type SearchQuery, type SessionSearch } from "@laneway/transcript-store/search";
import { percentile, range } from "./numbers.ts";
import { timed } from "./timing.ts";

const MESSAGES_PER_SESSION = 200;
const VOCABULARY = 50_000;
const LIMIT = 20;
const SEND_WINDOW_MS = 5000;
const RARE_WORD = "xylophonist";

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

/** From 0, with each rank about as frequent as 1 / rank, like words in real text. */
function zipfRank(count: number): number {
  return Math.floor((count + 1) ** random()) - 1;
}

function syllables(rank: number): string {
  const syllable = `${"bdfghklmnprstvwz"[rank % 16]}${"aeiou"[Math.floor(rank / 16) % 5]}`;
  return rank < 80 ? syllable : syllable + syllables(Math.floor(rank / 80));
}

const ENGLISH = ["the", "to", "and", "meeting", "invoice", ...range(VOCABULARY).map((rank) => syllables(rank + 80))];
const character = (): string => String.fromCodePoint(0x4e00 + zipfRank(3500));
const CHINESE = ["的", "会议", ...range(VOCABULARY).map(() => character() + character())];

function sentence(words: readonly string[], separator: string, longest: number): string {
  return range(3 + Math.floor(random() * longest))
    .map(() => words[zipfRank(words.length)])
    .join(separator);
}

const keyOf = (session: number): string => `agent:main:${session % 2 ? "telegram" : "slack"}:direct:u${session}`;

/** Every fourth session is in Chinese. Each overlaps some twenty others in time. */
function writeSession(dir: string, session: number): { sessionId: string; updatedAt: number } {
  const sessionId = randomUUID();
  let [timeMs, parentId] = [Date.UTC(2025, 0, 1) + session * 600_000, null as string | null];
  const header = { type: "session", version: 3, id: sessionId, timestamp: new Date(timeMs), cwd: "/" };
  const entries = range(MESSAGES_PER_SESSION).map((index) => {
    timeMs += Math.floor(random() * 120_000);
    const role = index % 2 ? "assistant" : "user";
    const longest = role === "user" ? 20 : 70;
    let text = session % 4 === 3 ? sentence(CHINESE, "", longest) : sentence(ENGLISH, " ", longest);
    if (session % 400 === 0 && index === 7) text += ` ${RARE_WORD}`;
    const message = { role, content: [{ type: "text", text }], timestamp: timeMs };
    const entry = { type: "message", seq: index + 1, id: randomUUID(), parentId, timestamp: new Date(timeMs), message };
    parentId = entry.id;
    return entry;
  });
  const path = join(dir, `${sessionId}.jsonl`);
  const records = [{ ...header, sessionKey: keyOf(session) }, ...entries];
  writeFileSync(path, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  utimesSync(path, new Date(timeMs), new Date(timeMs));
  return { sessionId, updatedAt: timeMs };
}

function generate(stateDir: string, messages: number): void {
  const dir = join(stateDir, "agents", "main", "sessions");
  mkdirSync(dir, { recursive: true });
  const rows = range(Math.ceil(messages / MESSAGES_PER_SESSION)).map((n) => [keyOf(n), writeSession(dir, n)]);
  writeFileSync(join(dir, "sessions.json"), JSON.stringify(Object.fromEntries(rows)));
  // Or writing these back would be counted against the first sends.
  execFileSync("sync", ["-f", dir]);
}

/** The store's part of a send: accept, claim and commit. */
async function send(store: FileStore, search: SessionSearch | undefined, content: string): Promise<void> {
  const [key, runId] = ["agent:main:main", randomUUID()];
  await store.accept({ key, runId, payload: content });
  await using claim = await store.claim(key);
  const { row } = await claim.commit({
    append: [{ type: "message", message: { role: "user", content, timestamp: Date.now() } }],
    settle: [{ runId, state: "answered" }],
  });
  search?.changed({ key, ...row });
}

async function sendLatency(store: FileStore, search?: SessionSearch): Promise<string> {
  const times: number[] = [];
  for (const end = performance.now() + SEND_WINDOW_MS; performance.now() < end; await sleep(5)) {
    times.push(await timed(() => send(store, search, "hello")));
  }
  return `p50 ${percentile(times, 0.5).toFixed(2)} ms, p99 ${percentile(times, 0.99).toFixed(2)} ms`;
}

/** At its quickest: a fixed string, bytes, a warm cache and the best of three. */
async function grepMs(stateDir: string, word: string): Promise<number> {
  const options = { env: { ...process.env, LC_ALL: "C" }, maxBuffer: Infinity };
  const times: number[] = [];
  for (const _ of range(3)) {
    times.push(
      await timed(() => {
        const { status, error } = spawnSync("grep", ["-rcF", word, join(stateDir, "agents")], options);
        if (status !== 0) throw new Error(`grep did not find ${word}`, { cause: error });
      }),
    );
  }
  return Math.min(...times);
}

const QUERIES: Record<string, Omit<SearchQuery, "limit">> = {
  "rare word": { query: RARE_WORD },
  "common word": { query: "the" },
  "two words": { query: "meeting invoice" },
  "rare and common word": { query: `${RARE_WORD} the` },
  "1 Chinese character": { query: "的" },
  "2 Chinese characters": { query: "会议" },
  "3 Chinese characters": { query: "的会议" },
  "common word, oldest key": { query: "the", key: keyOf(0) },
  "Chinese word, old key": { query: "会议", key: keyOf(3) },
  "common word, key prefix": { query: "the", keyPrefix: "agent:main:slack" },
};

/** Says whether every query's slowest run took under a tenth of grep's time. */
async function compareWithGrep(stateDir: string, search: SessionSearch): Promise<boolean> {
  const table: Record<string, Record<string, number>> = {};
  let met = true;
  for (const [name, query] of Object.entries(QUERIES)) {
    const times: number[] = [];
    let hits = 0;
    for (const _ of range(11)) {
      const run = async (): Promise<void> => {
        hits = (await search.search({ ...query, limit: LIMIT })).hits.length;
      };
      times.push(await timed(run));
    }
    const [slowest, grep] = [Math.max(...times), await grepMs(stateDir, query.query.split(" ")[0] as string)];
    met &&= hits > 0 && slowest < grep / 10;
    const figures = { hits, "median ms": percentile(times, 0.5), "slowest ms": slowest, "grep ms": grep };
    table[name] = Object.fromEntries(Object.entries(figures).map(([label, n]) => [label, Number(n.toFixed(2))]));
  }
  console.table(table);
  return met;
}

async function measure(stateDir: string, messages: number): Promise<boolean> {
  generate(stateDir, messages);
  await using store = await FileStore.open({ stateDir });
  console.log(`sends with no search: ${await sendLatency(store)}`);

  await using stack = new AsyncDisposableStack();
  const open = (search: FileSearch): FileSearch => stack.adopt(search, () => search.close());
  // The background build waits some seconds after start. This clock leaves out that one wait.
  let waits = 0;
  const clock = { ...systemClock, after: (ms: number, run: () => void) => systemClock.after(waits++ ? ms : 0, run) };
  const search = open(new FileSearch({ stateDir, eager: true, clock }));
  const buildMs = await timed(async () => {
    console.log(`sends during the build: ${await sendLatency(store, search)}`);
    while ((await search.search({ query: RARE_WORD, limit: 1 })).indexing);
  });
  const rssMb = Math.round(process.memoryUsage.rss() / 2 ** 20);
  const met = await compareWithGrep(stateDir, search);

  await send(store, search, "freshly written");
  const freshMs = await timed(() => search.search({ query: "freshly", limit: LIMIT }));
  await search.close();
  const coldMs = await timed(() => open(new FileSearch({ stateDir })).search({ query: RARE_WORD, limit: LIMIT }));
  const transcriptsMb = Number.parseInt(
    execFileSync("du", ["-sm", join(stateDir, "agents")], { encoding: "utf8" }),
    10,
  );
  const indexMb = Math.round(statSync(join(stateDir, "search.sqlite")).size / 2 ** 20);
  console.log(`${messages} messages: transcripts ${transcriptsMb} MB, index ${indexMb} MB`);
  console.log(`build: ${(buildMs / 1000).toFixed(1)} s, ending with ${rssMb} MB resident`);
  console.log(`search for a message just sent: ${freshMs.toFixed(1)} ms`);
  console.log(`first search after a start, which checks every file: ${coldMs.toFixed(0)} ms`);
  console.log(`Node ${process.version}, ${availableParallelism()} cores, load average ${loadavg()[0]?.toFixed(1)}`);
  console.log(`every query under a tenth of grep's time: ${met ? "yes" : "no"}`);
  return met;
}

const { values } = parseArgs({ options: { messages: { type: "string", default: "1000000" } } });
const messages = Number(values.messages);
if (Number.isSafeInteger(messages) && messages >= 1000) {
  const stateDir = mkdtempSync(join(tmpdir(), "laneway-search-"));
  process.once("exit", () => rmSync(stateDir, { recursive: true, force: true }));
  process.once("SIGINT", () => process.exit(130));
  process.exitCode = (await measure(stateDir, messages)) ? 0 : 1;
} else {
  console.error("--messages takes a whole number, 1000 or more");
  process.exitCode = 2;
}
