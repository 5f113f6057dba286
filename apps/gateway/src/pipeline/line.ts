import { estimateTokens } from "@laneway/compaction";
import type { QueueSettings, Sender, Waiting } from "@laneway/queue-policy";
import type { SessionRow } from "@laneway/transcript-store";
import type { Tenure } from "../cluster/tenure.ts";
import type { Runtime } from "../runtime.ts";
import { userMessage } from "./entries.ts";
import { type Inbound, type Item, skipsQueue } from "./inbound.ts";

export interface Queued extends Waiting {
  item: Item;
}

/** A session's open messages, sorted for the queue policy. Each list is oldest first. */
export interface LineState {
  /** The first command that skips the queue. Messages behind it are not judged until it has run. */
  command?: Item;
  /** Those that a turn has taken: the running one, or one that a crash cut. */
  taken: Item[];
  waiting: Queued[];
  /** The waiting ones that arrived after the first taken one. */
  arrivedSince: Queued[];
  settings: QueueSettings;
  /** The most tokens that one turn takes in. */
  budget: number;
}

const FRAME_TOKENS = 16;

export function senderOf({ authority, sender, source, channel, replyTo, options }: Inbound): Sender {
  return {
    route: JSON.stringify([channel, replyTo, options]),
    authority: `${source}:${authority}:${channel}:${sender.id}`,
    privileged: authority !== "guest",
  };
}

/** Reads a session's inbox. A message's mode, size and time of arrival are fixed when it is first seen. */
export class Line {
  readonly #runtime: Runtime;
  readonly #key: string;
  readonly #tenure: Tenure | undefined;
  #seen = new Map<string, Queued>();

  constructor(runtime: Runtime, key: string, tenure?: Tenure) {
    this.#runtime = runtime;
    this.#key = key;
    this.#tenure = tenure;
  }

  items(): Promise<Item[]> {
    return this.#tenure?.read().then(([, items]) => items) ?? this.#runtime.store.inbox(this.#key);
  }

  async read(): Promise<LineState> {
    const { store, settings } = this.#runtime;
    const [row, items] = await (this.#tenure?.read() ?? Promise.all([store.row(this.#key), store.inbox(this.#key)]));
    const state: LineState = {
      taken: [],
      waiting: [],
      arrivedSince: [],
      settings: settings.queueOf(row, items[0]?.payload.channel ?? ""),
      budget: settings.likelyModelOf(this.#key, row).contextWindow / 2,
    };
    for (const item of items) {
      // A row that was changed by hand names another transcript, which does not hold the message yet.
      const progress = item.progress?.sessionId === row?.sessionId ? item.progress : undefined;
      if (progress?.turnId) state.taken.push(item);
      else if (skipsQueue(item.payload)) state.command ??= item;
      else if (!state.command) {
        const queued = this.#seen.get(item.runId) ?? this.#judge(item, row, item !== items[0]);
        queued.item = item;
        queued.steered = progress !== undefined;
        state.waiting.push(queued);
        if (state.taken.length > 0) state.arrivedSince.push(queued);
      }
    }
    if (this.#seen.size > 2 * items.length)
      this.#seen = new Map(state.waiting.map((queued) => [queued.item.runId, queued]));
    return state;
  }

  #judge(item: Item, row: SessionRow | undefined, busy: boolean): Queued {
    const { settings, clock } = this.#runtime;
    const { payload } = item;
    const queued: Queued = {
      item,
      ...senderOf(payload),
      mode: settings.queueOf(row, payload.channel, payload.queueMode).mode,
      queuedAtMs: busy ? clock.monotonic() : undefined,
      size: estimateTokens(userMessage(item)) + FRAME_TOKENS,
      solo: payload.source !== "person" || payload.command !== undefined || payload.startsAfresh,
    };
    this.#seen.set(item.runId, queued);
    return queued;
  }
}
