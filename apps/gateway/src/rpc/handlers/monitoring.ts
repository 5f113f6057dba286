import { diskUse } from "../../metrics/disk-use.ts";
import type { Handlers } from "../call.ts";

export const monitoringHandlers = {
  async "lanes.timeline"({ windowMs = 60_000, limit = 1000 }, { runtime: { meter, clock, cluster }, grant }) {
    const ts = clock.now();
    const survey = await cluster?.survey(windowMs);
    const all = survey?.spans ?? meter.timeline.since(ts - windowMs);
    const spans = all.filter(({ sessionKey }) => grant.covers(sessionKey));
    // In a burst the newest are all waiting, and would crowd out what runs.
    const rank = ({ startedAt, endedAt }: (typeof spans)[number]): number =>
      endedAt === undefined ? (startedAt === undefined ? 1 : 0) : 2 + Math.max(0, ts - endedAt);
    const kept = new Set(spans.toSorted((a, b) => rank(a) - rank(b)).slice(0, limit));
    const nodes = grant.keyPrefix === undefined ? survey?.nodes : undefined;
    return { ts, spans: spans.filter((span) => kept.has(span)), totalCount: spans.length, nodes };
  },

  async "store.usage"(_, { runtime, grant }) {
    grant.requireWholeStore();
    return diskUse(runtime);
  },
} satisfies Handlers;
