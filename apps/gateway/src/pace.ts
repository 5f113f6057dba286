const SHORTEST_MS = 50;
/** Of deltas, over all streams and readers. */
const DELIVERIES_PER_MS = 20;
const LONGEST_GATHERING_MS = 100;

/** Every client hears every stream. When there are many of both, each delta waits longer and carries more text. */
export class Pace {
  streams = 0;
  readers: { readonly size: number } = { size: 0 };

  /** How long a client's events are gathered for one write, since each write costs more than many events. */
  get gatherMs(): number {
    return Math.min(LONGEST_GATHERING_MS, Math.floor((this.streams * (this.readers.size - 1)) / 500));
  }

  /** The least time between two deltas of one stream. */
  get intervalMs(): number {
    return Math.max(SHORTEST_MS, (this.streams * this.readers.size) / DELIVERIES_PER_MS);
  }
}
