import { type Message, textOf } from "../message.ts";
import { sum } from "../numbers.ts";
import type { ModelCall } from "../rig/mock-model.ts";
import type { Rig } from "../rig/rig.ts";
import { until } from "../timing.ts";
import { openingTag } from "./texts.ts";

export type Account = {
  acked: number;
  reached_model: number;
  reached_model_at_least_in_part: number;
  in_history: number;
  /** Listed by chat.history outside the transcript. */
  pending: number;
  duplicates: number;
};

/** How many of `texts` were in some call, whole. */
export function reachedModel(calls: readonly ModelCall[], texts: readonly string[]): number {
  return texts.filter((text) => calls.some(({ messages }) => timesIn(messages, text) > 0)).length;
}

/** Waits until all `texts` have reached the model, or it has had no call for `quietMs`; two minutes at most. */
export async function waitForBacklog(rig: Rig, texts: readonly string[], quietMs: number): Promise<void> {
  const { calls } = rig.model;
  const began = performance.now();
  const isQuiet = (): boolean => performance.now() - Math.max(began, calls.at(-1)?.atMs ?? began) > quietMs;
  await until(120_000, () => reachedModel(calls, texts) === texts.length || isQuiet());
  await rig.settle();
}

/** Where the acknowledged messages ended up. */
export async function account(rig: Rig, key: string, acked: readonly string[]): Promise<Account> {
  const history = await rig.client.history(key, 1000);
  const { calls } = rig.model;
  const isDoubled = (text: string): boolean => [history, ...calls].some(({ messages }) => timesIn(messages, text) > 1);
  return {
    acked: acked.length,
    reached_model: reachedModel(calls, acked),
    reached_model_at_least_in_part: reachedModel(calls, acked.map(openingTag)),
    in_history: acked.filter((text) => timesIn(history.messages, text) > 0).length,
    pending: history.pendingInputs?.total ?? 0,
    duplicates: acked.filter(isDoubled).length,
  };
}

function timesIn(messages: readonly Message[], text: string): number {
  return sum(messages.map((message) => textOf(message).split(text).length - 1));
}
