// Work on the whole store, in the order in which it runs.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Case, cli, input, rpc } from "./case.ts";
import { foreignFolder } from "./fixtures.ts";
import type { World } from "./world.ts";

const whole = { linear: true, once: true };
const onFiles = { ...whole, only: "files" } as const;

export function indexed(world: World): Promise<unknown> {
  return world.poll<{ indexing: boolean }>("sessions.search", { query: "absent" }, ({ indexing }) => !indexing);
}

/** These run whatever `--only` says, since the others need them. */
export const openingCases: Case[] = [
  cli("store migrate", ["--to", "postgres"], { ...whole, variant: "to PostgreSQL", only: "postgres" }),
  { kind: "cli", subject: "gateway", ...whole, arrange: async (world) => () => world.start() },
];

export const indexCase: Case = input("search index built", async (world) => () => indexed(world));

export const upkeepCases: Case[] = [
  cli("doctor", ["--fix"], onFiles),
  rpc("store.doctor", {}, onFiles),
  rpc("store.import", (world) => ({ dir: foreignFolder(world) }), onFiles),
  cli("import", (world) => [foreignFolder(world)], onFiles),
  cli("sessions cleanup", ["--dry-run"], whole),
  rpc("sessions.cleanup", { enforce: true }, whole),
];

/** These run once the gateway has stopped. */
export const closingCases: Case[] = [
  cli("status", [], { ...whole, variant: "no gateway" }),
  cli("send", ["hello"], { ...whole, variant: "no gateway" }),
  {
    kind: "cli",
    subject: "start",
    ...whole,
    arrange: async (world) => () => world.lanewayUntil(["start", "--port", "0"], "is listening on"),
  },
  {
    kind: "cli",
    subject: "store migrate",
    variant: "to files",
    only: "postgres",
    ...whole,
    async arrange(world: World): Promise<() => Promise<unknown>> {
      const dir = join(world.dir, world.newName());
      mkdirSync(dir, { mode: 0o700 });
      copyFileSync(join(world.rig.settings.stateDir, "laneway.json"), join(dir, "laneway.json"));
      return () => world.laneway(["store", "migrate", "--to", "files"], { env: { LANEWAY_STATE_DIR: dir } });
    },
  },
];
