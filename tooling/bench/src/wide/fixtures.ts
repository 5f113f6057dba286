// Untimed steps that give a case something of its own to work on.
import { join } from "node:path";
import { writeStore } from "../rig/seed.ts";
import { LONG, SESSIONS, shortSessions } from "./store.ts";
import type { World } from "./world.ts";

export const JOB = {
  name: "digest",
  schedule: { kind: "every", everyMs: 86_400_000 },
  payload: { kind: "agentTurn", message: "Write the digest." },
} as const;

/** The key of a new session that has had one turn. */
export async function talked(world: World): Promise<string> {
  const key = world.newKey();
  await world.rig.client.turn(key, "hello");
  return key;
}

export async function endedRun(world: World): Promise<string> {
  return (await world.rig.client.turn(world.newKey(), "hello")).runId;
}

/** A session whose turn the model holds until the sample is over. */
export async function held(world: World, key: string = world.newKey()): Promise<{ key: string; runId: string }> {
  const runId = world.newName();
  world.rig.model.hold();
  await world.rig.client.send(key, "hello", runId);
  await world.poll<{ state: string }>("queue.receipt", { runId }, ({ state }) => state === "running");
  return { key, runId };
}

export async function longCopy(world: World): Promise<string> {
  return (await world.call<{ key: string }>("sessions.fork", { key: LONG })).key;
}

export async function checkpoint(world: World, key: string = LONG): Promise<{ key: string; checkpointId: string }> {
  type Listed = { checkpoints: [{ checkpointId: string }] };
  const { checkpoints } = await world.call<Listed>("sessions.compaction.list", { key });
  return { key, checkpointId: checkpoints[0].checkpointId };
}

export async function pastGeneration(world: World): Promise<{ sessionKey: string; sessionId: string }> {
  const key = await talked(world);
  const { session } = await world.call<{ session: { sessionId: string } }>("sessions.describe", { key });
  await world.call("sessions.delete", { key });
  return { sessionKey: key, sessionId: session.sessionId };
}

export async function job(world: World): Promise<string> {
  return (await world.call<{ id: string }>("cron.add", { ...JOB, name: world.newName() })).id;
}

export function bridgeMessage(world: World): Record<string, string> {
  const name = world.newName();
  return { channel: "bridge", chatType: "group", peerId: name, senderId: "ann", text: "hello", messageId: name };
}

export async function failedDelivery(world: World): Promise<string> {
  const { sessionKey: key } = await world.call<{ sessionKey: string }>("messages.ingest", bridgeMessage(world));
  type Listed = { deliveries: [{ id: string }] };
  const listed = await world.poll<Listed>("outbox.list", { key, state: "failed" }, ({ deliveries }) => deliveries[0]);
  return listed.deliveries[0].id;
}

/** A state folder with a tenth as many sessions as the store. */
export function foreignFolder(world: World): string {
  const name = world.newName();
  const dir = join(world.dir, name);
  writeStore(dir, shortSessions(name, (SESSIONS * world.scale) / 10));
  return dir;
}
