import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { range, sum } from "../numbers.ts";
import { Client } from "../rig/client.ts";
import type { Rig } from "../rig/rig.ts";
import { filler, keyOf } from "../steps/texts.ts";
import type { Report, Scenario } from "./scenario.ts";

const MINUTES = 30;
const MARKS = [5, 10, 20, 30];
const TALKERS = 16;
const SESSIONS = 400;

function journalMb(stateDir: string): number {
  const names = readdirSync(stateDir).filter((name) => name.startsWith("journal."));
  return sum(names.map((name) => statSync(join(stateDir, name)).size)) / 2 ** 20;
}

/** Steady mixed traffic: turns, reads, patches, resets, and clients that come and go. */
export const soak: Scenario = {
  name: "soak",
  headline: [
    "turns",
    ...["rss_mb", "open_files", "journal_mb"].flatMap((figure) => MARKS.map((minute) => `${figure}_at_${minute}`)),
  ],
  onRequest: true,
  limitMs: (MINUTES + 5) * 60_000,
  // Receipts fill the journal until they expire, which by default is long after a soak has ended.
  session: { receiptRetentionMs: 180_000 },
  async run(rig: Rig, report: Report): Promise<void> {
    await rig.startAndSettle();
    let [running, turns] = [true, 0];
    const talk = async (talker: number): Promise<void> => {
      for (let round = 0; running; round++, turns++) {
        const key = keyOf(`soak-${(round * TALKERS + talker) % SESSIONS}`);
        await rig.client.turn(key, `${round} ${filler(200)}`);
        rig.model.calls.length = 0;
        if (round % 7 === 0) await rig.client.history(key, 50);
        if (round % 11 === 0) await rig.client.request("sessions.patch", { key, label: `${talker} ${round}` });
        if (round % 13 === 0) await rig.client.request("sessions.list", { limit: 50 });
        if (round % 29 === 0) await rig.client.request("sessions.reset", { key });
        if (round % 31 === 0) (await Client.connect(rig.settings)).close();
        await sleep(300);
      }
    };
    const watch = async (): Promise<void> => {
      for (let minute = 1; minute <= MINUTES; minute++) {
        await sleep(60_000);
        report({
          [`rss_mb_at_${minute}`]: rig.rssMb(),
          [`open_files_at_${minute}`]: rig.openFiles(),
          [`journal_mb_at_${minute}`]: journalMb(rig.settings.stateDir),
          turns,
        });
      }
      running = false;
    };
    await Promise.all([watch(), ...range(TALKERS).map(talk)]);
  },
};
