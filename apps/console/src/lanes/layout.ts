import type { Span } from "@laneway/protocol";

/** A wait or a run, as shares of the time shown. */
export interface Bar {
  span: Span;
  left: number;
  width: number;
  track: number;
}

export interface Packed {
  bars: Bar[];
  tracks: number;
  /** Those that found no free track. */
  leftOut: number;
}

/** Lays stretches of time on as few tracks as keeps them apart. */
function pack(
  stretches: readonly { span: Span; from: number; to: number }[],
  { startMs, windowMs, mostTracks }: { startMs: number; windowMs: number; mostTracks: number },
): Packed {
  const freeAt: number[] = [];
  const bars: Bar[] = [];
  const visible = stretches.filter(({ to }) => to >= startMs).toSorted((a, b) => a.from - b.from);
  for (const { span, from, to } of visible) {
    const free = freeAt.findIndex((at) => at <= from);
    const track = free === -1 ? freeAt.length : free;
    if (track >= mostTracks) continue;
    freeAt[track] = to;
    const shownFrom = Math.max(from, startMs);
    bars.push({ span, track, left: (shownFrom - startMs) / windowMs, width: (to - shownFrom) / windowMs });
  }
  return { bars, tracks: freeAt.length, leftOut: visible.length - bars.length };
}

/** Shorter waits are the scheduler at work, not a queue. */
const NOTABLE_WAIT_MS = 50;

export function layOut(spans: readonly Span[], nowMs: number, windowMs: number): { runs: Packed; waits: Packed } {
  const frame = { startMs: nowMs - windowMs, windowMs };
  const runs = spans.flatMap((span) =>
    span.startedAt === undefined ? [] : { span, from: span.startedAt, to: span.endedAt ?? nowMs },
  );
  const waits = spans
    .map((span) => ({ span, from: span.queuedAt, to: span.startedAt ?? span.endedAt ?? nowMs }))
    .filter(({ from, to }) => to - from >= NOTABLE_WAIT_MS);
  return { runs: pack(runs, { ...frame, mostTracks: 16 }), waits: pack(waits, { ...frame, mostTracks: 8 }) };
}
