import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, vi } from "vitest";
import { startRig } from "./rig.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const START = Date.parse("2030-01-07T10:00:00Z");
export const every = (everyMs) => ({ kind: "every", everyMs });
export const eventually = (check) => vi.waitFor(check, { interval: 15, timeout: 10_000 });

/** A gateway on a manual clock, with the client's `cron` events in `events`. */
export async function startCron({ start = START, ...options } = {}) {
  const clock = new ManualClock(start);
  const rig = await startRig({ clock, ...options });
  const events = [];
  const listen = () => rig.client.on("cron", (event) => events.push(event));
  listen();
  const runs = async (id) => (await rig.call("cron.runs", { id, limit: 200 })).entries;
  return Object.assign(rig, {
    clock,
    events,
    runs,
    add: (fields) =>
      rig.call("cron.add", {
        name: "digest",
        schedule: every(HOUR),
        payload: { kind: "agentTurn", message: "Write the digest." },
        ...fields,
      }),
    get: (id) => rig.call("cron.get", { id }),
    /** The job's runs, once there are exactly so many and none is under way. */
    ran: (id, count) =>
      eventually(async () => {
        const entries = await runs(id);
        expect(entries).toHaveLength(count);
        expect((await rig.get(id)).state.runningAtMs).toBeUndefined();
        return entries;
      }),
    /** Steps the wall clock, and lets the longest sleep pass so that it ends at `time`. */
    jumpTo(time) {
      clock.setWallClock(new Date(time).getTime() - 30_000);
      clock.advance(30_000);
    },
    async downUntil(time) {
      await rig.stop();
      clock.setWallClock(time);
      await rig.start();
      listen();
    },
  });
}
