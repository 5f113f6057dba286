import { setTimeout as sleep } from "node:timers/promises";
import { check, type Violation } from "./check.ts";
import type { History, Observations } from "./history.ts";
import { Link } from "./link.ts";
import { readOutcomes } from "./outcomes.ts";
import { Random } from "./random.ts";
import { BRIDGES } from "./receiver.ts";
import type { MakeRig } from "./rig.ts";
import { SOURCES, type Source } from "./sources.ts";
import { startStandIns } from "./stand-ins.ts";
import { Talker } from "./talker.ts";

export interface RoundOptions {
  seed: string;
  faults: number;
  dir: string;
  makeRig: MakeRig;
  sources?: readonly Source[];
}

export interface RoundResult {
  history: History;
  violations: Violation[];
  /** How often each thing happened, by name. */
  counts: Record<string, number>;
}

const LONGEST_LIFE_MS = 15_000;

function count(faults: string[], history: History): RoundResult["counts"] {
  const { messages, receipts, modelCalls, toolRuns, deliveries, stored } = history;
  const deliveryIds = [...new Set(deliveries.map(({ id }) => id))];
  const names = [
    ...faults,
    ...messages.flatMap(({ acks }) => acks.map((_, index) => (index === 0 ? "acknowledged" : "sent again"))),
    ...messages.map(({ source }) => `from ${source}`),
    ...deliveries.map((_, index) => (index < deliveryIds.length ? "delivered" : "delivered again")),
    ...stored.handovers.flatMap(({ kind }) => (kind === "task" ? "subagents" : [])),
    ...receipts.map(({ state }) => `outcome ${state}`),
    ...history.labels.map(() => "labels read back"),
    ...modelCalls.map(() => "model calls"),
    ...toolRuns.map(() => "tool runs"),
    ...stored.transcripts.map(() => "transcripts"),
  ];
  return Object.fromEntries(Array.from(Map.groupBy(names, String), ([name, same]) => [name, same.length]));
}

/** Keeps a rig busy through a number of faults, lets it finish its work, and checks what was seen. */
export async function runRound({ seed, faults, dir, makeRig, sources = SOURCES }: RoundOptions): Promise<RoundResult> {
  const random = new Random(seed);
  const seen: Observations = {
    messages: [],
    disturbed: new Set(),
    terminalEvents: [],
    peers: new Map(),
    deliveries: [],
    labels: [],
    modelCalls: [],
    toolRuns: [],
    surprises: [],
  };
  await using standIns = await startStandIns(random.fork("model"), seen);
  const queue = { debounceMs: 30, byChannel: Object.fromEntries(BRIDGES.map((mode) => [mode, mode])) };
  const base = { messages: { queue }, session: { reset: { mode: "idle", idleMinutes: 1440 } } };
  const config = Object.assign(base, standIns.config, ...sources.map((source) => source.config));
  await using rig = makeRig({ dir, config });
  const link = new Link(rig, seen);
  const links = Array.from({ length: rig.clients ?? 1 }, (_, n) => (n === 0 ? link : new Link(rig, seen, n)));
  const enough = new AbortController();
  using _silence = { [Symbol.dispose]: () => enough.abort() };
  const talking = sources.flatMap((source) =>
    source.sessions.map((session, n) => {
      const talker = new Talker({
        source,
        session,
        calm: n % 3 === 0,
        random: random.fork(session),
        link: links[n % links.length] ?? link,
        seen,
      });
      return talker.talk(enough.signal);
    }),
  );

  // Counted in model calls and not in time, so that a slow machine gets as far between two faults as a fast one.
  const moments = random.fork("moments");
  async function busyMoment(): Promise<void> {
    const [calls, thenMs] = [moments.below(24), moments.below(60)];
    const overdue = sleep(LONGEST_LIFE_MS, undefined, { ref: false });
    for (let n = 0; n < calls; n++) await Promise.race([standIns.nextRequest(), overdue]);
    await sleep(thenMs);
  }
  const caused: string[] = [];
  while (caused.length < faults) caused.push(await rig.fault(random.fork(`fault ${caused.length}`), busyMoment));

  enough.abort();
  await rig.heal();
  await Promise.all(talking);
  const outcomes = await link.untilAnswered(async () => readOutcomes(await link.client(), seen));
  const surprises = [...seen.surprises, ...standIns.refusals()];
  const history: History = { ...seen, ...outcomes, surprises, stored: await rig.finish() };
  return { history, violations: check(history), counts: count(caused, history) };
}
