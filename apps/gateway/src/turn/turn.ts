import { decideSteer } from "@laneway/queue-policy";
import {
  type Claim,
  type EntryMeta,
  isStoreError,
  type ModelMessage,
  type NewEntry,
  type RowPatch,
  type ToolCallBlock,
  textOf,
} from "@laneway/transcript-store";
import { assistantText, GATEWAY_AUTHOR } from "../models/messages.ts";
import type { Activity, Work } from "../pipeline/activity.ts";
import type { SessionChange } from "../pipeline/change.ts";
import type { Conversation } from "../pipeline/conversation.ts";
import { noticeEntry, userEntry } from "../pipeline/entries.ts";
import type { Item } from "../pipeline/inbound.ts";
import { senderOf } from "../pipeline/line.ts";
import type { Plan } from "../pipeline/writer.ts";
import { deadline, every, unlessAborted } from "../timing.ts";
import { showsThinking } from "../views/message.ts";
import { shownReply } from "../views/reply.ts";
import { type Answer, ask } from "./ask.ts";
import { countAttempt } from "./begin.ts";
import { buildContext } from "./context.ts";
import { evictions } from "./evictions.ts";
import { isSuspension, TurnFailure, type Verdict, verdictOn } from "./failure.ts";
import { ReplyStream } from "./reply-stream.ts";
import { runEnded } from "./run-state.ts";
import { resolveSetup, type Setup } from "./setup.ts";

/** The agent loop: ask the model, run its tools, take in steering messages, and go round until it has answered. */
export class Turn {
  readonly #work: Work;
  readonly #conversation: Conversation;
  readonly #activity: Activity;
  /** The message whose events carry the reply. */
  readonly #lead: Item;
  readonly #usage = { inputTokens: 0, outputTokens: 0 };
  #setup: Setup | undefined;
  #showsThinking = false;

  constructor(work: Work, conversation: Conversation, activity: Activity, lead: Item) {
    this.#work = work;
    this.#conversation = conversation;
    this.#activity = activity;
    this.#lead = lead;
  }

  /** Resolves when the outcome is stored. After an answer it gives what upkeep needs. */
  async run(): Promise<{ setup: Setup; tokens: number } | undefined> {
    const { runtime, key, hold, signal } = this.#work;
    const { runId, payload, progress } = this.#lead;
    const row = await hold.claim.row();
    const shownBefore = progress?.turnId ? shownReply(await hold.claim.context(), runId) : "";
    using stream = new ReplyStream(runtime, key, runId, {
      shownBefore,
      streamsThinking: row.reasoningLevel === "stream",
    });
    this.#showsThinking = showsThinking(row);
    stream.emit("lifecycle", { phase: "start", startedAt: row.startedAt });
    try {
      const limitMs = payload.options?.timeoutMs ?? runtime.settings.config.agents.defaults.timeoutSeconds * 1000;
      using _limit = deadline(runtime.clock, limitMs, () => {
        this.#activity.controller.abort(new TurnFailure(`the turn passed its time limit of ${limitMs} ms`, "timeout"));
      });
      const setup = await unlessAborted(resolveSetup(runtime, key, row, payload), signal);
      this.#setup = setup;
      return { setup, tokens: await this.#loop(setup, stream, row.sessionId) };
    } catch (error) {
      stream.flush();
      await this.#abandon(signal.aborted ? signal.reason : error, stream);
      return undefined;
    }
  }

  async #loop(setup: Setup, stream: ReplyStream, sessionId: string): Promise<number> {
    const { runtime, key, hold, signal } = this.#work;
    const { maxModelCalls } = runtime.settings.config.agents.defaults;
    const { onText, onThinking } = stream;
    const site = {
      runtime,
      key,
      sessionId,
      signal,
      onText,
      onThinking,
      steering: () => this.#steer(),
      onProgress: () => hold.claim.progress(),
    };
    for (let calls = 0; calls < maxModelCalls; calls++) {
      const answer = await ask(this.#work, setup, site);
      const { message } = answer;
      this.#usage.inputTokens += message.usage.input + message.usage.cacheRead + message.usage.cacheWrite;
      this.#usage.outputTokens += message.usage.output;
      const silent = stream.endCall(textOf(message));
      const toolCalls = message.content.filter((block) => block.type === "toolCall");
      if (toolCalls.length === 0) return this.#answer(stream, answer, silent);
      // Stored before any tool runs, so that after a crash a call with no result is known to be in doubt.
      await hold.persist(() => ({ append: [this.#entry(message)] }), signal);
      for (const call of toolCalls) await this.#runTool(setup, stream, call);
      await this.#steer();
    }
    throw new TurnFailure(
      `the turn made ${maxModelCalls} model calls without an answer (agents.defaults.maxModelCalls)`,
    );
  }

  async #runTool({ tools }: Setup, stream: ReplyStream, call: ToolCallBlock): Promise<void> {
    const { runtime, key, hold, lane, signal } = this.#work;
    const about = { name: call.name, toolCallId: call.id };
    signal.throwIfAborted();
    stream.emit("tool", { phase: "start", ...about, args: call.arguments });
    // A tool that is within its own time limit counts as progress.
    using _alive = every(runtime.clock, runtime.settings.config.session.writeLock.maxHoldMs / 3, () =>
      hold.claim.progress(),
    );
    const takenIn = new Set<string>();
    const takeIn = (runId: string): unknown => takenIn.add(runId);
    const context = { runtime, sessionKey: key, inbound: this.#lead.payload, takeIn, lane, signal };
    const result = await runtime.toolbox.run(tools, call, context);
    await hold.persist(async (claim) => {
      const { verboseLevel, sessionId } = await claim.row();
      const joining =
        takenIn.size > 0 ? (await runtime.store.inbox(key)).filter(({ runId }) => takenIn.has(runId)) : [];
      for (const { runId } of joining) this.#activity.turn?.runIds.add(runId);
      const progress = { turnId: this.#lead.runId, sessionId, attempts: 1 };
      const notice = noticeEntry(`Tool ${call.name} ${result.isError ? "failed" : "finished"}.`, runtime.clock.now());
      return {
        append: verboseLevel === "full" ? [this.#entry(result), notice] : [this.#entry(result)],
        advance: joining.map(({ runId }) => ({ runId, progress })),
      };
    }, signal);
    stream.emit("tool", { phase: "result", ...about, isError: result.isError, result: { content: result.content } });
  }

  /** Takes in the waiting messages that steer this turn, and gives them as the model will see them. */
  async #steer(): Promise<ModelMessage[]> {
    const { hold, signal } = this.#work;
    const committed = await hold.persist(async (claim) => {
      const { sessionId } = await claim.row();
      const { waiting, budget } = await this.#conversation.line.read();
      if (this.#conversation.isPaused || signal.aborted) return undefined;
      // What was sent after `/new <text>` belongs to the new session.
      const afreshAt = waiting.findIndex(({ item }) => item.payload.startsAfresh);
      const candidates = afreshAt === -1 ? waiting : waiting.slice(0, afreshAt);
      const joining = decideSteer(candidates, senderOf(this.#lead.payload), budget / 2);
      const newest = joining.at(-1)?.item;
      if (!newest) return undefined;
      for (const { item, mode } of joining) if (mode !== "steer-backlog") this.#activity.turn?.runIds.add(item.runId);
      return {
        append: joining.map(({ item }) => userEntry(item)),
        advance: joining.map(({ item, mode }) => ({
          runId: item.runId,
          progress:
            mode === "steer-backlog"
              ? { sessionId, attempts: 0 }
              : { turnId: this.#lead.runId, sessionId, attempts: 1 },
        })),
        patch: { lastInteractionAt: newest.acceptedAt },
      };
    }, signal);
    return committed ? buildContext(committed.entries).items.map(({ message }) => message) : [];
  }

  /** Resolves with the context's new size. */
  async #answer(stream: ReplyStream, { message, tokens }: Answer, silent: boolean): Promise<number> {
    const { hold, signal } = this.#work;
    if (!stream.text && !silent) {
      throw new TurnFailure(
        message.stopReason === "length"
          ? "the model reached its output limit before it gave any text"
          : "the model gave an empty reply",
      );
    }
    const verdict: Verdict = stream.text
      ? { state: "answered", status: "done" }
      : { state: "silent", reason: "the model chose not to reply", status: "done" };
    const entry = this.#entry(message, silent ? "context" : undefined);
    const fields = { totalTokens: tokens, totalTokensFresh: true };
    await hold.persist(() => this.#ending(verdict, stream, [entry], fields), signal);
    return tokens;
  }

  async #abandon(error: unknown, stream: ReplyStream): Promise<void> {
    const { runtime, hold, signal } = this.#work;
    if (isSuspension(error)) {
      await hold.write(async () => ({ advance: countAttempt(await this.#items(), -1), reason: "suspended" }));
      return;
    }
    const verdict = verdictOn(error);
    const failed = verdict.state === "failed";
    const ending = failed
      ? ({ stopReason: "error", errorMessage: verdict.reason } as const)
      : ({ stopReason: "aborted" } as const);
    const partial = assistantText(this.#setup?.model ?? GATEWAY_AUTHOR, stream.callText, runtime.clock.now(), ending);
    const plan = async (claim: Claim): Promise<SessionChange> => {
      const items = await this.#items();
      // A row that was changed by hand may name a transcript that this turn has no part in.
      const { sessionId } = await claim.row();
      if (items.some(({ progress }) => progress?.sessionId !== sessionId))
        return { ...(await this.#ending(verdict, stream, [])), patch: undefined };
      const evicted =
        error instanceof TurnFailure && error.poison ? evictions(await claim.context(), items, error) : [];
      return this.#ending(verdict, stream, failed || stream.callText ? [this.#entry(partial), ...evicted] : []);
    };
    // The watchdog has barred this turn's claim, so only a new one can record why.
    const write = (change: Plan): Promise<unknown> =>
      hold.claim.signal.aborted ? this.#conversation.writer.write(change) : hold.persist(change, signal);
    await write(plan).catch((cause) => {
      if (!isStoreError(cause, "WRITE_FAILED")) throw cause;
      // An aborted turn cannot wait for space, and with no outcome it would begin again. So its partial reply goes.
      return write(async (claim) => ({ ...(await plan(claim)), append: [] }));
    });
  }

  async #ending(
    { status, ...outcome }: Verdict,
    stream: ReplyStream,
    append: NewEntry[],
    fields?: RowPatch,
  ): Promise<SessionChange> {
    const endedAt = this.#work.runtime.clock.now();
    const { runId } = this.#lead;
    const model = this.#setup?.model;
    const items = await this.#items();
    const answeredBy = status === "done" ? runId : undefined;
    const reply = {
      item: this.#lead,
      ...outcome,
      text: stream.text,
      thinking: this.#showsThinking ? stream.thinking : undefined,
    };
    const others = items.filter((item) => item.runId !== runId).map((item) => ({ item, ...outcome, answeredBy }));
    const lifecycle =
      outcome.state === "failed"
        ? { phase: "error", error: outcome.reason }
        : { phase: "end", aborted: status === "killed", stopReason: status === "killed" ? outcome.reason : undefined };
    return {
      append,
      patch: (row) => ({
        ...runEnded(row, status, endedAt),
        ...(model && {
          ...this.#usage,
          modelProvider: model.provider,
          model: model.id,
          contextTokens: model.contextWindow,
        }),
        ...fields,
      }),
      end: [...others, { ...reply, seq: stream.lastSeq + 2 }],
      phase: "end",
      runId,
      onStored: () => {
        this.#activity.turn = undefined;
        stream.emit("lifecycle", { ...lifecycle, endedAt });
      },
    };
  }

  async #items(): Promise<Item[]> {
    // After a row was changed by hand, a waiting message may still name this lead from an earlier attempt.
    return (await this.#conversation.line.items()).filter(
      ({ runId, progress }) => progress?.turnId === this.#lead.runId && this.#activity.turn?.runIds.has(runId),
    );
  }

  #entry(message: ModelMessage, audience?: EntryMeta["audience"]): NewEntry {
    return { type: "message", message, laneway: { runId: this.#lead.runId, audience } };
  }
}
