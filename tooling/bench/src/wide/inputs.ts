// Inputs that grow with the scale. At scale 100: 100,000 chunks, a 10 MB tool result, 5,000 waiting messages.
import assert from "node:assert";
import { textOf } from "../message.ts";
import { range } from "../numbers.ts";
import { type Case, input } from "./case.ts";
import { held } from "./fixtures.ts";
import { BRANCHED, CJK, chinese, LONG } from "./store.ts";
import { SMALL_MODEL, type World } from "./world.ts";

const QUEUE_MODES = ["collect", "followup", "steer", "queue", "steer-backlog", "interrupt"];
const SENT_AT_ONCE = 10;

function longReply(variant: string, content: string): Case {
  async function arrange({ rig, scale }: World): Promise<() => Promise<void>> {
    const chunks = 1000 * scale;
    rig.model.openNextWith(range(chunks).map(() => ({ content })));
    return async () => {
      const { message } = await rig.client.turn(`reply-${variant}`, "hello");
      assert(textOf(message).length >= chunks * content.length, "the reply was cut short");
    };
  }
  return input("reply in many chunks", arrange, { variant });
}

function toolTurn({ rig }: World, key: string, pieces: string[]): () => Promise<void> {
  const opening = { index: 0, id: "call_1", type: "function", function: { name: "bench__text", arguments: "" } };
  const calls = [opening, ...pieces.map((piece) => ({ index: 0, function: { arguments: piece } }))];
  rig.model.openNextWith(calls.map((call) => ({ tool_calls: [call] })));
  return async () => {
    await rig.client.turn(key, "hello");
    assert.match(textOf(rig.model.calls.at(-1)?.messages.at(-1)), /quick brown fox/);
  };
}

function turnIn(variant: string, key: string): Case {
  const arrange: Case["arrange"] = async (world) => () => world.rig.client.turn(key, "hello");
  return input("turn", arrange, { variant, linear: false, once: false });
}

/** Holds a turn, and gives the step that sends 50 messages behind it for each unit of scale. */
async function backlog(world: World, settings: object): Promise<{ key: string; send(): Promise<string[]> }> {
  const key = world.newKey();
  await world.call("sessions.patch", { key, model: SMALL_MODEL, queueDebounceMs: 0, ...settings });
  await held(world, key);
  async function send(): Promise<string[]> {
    const runIds: string[] = [];
    for (const _ of range((50 * world.scale) / SENT_AT_ONCE)) {
      const sends = range(SENT_AT_ONCE).map(() => {
        const runId = world.newName();
        runIds.push(runId);
        return world.rig.client.send(key, `message ${runId}`, runId);
      });
      await Promise.all(sends);
    }
    return runIds;
  }
  return { key, send };
}

async function releaseUntilAnswered(world: World, runId: string | undefined): Promise<void> {
  world.rig.model.release();
  const { status } = await world.call<{ status: string }>("agent.wait", { runId, timeoutMs: 110_000 });
  assert.equal(status, "ok");
}

/** With no cap each message has a turn of its own. The first 20 are timed, with all the others waiting behind. */
async function singleTurns(world: World): Promise<() => Promise<void>> {
  const runIds = await (await backlog(world, { queueMode: "followup", queueCap: 10_000 })).send();
  return () => releaseUntilAnswered(world, runIds[19]);
}

function sendAndDrain(variant: string, settings: object): Case {
  async function arrange(world: World): Promise<() => Promise<void>> {
    const { send } = await backlog(world, settings);
    return async () => releaseUntilAnswered(world, (await send()).at(-1));
  }
  return input("backlog", arrange, { variant });
}

export const inputCases: Case[] = [
  turnIn("long", LONG),
  turnIn("CJK", CJK),
  turnIn("branched", BRANCHED),
  longReply("English", "word "),
  longReply("CJK", "你好，"),
  input("large tool result", async (world) => toolTurn(world, world.newKey(), [`{"length":${100_000 * world.scale}}`])),
  input("tool call in many chunks", async (world) => {
    const padding = range(100 * world.scale).map(() => "word ");
    return toolTurn(world, world.newKey(), ['{"length":100,"text":"', ...padding, '"}']);
  }),
  input("large CJK message", async (world) => {
    const text = chinese(3000 * world.scale);
    return () => world.rig.client.turn(world.newKey(), text);
  }),
  ...QUEUE_MODES.map((queueMode) => sendAndDrain(queueMode, { queueMode })),
  input("backlog", singleTurns, { variant: "20 turns, no cap", linear: false }),
  sendAndDrain("large window", { model: null }),
  sendAndDrain("drop old", { queueDrop: "old" }),
  input("backlog listed and cancelled", async (world) => {
    const { key, send } = await backlog(world, {});
    await send();
    return async () => {
      for (const method of ["status", "queue.list"]) await world.call(method);
      await world.call("chat.abort", { sessionKey: key });
    };
  }),
];
