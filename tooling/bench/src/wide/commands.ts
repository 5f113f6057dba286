import { keyOf } from "../steps/texts.ts";
import { type Case, cli } from "./case.ts";
import * as given from "./fixtures.ts";
import { CJK, LONG } from "./store.ts";
import { indexed } from "./upkeep.ts";
import type { World } from "./world.ts";

const key = keyOf("seed-7");
const whole = { linear: true, once: true };

async function restoreArgs(world: World): Promise<string[]> {
  const { key, checkpointId } = await given.checkpoint(world, await given.longCopy(world));
  return [key, checkpointId, "--yes"];
}

export const commandCases: Case[] = [
  ...["status", "sessions list", "queue list", "outbox list", "cron list", "cron runs"].map((name) => cli(name)),
  cli("call", ["health"]),
  cli("send", (world) => ["--session", world.newName(), "hello"]),
  {
    kind: "cli",
    subject: "chat",
    arrange: async (world) => () => world.laneway(["chat", "--session", world.newName()], { stdin: "hello\n" }),
  },
  {
    kind: "cli",
    subject: "sessions tail",
    arrange: async (world) => () => world.lanewayUntil(["sessions", "tail", LONG], "quick"),
  },
  cli("sessions list", ["--limit", "all"], { variant: "all", ...whole }),
  ...["show", "generations", "checkpoints"].map((name) => cli(`sessions ${name}`, [LONG])),
  cli("sessions search", (world) => indexed(world).then(() => ["quick", "fox"])),
  cli("sessions export", [LONG], whole),
  cli("sessions export", [CJK, "--format", "jsonl"], { variant: "CJK", ...whole }),
  cli("sessions set", (world) => [key, "--label", world.newName()]),
  cli("sessions fork", [LONG], whole),
  cli("sessions compact", async (world) => [await given.longCopy(world)], { once: true }),
  cli("sessions restore", restoreArgs, whole),
  ...["reset", "delete"].map((name) => cli(`sessions ${name}`, async (world) => [await given.talked(world), "--yes"])),
  cli("queue receipt", async (world) => [await given.endedRun(world)]),
  cli("queue cancel", async (world) => [(await given.held(world)).runId]),
  cli("outbox retry", async (world) => [await given.failedDelivery(world)]),
  cli("cron add", (world) => [world.newName(), "--every", "1d", "hello"]),
  cli("cron edit", async (world) => [await given.job(world), "--every", "2d"]),
  cli("cron remove", async (world) => [await given.job(world), "--yes"]),
  ...["enable", "disable", "run"].map((name) => cli(`cron ${name}`, async (world) => [await given.job(world)])),
];

/** Every command, as the binary's help lists them. */
export async function listCommands(world: World, path: string[] = []): Promise<string[]> {
  const help = await world.laneway([...path, "--help"]);
  const names = /^Commands:\n(.*?)\n\n/ms.exec(help)?.[1]?.match(/(?<=^ {2})[a-z]+/gm);
  if (!names) return [path.join(" ")];
  return (await Promise.all(names.map((name) => listCommands(world, [...path, name])))).flat();
}
