import { Counter, Gauge, type Metric, Registry } from "prom-client";
import type { Runtime } from "../runtime.ts";
import { BUCKET_SECONDS, type Histogram } from "./histogram.ts";
import { LOOP_SAMPLE_MS, type Meter } from "./meter.ts";

type ByLabel = Readonly<Record<string, number>>;

/** Lays out the numbers of one scrape. */
class Sheet {
  readonly registry = new Registry();

  gauge(name: string, help: string, value: number): void {
    new Gauge({ name: `laneway_${name}`, help, registers: [this.registry] }).set(value);
  }

  labelled(Kind: typeof Gauge | typeof Counter, name: string, help: string, label: string, values: ByLabel): void {
    const metric = new Kind({ name: `laneway_${name}`, help, labelNames: [label], registers: [this.registry] });
    for (const [labelValue, value] of Object.entries(values)) metric.inc({ [label]: labelValue }, value);
  }

  /** prom-client's own histogram takes only single observations, and these are counted already. */
  histogram(shortName: string, help: string, label: string, { series }: Histogram): void {
    const name = `laneway_${shortName}`;
    const values = [...series].flatMap(([labelValue, { atMost, count, sumSeconds }]) => {
      const labels = { [label]: labelValue };
      const bucket = (le: number | string, value = 0): object => ({
        metricName: `${name}_bucket`,
        labels: { ...labels, le },
        value,
      });
      return [
        ...BUCKET_SECONDS.map((bound, index) => bucket(bound, atMost[index])),
        bucket("+Inf", count),
        { metricName: `${name}_sum`, labels, value: sumSeconds },
        { metricName: `${name}_count`, labels, value: count },
      ];
    });
    const metric = { name, get: () => ({ name, help, type: "histogram", values }) };
    this.registry.registerMetric(metric as unknown as Metric);
  }
}

function addLanes(sheet: Sheet, { lanes, meter }: Runtime): void {
  const stats = Object.entries(lanes.stats().lanes);
  const each = (field: "limit" | "running" | "waiting"): ByLabel =>
    Object.fromEntries(stats.map(([lane, numbers]) => [lane, numbers[field]]));
  sheet.labelled(Gauge, "lane_limit", "Turns that the lane may run at once.", "lane", each("limit"));
  sheet.labelled(Gauge, "lane_running", "Turns that are running.", "lane", each("running"));
  sheet.labelled(Gauge, "lane_waiting", "Turns that wait for a place in the lane.", "lane", each("waiting"));
  sheet.histogram("lane_wait_seconds", "Time from entering a lane to running.", "lane", meter.waits);
  sheet.histogram("turn_seconds", "Time from a turn's start to its outcome.", "lane", meter.turns);
}

function addWork(sheet: Sheet, { outcomes, tokens, compactions, syncs }: Meter): void {
  const { input, output, cacheRead, cacheWrite } = tokens;
  const byKind = { input, output, cache_read: cacheRead, cache_write: cacheWrite };
  sheet.labelled(Counter, "messages_total", "Messages that have ended.", "outcome", outcomes);
  sheet.labelled(Counter, "tokens_total", "Tokens that models reported.", "kind", byKind);
  sheet.labelled(Counter, "compactions_total", "Compactions that were attempted.", "result", compactions);
  sheet.histogram("sync_seconds", "Time until a write was durable.", "operation", syncs);
}

async function addBacklog(sheet: Sheet, { store, clock }: Runtime): Promise<void> {
  const inboxes = await Promise.all((await store.keysWithWork()).map((key) => store.inbox(key)));
  const items = inboxes.flat();
  const nowMs = clock.now();
  const oldestMs = items.reduce((oldest, { acceptedAt }) => Math.min(oldest, acceptedAt), nowMs);
  sheet.gauge("inbox_messages", "Acknowledged messages that have no outcome yet.", items.length);
  sheet.gauge("inbox_oldest_seconds", "The age of the oldest of them.", (nowMs - oldestMs) / 1000);
  const pending = (await store.outbox.list({ state: "pending", limit: 0 })).total;
  const failed = (await store.outbox.list({ state: "failed", limit: 0 })).total;
  sheet.labelled(Gauge, "outbox_deliveries", "Replies that have not reached their channel.", "state", {
    pending,
    failed,
  });
  sheet.gauge("sessions", "Sessions in the store.", (await store.list({ limit: 0 })).total);
}

function addProcess(sheet: Sheet, { loopDelay }: Meter): void {
  // A sample is the whole time between two ticks.
  const late = (ns: number): number => Math.max(0, ns / 1e6 - LOOP_SAMPLE_MS) / 1000;
  const delays = { p50: late(loopDelay.percentile(50)), p99: late(loopDelay.percentile(99)), max: late(loopDelay.max) };
  loopDelay.reset();
  sheet.labelled(Gauge, "event_loop_delay_seconds", "Event-loop delay since the last scrape.", "statistic", delays);
  sheet.gauge("resident_memory_bytes", "The process's resident memory.", process.memoryUsage.rss());
}

/** Every metric, in Prometheus's text format. */
export async function exposition(runtime: Runtime): Promise<{ contentType: string; text: string }> {
  const sheet = new Sheet();
  addLanes(sheet, runtime);
  addWork(sheet, runtime.meter);
  await addBacklog(sheet, runtime);
  addProcess(sheet, runtime.meter);
  return { contentType: sheet.registry.contentType, text: await sheet.registry.metrics() };
}
