import assert from "node:assert";
import { textOf } from "../message.ts";
import type { Rig } from "../rig/rig.ts";
import { until } from "../timing.ts";
import { reachedModel } from "./accounting.ts";
import { tagged, taggedMessages } from "./texts.ts";

export const HELD_TEXT: string = tagged("held");

export interface Turn {
  /** Until the final event. */
  ms: number;
  replied: boolean;
}

export async function turn({ client }: Rig, key: string, text: string): Promise<Turn> {
  const began = performance.now();
  const final = await client.turn(key, text);
  const ms = performance.now() - began;
  // Lets the run finish, so that the next message is not queued.
  await client.request("agent.wait", { runId: final.runId, timeoutMs: 30_000 }).catch(() => {});
  return { ms, replied: /^reply \d+$/.test(textOf(final.message)) };
}

export async function repliedTurn(rig: Rig, key: string, text: string): Promise<number> {
  const { ms, replied } = await turn(rig, key, text);
  assert(replied, "a turn ended without the model's reply");
  return ms;
}

/** Holds the model in the middle of a turn, sends `count` more messages and returns those acknowledged. */
export async function sendWhileHeld(rig: Rig, key: string, count: number): Promise<string[]> {
  await repliedTurn(rig, key, "warm-up");
  rig.model.hold();
  await rig.client.send(key, HELD_TEXT);
  const held = await until(60_000, () => reachedModel(rig.model.calls, [HELD_TEXT]) === 1);
  assert(held, "the held turn never reached the model");
  const acked: string[] = [];
  for (const text of taggedMessages(count)) {
    await rig.client.send(key, text).then(
      () => acked.push(text),
      () => {},
    );
  }
  await rig.settle(); // an acknowledgement can precede queueing
  return acked;
}
