// The same work on a small store and on a large one. A ratio near 1 says that cost does not grow with the store.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { percentile, range } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import type { SeedSession } from "../rig/seed.ts";
import { filler, keyOf } from "../steps/texts.ts";
import { repliedTurn } from "../steps/turns.ts";
import { timed } from "../timing.ts";
import { listPage } from "./list.ts";
import type { Report, Scenario } from "./scenario.ts";

const SAMPLES = 300;
const LONG = keyOf("long");

type Actions = Record<string, (index: number) => Promise<number>>;

async function compare(rig: Rig, report: Report, stores: Record<"small" | "large", SeedSession[]>, actions: Actions) {
  const small: Record<string, number> = {};
  for (const [size, sessions] of Object.entries(stores)) {
    rmSync(join(rig.settings.stateDir, "agents"), { recursive: true, force: true });
    await rig.seed(sessions);
    report({ [`start_${size}_ms`]: await rig.start() });
    // The search index is built once, in the background. What is compared is the store after that.
    while ((await rig.client.request<{ indexing?: boolean }>("sessions.search", { query: "absent" })).indexing);
    await rig.settle();
    for (const [name, action] of Object.entries(actions)) {
      const times = await Array.fromAsync(range(SAMPLES), action);
      const median = percentile(times, 0.5);
      small[name] ??= median;
      report({ [`${name}_${size}_ms`]: median, [`${name}_first_${size}_ms`]: times[0] ?? 0 });
      if (size === "large") report({ [`${name}_ratio`]: median / small[name] });
    }
    report({ [`rss_${size}_mb`]: rig.rssMb() });
    await rig.stop();
  }
}

function manySessions(count: number): SeedSession[] {
  return range(count).map((i) => ({ key: keyOf(`seed-${i}`), texts: ["hello", "hi"] }));
}

export const scaleSessions: Scenario = {
  name: "scale-sessions",
  headline: ["turn_ratio", "list_ratio", "patch_ratio", "start_large_ms", "rss_large_mb"],
  onRequest: true,
  run(rig: Rig, report: Report): Promise<void> {
    const patch = (i: number): Promise<unknown> =>
      rig.client.request("sessions.patch", { key: keyOf(`seed-${(i * 7) % 100}`), label: `label ${i}` });
    return compare(
      rig,
      report,
      { small: manySessions(100), large: manySessions(100_000) },
      {
        turn: (i) => repliedTurn(rig, keyOf(`seed-${i % 100}`), `message ${i}`),
        list: () => timed(() => listPage(rig, 100)),
        patch: (i) => timed(() => patch(i)),
      },
    );
  },
};

/** A message with its frame takes about 1 KB. The last 60 are left uncompacted. */
function longSession(count: number): SeedSession[] {
  const text = filler(750);
  const texts = range(count)
    .values()
    .map((i) => `${i} ${text}`);
  return [{ key: LONG, texts, compactedAt: count - 60 }];
}

export const scaleTranscript: Scenario = {
  name: "scale-transcript",
  headline: ["history_ratio", "turn_ratio", "history_first_large_ms", "rss_large_mb"],
  onRequest: true,
  run: (rig: Rig, report: Report): Promise<void> =>
    compare(
      rig,
      report,
      { small: longSession(100), large: longSession(1_000_000) },
      {
        history: () => timed(() => rig.client.history(LONG, 50)),
        turn: (i) => repliedTurn(rig, LONG, `message ${i}`),
      },
    ),
};
