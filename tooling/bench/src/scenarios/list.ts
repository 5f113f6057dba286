import assert from "node:assert";
import { percentile, range } from "../numbers.ts";
import type { Rig } from "../rig/rig.ts";
import { sample } from "../steps/sample.ts";
import { keyOf } from "../steps/texts.ts";
import { timed } from "../timing.ts";
import type { Report, Scenario } from "./scenario.ts";

const SESSIONS = 5000;

interface Page {
  sessions: unknown[];
  totalCount?: number;
}

export const list: Scenario = {
  name: "list",
  headline: ["start_ms", "list_cold_ms", "list_p50_ms", "patch_p50_ms", "rss_mb"],
  async run(rig: Rig, report: Report): Promise<void> {
    const sessions = range(SESSIONS).map((i) => ({ key: keyOf(`seed-${i}`), texts: ["hello", "hi"] }));
    report({ seed_ms: await timed(() => rig.seed(sessions)) });
    report({ start_ms: await rig.start() });
    await rig.settle();
    const timeList = (): Promise<number> => timed(() => listPage(rig));
    report({ list_cold_ms: await timeList() });
    report(await sample(rig, "list", timeList));
    await patch(rig, 1000);
    report(await sample(rig, "patch", (i) => timed(() => patch(rig, i))));
    const afterPatch = await Array.fromAsync(range(10), (i) => patch(rig, 100 + i).then(timeList));
    report({ list_after_patch_p50_ms: percentile(afterPatch, 0.5), rss_mb: rig.rssMb() });
  },
};

export async function listPage({ client }: Rig, stored: number = SESSIONS): Promise<void> {
  const { sessions, totalCount = stored } = await client.request<Page>("sessions.list", { limit: 50 });
  assert(sessions.length === 50 && totalCount >= stored, `listed ${sessions.length} of ${totalCount} sessions`);
}

function patch({ client }: Rig, index: number): Promise<unknown> {
  return client.request("sessions.patch", { key: keyOf(`seed-${(index * 97) % SESSIONS}`), label: `label ${index}` });
}
