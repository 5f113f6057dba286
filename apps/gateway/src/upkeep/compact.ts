import { randomUUID } from "node:crypto";
import {
  type CompactionResult,
  type CompactOptions,
  compact,
  prepareRequest,
  type Summarize,
} from "@laneway/compaction";
import { type SessionRow, textOf } from "@laneway/transcript-store";
import { reasonOf } from "../errors.ts";
import type { Work } from "../pipeline/activity.ts";
import { noticeEntry } from "../pipeline/entries.ts";
import type { CallSite } from "../turn/call-model.ts";
import { buildContext } from "../turn/context.ts";
import { budgetOf, fixedTokensOf, resolveSetup, type Setup } from "../turn/setup.ts";
import { callForUpkeep } from "./call.ts";
import { flushMemory } from "./flush.ts";

export interface CompactionRequest {
  reason: "manual" | "auto-threshold" | "overflow-retry";
  focus?: string;
  force?: boolean;
}

export type CompactionOutcome = CompactionResult | { kind: "failed"; reason: string };

const FIRST_BACKOFF_MS = 15_000;
const LONGEST_BACKOFF_MS = 30 * 60_000;

function siteOf({ runtime, key, hold, signal }: Work, { sessionId }: SessionRow): CallSite {
  return { runtime, key, sessionId, signal, onProgress: () => hold.claim.progress() };
}

/** The cycle's memory flush, unless it has had one. */
export async function flushOnce(work: Work, setup: Setup): Promise<void> {
  const { hold, lane, signal } = work;
  const row = await hold.claim.row();
  const cycle = row.compactionCount ?? 0;
  if (row.memoryFlushCompactionCount === cycle) return;
  const record = await flushMemory(siteOf(work, row), lane, row, async () => ({
    setup,
    context: buildContext(await hold.claim.context()),
  }));
  const data = { outcome: record.memoryFlushOutcome, cycle };
  await hold.persist(
    () => ({
      append: [{ type: "custom", customType: "laneway.memory-flush", data }],
      patch: { ...record, memoryFlushCompactionCount: cycle },
      reason: "memory-flush",
    }),
    signal,
  );
}

function summarizerOf(
  work: Work,
  row: SessionRow,
  own: Setup,
): Pick<CompactOptions, "summarize" | "summarizerWindow" | "budget"> {
  const { settings, clock } = work.runtime;
  const ref = settings.config.agents.defaults.compaction.model;
  const model = ref ? settings.models.require(ref) : own.model;
  const base = {
    credentials: settings.credentialsOf(work.key, row, model),
    budget: budgetOf(settings, model),
    tools: [],
    thinking: "off",
  };
  const summarize: Summarize = async ({ systemPrompt, prompt, maxTokens }) => {
    const setup = {
      ...base,
      model: { ...model, maxTokens },
      systemPrompt,
      fixedTokens: fixedTokensOf(systemPrompt, []),
    };
    const items = [{ entryId: "", message: { role: "user" as const, content: prompt, timestamp: clock.now() } }];
    const { message, failure } = await callForUpkeep(
      siteOf(work, row),
      setup,
      prepareRequest({ items }, setup.budget, setup.fixedTokens),
    );
    const stopReason = failure === "overflow" ? failure : message.stopReason;
    return { text: textOf(message), stopReason, errorMessage: message.errorMessage };
  };
  // The prompt states the summary's length, and one that the model cannot reach would be cut off every time.
  const budget = { ...own.budget, summaryTokens: Math.min(own.budget.summaryTokens, model.maxTokens) };
  return { summarize, summarizerWindow: model.contextWindow, budget };
}

async function summarizeAndStore(
  work: Work,
  setup: Setup,
  { reason, focus, force }: CompactionRequest,
): Promise<CompactionResult> {
  const { runtime, hold, signal } = work;
  const result = await compact({
    ...summarizerOf(work, await hold.claim.row(), setup),
    context: buildContext(await hold.claim.context()),
    fixedTokens: setup.fixedTokens,
    focus,
    force,
    signal,
    beforeCompaction: () => flushOnce(work, setup),
  });
  if (result.kind !== "compacted") return result;
  const { summary, firstKeptEntryId, tokensBefore, tokensAfter } = result;
  await hold.persist(async (claim) => {
    signal.throwIfAborted();
    const { compactionCount = 0, verboseLevel = "off" } = await claim.row();
    const count = compactionCount + 1;
    const notice = noticeEntry(
      `Compacted the context from ${tokensBefore} to ${tokensAfter} tokens (compaction ${count}).`,
      runtime.clock.now(),
    );
    return {
      append: [
        { type: "compaction", summary, firstKeptEntryId, tokensBefore, details: { reason, tokensAfter } },
        ...(verboseLevel === "off" ? [] : [notice]),
      ],
      patch: { compactionCount: count, totalTokens: tokensAfter, totalTokensFresh: true, compactionFailure: undefined },
      reason: "compact",
    };
  }, signal);
  return result;
}

async function recordFailure({ runtime, key, hold, signal }: Work, reason: string): Promise<void> {
  runtime.warnings.add(`the compaction of ${key} failed: ${reason}`);
  const patch = ({ compactionFailure }: SessionRow): Partial<SessionRow> => {
    const count = (compactionFailure?.count ?? 0) + 1;
    const retryAt = runtime.clock.now() + Math.min(FIRST_BACKOFF_MS * 2 ** (count - 1), LONGEST_BACKOFF_MS);
    return { compactionFailure: { reason, count, retryAt } };
  };
  await hold.persist(() => ({ patch, reason: "compact-failed" }), signal);
}

/** Flushes, summarizes and stores the summary in one commit, or stores no summary at all. Rejects only when aborted. */
export async function compactSession(work: Work, setup: Setup, request: CompactionRequest): Promise<CompactionOutcome> {
  const { runtime, key, signal } = work;
  const operation = { operationId: randomUUID(), operation: "compact", sessionKey: key } as const;
  let outcome: CompactionOutcome = { kind: "failed", reason: "cancelled" };
  runtime.bus.emit("operation", { ...operation, phase: "start", ts: runtime.clock.now() });
  try {
    outcome = await summarizeAndStore(work, setup, request);
  } catch (error) {
    signal.throwIfAborted();
    outcome = { kind: "failed", reason: reasonOf(error) };
    await recordFailure(work, outcome.reason);
  } finally {
    const ts = runtime.clock.now();
    runtime.bus.emit("operation", {
      ...operation,
      phase: "end",
      ts,
      completed: outcome.kind === "compacted",
      reason: whyNotCompacted(outcome),
    });
  }
  return outcome;
}

export function whyNotCompacted(outcome: CompactionOutcome): string | undefined {
  if (outcome.kind === "compacted") return undefined;
  return outcome.kind === "failed" ? outcome.reason : "there is nothing to compact yet";
}

/** A compaction that someone asked for, which shortens even a context that has room. */
export async function compactOnRequest(work: Work, focus: string | undefined): Promise<CompactionOutcome> {
  const setup = await resolveSetup(work.runtime, work.key, await work.hold.claim.row());
  return compactSession(work, setup, { reason: "manual", focus, force: true });
}
