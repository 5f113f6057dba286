import type { Span } from "@laneway/protocol";

const KEPT_SPANS = 2000;

/** What is in the lanes now, and the latest work that has left them. */
export class Timeline {
  readonly #open = new Set<Span>();
  readonly #ended: Span[] = [];
  #endedCount = 0;

  open(span: Span): void {
    this.#open.add(span);
  }

  close(span: Span): void {
    this.#open.delete(span);
    this.#ended[this.#endedCount++ % KEPT_SPANS] = span;
  }

  /** Those that are open or ended at or after `sinceMs`, in the order they were queued. */
  since(sinceMs: number): Span[] {
    const ended = this.#ended.filter(({ endedAt = 0 }) => endedAt >= sinceMs);
    return [...ended, ...this.#open].sort((a, b) => a.id - b.id);
  }
}
