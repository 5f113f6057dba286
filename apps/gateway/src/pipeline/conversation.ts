import { isDeepStrictEqual } from "node:util";
import { LaneDeadlockError, type TaskContext } from "@laneway/command-queue";
import { decideDrain, decideDrops, shouldInterrupt } from "@laneway/queue-policy";
import { agentIdOf } from "@laneway/session-keys";
import type { Tenure } from "../cluster/tenure.ts";
import { runCommand } from "../commands/run.ts";
import { reasonOf } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { onAbort, unlessAborted } from "../timing.ts";
import { isSuspension } from "../turn/failure.ts";
import { takeTurn } from "../turn/take-turn.ts";
import { Activity, Cancellation, HeldElsewhere, LeaseLost, type Work } from "./activity.ts";
import { cancellable, discard, firstPortion } from "./discard.ts";
import type { Item } from "./inbound.ts";
import { Line } from "./line.ts";
import { type Place, placeFor } from "./place.ts";
import { Writer } from "./writer.ts";

const LONGEST_BACKOFF_MS = 30_000;

/** Looks at one session's inbox whenever something changed, and does what the queue policy says. */
export class Conversation {
  readonly key: string;
  readonly writer: Writer;
  readonly line: Line;
  readonly #runtime: Runtime;
  readonly #onIdle: () => void;
  /** Absent on files, where this gateway is the only one. */
  readonly #tenure: Tenure | undefined;
  readonly #activities = new Set<Activity>();
  #turnActivity: Activity | undefined;
  #looking: Promise<void> | undefined;
  #lookAgain = false;
  #users = 0;
  #pauses = 0;
  /** Turns of other sessions that wait for a message here, by that message. */
  readonly #awaitedBy = new Map<string, TaskContext>();
  #cancelTimer: (() => void) | undefined;
  #trouble: { reason: string; count: number; untilMs: number } | undefined;

  constructor(runtime: Runtime, key: string, onIdle: () => void) {
    this.key = key;
    this.#tenure = runtime.cluster?.tenure(key, () => {
      for (const { controller } of this.#activities) controller.abort(new LeaseLost());
    });
    this.writer = new Writer(runtime, key, () => this.#turnActivity?.lead, this.#tenure);
    this.line = new Line(runtime, key, this.#tenure);
    this.#runtime = runtime;
    this.#onIdle = onIdle;
  }

  /** False while another node may have the session. */
  get isInCharge(): boolean {
    return this.#tenure?.isHeld ?? true;
  }

  get isAnswering(): boolean {
    return this.#turnActivity?.turn !== undefined;
  }

  isRunning(runId: string): boolean {
    return this.#turnActivity?.turn?.runIds.has(runId) ?? false;
  }

  /** While messages are being cancelled, no turn may take any. */
  get isPaused(): boolean {
    return this.#pauses > 0;
  }

  get waitReason(): string {
    const activity = this.#turnActivity;
    if (this.#trouble) return this.#trouble.reason;
    if (activity?.turn) return "a turn is running";
    if ([...this.#activities].some(({ started }) => started)) return "the session is being compacted";
    return activity ? `the ${activity.place.lane} lane is full` : "waiting for the sender to pause";
  }

  wake(): void {
    this.#lookAgain = true;
    this.#looking ??= this.#lookUntilSettled();
  }

  /** Another node has changed the session. */
  refresh(): void {
    this.#tenure?.refresh();
    if (this.isInCharge) this.wake();
  }

  /** The cause of any trouble has passed, so its pause ends. */
  retry(): void {
    this.#trouble = undefined;
    this.wake();
  }

  /** Rejects with `HeldElsewhere` if another node has the session. */
  async takeCharge(): Promise<void> {
    if (!this.isInCharge) await Promise.all([...this.#activities].map(({ done }) => done));
    this.#tenure?.refresh();
    const holder = await this.#tenure?.take();
    if (holder) throw new HeldElsewhere(this.key, holder);
  }

  /** Keeps this object as the session's one while `task` runs. */
  async use<T>(task: () => Promise<T>): Promise<T> {
    this.#users++;
    try {
      return await task();
    } finally {
      this.#users--;
      this.wake();
    }
  }

  /** Tells the lanes that `waiter` waits for the message, so that a wait that can never end fails that message. */
  awaitedBy(runId: string, waiter: TaskContext): Disposable {
    this.#awaitedBy.set(runId, waiter);
    return { [Symbol.dispose]: () => this.#awaitedBy.delete(runId) };
  }

  /** Runs `task` in the session's lane, with its claim, after any running turn. */
  exclusively<T>(task: (work: Work) => Promise<T>): Promise<T> {
    return this.#start(new Activity({ lane: "main", priority: "person" }), task);
  }

  /**
   * Cancels the chosen messages, running or waiting, and resolves with their ids.
   * With `next`, all other work ends too, and nothing starts until `next` is done.
   */
  async cancel(reason: string, choose: (items: Item[]) => Item[], next?: () => Promise<unknown>): Promise<string[]> {
    const { store } = this.#runtime;
    this.#pauses++;
    try {
      const items = await store.inbox(this.key);
      const runIds = cancellable(choose(items), items);
      const ending = [...this.#activities].filter(({ turn }) => next || (turn && !turn.runIds.isDisjointFrom(runIds)));
      for (const activity of ending) {
        for (const runId of activity.turn?.runIds ?? []) runIds.add(runId);
        activity.controller.abort(new Cancellation(reason));
      }
      await Promise.all(ending.map(({ done }) => done));
      const cancelled = await this.#discardAll(runIds, reason);
      await next?.();
      // A turn may have ended by itself just before the abort reached it.
      const receipts = await Promise.all([...runIds.difference(cancelled)].map((runId) => store.receipt(runId)));
      for (const receipt of receipts) if (receipt?.state === "cancelled") cancelled.add(receipt.runId);
      return [...runIds].filter((runId) => cancelled.has(runId));
    } finally {
      this.#pauses--;
      this.wake();
    }
  }

  /** Ends a flush or compaction that no turn waits for, and says whether there was one. It stays due. */
  endUpkeep(reason: string): boolean {
    const upkeep = [...this.#activities].filter(
      (activity) => activity.started && !activity.turn && (activity.lead || activity !== this.#turnActivity),
    );
    for (const { controller } of upkeep) controller.abort(new Cancellation(reason));
    return upkeep.length > 0;
  }

  /** Resolves when all that it has begun has ended. */
  async settled(): Promise<void> {
    await Promise.all([this.#looking, ...[...this.#activities].map(({ done }) => done)]);
    this.#cancelTimer?.();
  }

  /** Resolves with those that were still open. */
  async #discardAll(runIds: ReadonlySet<string>, reason: string): Promise<Set<string>> {
    const { store, clock } = this.#runtime;
    const cancelled = new Set<string>();
    for (let more = runIds.size > 0; more; ) {
      const committed = await this.writer.write(async () => {
        const left = (await store.inbox(this.key)).filter(({ runId }) => runIds.has(runId));
        const portion = firstPortion(left);
        more = portion.length < left.length;
        return discard(portion, "cancelled", reason, clock.now());
      });
      for (const { runId } of committed?.receipts ?? []) cancelled.add(runId);
    }
    return cancelled;
  }

  async #lookUntilSettled(): Promise<void> {
    do {
      this.#lookAgain = false;
      try {
        await this.#look();
      } catch (error) {
        this.#noteTrouble(error);
        this.#lookAgain = false;
        this.#wakeAt(this.#trouble?.untilMs ?? 0);
      }
    } while (this.#lookAgain);
    this.#looking = undefined;
    if (this.#users === 0 && this.#activities.size === 0 && !this.#cancelTimer) {
      this.#tenure?.end();
      this.#onIdle();
    }
  }

  async #look(): Promise<void> {
    const { clock, pipeline } = this.#runtime;
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (!pipeline.runs(this.key) || this.isPaused) return;
    if (this.#tenure && !this.#tenure.isHeld) {
      // Work that began under a lost lease must have ended before there is a new one. Its end wakes us.
      if (this.#activities.size > 0) return;
      const holder = await this.#tenure.take();
      if (holder) return this.#tenure.wake(holder);
      if (!pipeline.runs(this.key) || this.isPaused) return;
    }
    const state = await this.line.read();
    const { command, taken, waiting, arrivedSince, settings, budget } = state;
    if (command) {
      this.#lookAgain = true;
      return runCommand(this.#runtime, this, command);
    }
    const activity = this.#turnActivity;
    if (activity?.turn && shouldInterrupt(arrivedSince, activity.turn.sender)) {
      activity.controller.abort(new Cancellation("interrupt"));
    }
    const place = placeFor(state);
    // The message that it stood in line for has gone, or a person now waits behind that message.
    if (activity && !activity.started && !isDeepStrictEqual(activity.place, place)) {
      activity.controller.abort(new Cancellation("requeued"));
    }
    if (!place) this.#trouble = undefined;
    else if (!activity && !this.isPaused) {
      const decision = taken.length > 0 ? undefined : decideDrain(waiting, settings, clock.monotonic(), budget);
      const untilMs = Math.max(decision?.kind === "wait" ? decision.untilMs : 0, this.#trouble?.untilMs ?? 0);
      if (untilMs > clock.monotonic()) this.#wakeAt(untilMs);
      else this.#startTurn(place);
    }
    // What a turn is about to take does not count as waiting. The turn wakes us once it has.
    const aboutToTake = this.#turnActivity?.started && !this.#turnActivity.lead && taken.length === 0;
    if (!aboutToTake && decideDrops(waiting, settings).length > 0) await this.#dropOverflow();
  }

  async #dropOverflow(): Promise<void> {
    await this.writer.write(async () => {
      const { waiting, settings } = await this.line.read();
      const excess = decideDrops(waiting, settings).map(({ item }) => item);
      const items = firstPortion(excess);
      if (items.length < excess.length) this.#lookAgain = true;
      const reason = `more than ${settings.cap} messages were waiting (drop: ${settings.drop})`;
      return discard(items, "dropped", reason, this.#runtime.clock.now());
    });
  }

  #startTurn(place: Place): void {
    const activity = new Activity(place);
    this.#turnActivity = activity;
    const task = async (work: Work): Promise<void> => {
      await takeTurn(work, this, activity);
      this.#trouble = undefined;
    };
    const [[awaitedId, parent] = []] = this.#awaitedBy;
    this.#start(activity, task, parent).catch((error) => {
      if (error instanceof LaneDeadlockError) {
        this.#awaitedBy.delete(awaitedId ?? "");
        this.cancel(error.message, (items) => items.filter(({ runId }) => runId === awaitedId)).catch((cause) =>
          this.#noteTrouble(cause),
        );
      } else if (!(error instanceof Cancellation) && !isSuspension(error)) {
        this.#noteTrouble(error);
      }
    });
  }

  #start<T>(activity: Activity, task: (work: Work) => Promise<T>, parent?: TaskContext): Promise<T> {
    const { key } = this;
    const runtime = this.#runtime;
    const { controller, place } = activity;
    let running: Promise<T> | undefined;
    const work = async (lane: Work["lane"]): Promise<T> => {
      const holding = this.writer.hold();
      await using hold = await unlessAborted(holding, lane.signal).catch((error) => {
        holding.then((late) => late[Symbol.asyncDispose]()).catch(() => {});
        throw error;
      });
      using _withClaim = onAbort(hold.claim.signal, (reason) => controller.abort(reason));
      return await task({ runtime, key, hold, lane, signal: lane.signal });
    };
    this.#activities.add(activity);
    const options = { sessionKey: key, ...place, signal: controller.signal, group: agentIdOf(key), parent };
    const passage = runtime.meter.enterLane(place.lane, key, activity === this.#turnActivity ? "turn" : "compaction");
    const result = runtime.lanes.runTurn(options, (lane) => {
      activity.started = true;
      passage.start();
      running = work(lane);
      return running;
    });
    // After a restart the lane has let go of the task while the task is still winding up.
    activity.done = Promise.allSettled([result]).then(async () => {
      await Promise.allSettled([running]);
      passage.end();
      this.#activities.delete(activity);
      if (activity === this.#turnActivity) this.#turnActivity = undefined;
      this.wake();
    });
    return result;
  }

  /** The messages stay in the inbox, and are tried again after a pause that grows. */
  #noteTrouble(error: unknown): void {
    const { clock, warnings } = this.#runtime;
    const count = (this.#trouble?.count ?? 0) + 1;
    const reason = reasonOf(error);
    this.#trouble = { reason, count, untilMs: clock.monotonic() + Math.min(250 * 2 ** count, LONGEST_BACKOFF_MS) };
    warnings.add(`${this.key} is held up, and will be tried again: ${reason}`);
  }

  #wakeAt(untilMs: number): void {
    const { clock } = this.#runtime;
    this.#cancelTimer?.();
    this.#cancelTimer = clock.after(Math.max(1, untilMs - clock.monotonic()), () => this.wake());
  }
}
