import { GatewayDrainingError } from "@laneway/command-queue";
import { resolveCleanupSettings, runDoctor, type WorkOptions } from "@laneway/maintenance";
import type { Result } from "@laneway/protocol";
import type { Env } from "../config/load.ts";
import { reasonOf } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { requireFiles } from "./files-only.ts";
import { importFolder } from "./import.ts";
import { type CleanupReport, cleanupNotices, cleanupReport, doctorReport } from "./reports.ts";

/** After the start's own work: recovery, and the turns that were waiting. */
const FIRST_ROUND_MS = 60_000;
const ROUND_MS = 3_600_000;

/** Work on the whole store: the hourly cleanup, and what operators ask for. One task runs at a time. */
export class Janitor {
  progress: Result<"store.progress">["running"];
  readonly #runtime: Runtime;
  readonly #env: Env;
  readonly #closed = new AbortController();
  /** By agent, from its last cleanup. */
  readonly #notices = new Map<string, string[]>();
  #last: Promise<unknown> = Promise.resolve();
  #cancelTimer: (() => void) | undefined;

  constructor(runtime: Runtime, env: Env) {
    this.#runtime = runtime;
    this.#env = env;
  }

  start(): void {
    if (!this.#runtime.passing) this.#schedule(FIRST_ROUND_MS);
  }

  /** Stops the task in hand at its next item. */
  async close(): Promise<void> {
    this.#closed.abort(new GatewayDrainingError());
    this.#cancelTimer?.();
    await this.#last;
  }

  /** For `status`. It scans nothing: an agent that no cleanup has reported on is judged by its count. */
  async warnings(): Promise<string[]> {
    const { store, settings } = this.#runtime;
    const { maxEntries } = resolveCleanupSettings(settings.config.session.maintenance);
    return (await store.agents()).flatMap(({ agentId, count }) => {
      const notices = this.#notices.get(agentId) ?? [];
      if (notices.length > 0 || count <= maxEntries) return notices;
      return `Agent ${agentId} has ${count} sessions, and session.maintenance.maxEntries is ${maxEntries}; see \`laneway sessions cleanup --dry-run\``;
    });
  }

  /** The configured agents, and any other that still has a folder. */
  async agentIds(): Promise<string[]> {
    const { store, settings } = this.#runtime;
    return [...new Set([...settings.agents.keys(), ...(await store.agents()).map(({ agentId }) => agentId)])];
  }

  /** Without `apply`, the configured mode decides. */
  cleanup(agentId: string, { apply, spare }: { apply?: boolean; spare?: string } = {}): Promise<CleanupReport> {
    return this.#inTurn(async (options) => {
      const { cluster, stateDir, cleaner } = this.#runtime;
      await using _alone = await cluster?.alone("cleanup", options.signal);
      const settings = resolveCleanupSettings(this.#runtime.settings.config.session.maintenance);
      const sparing = { ...options, isBusy: (key: string) => key === spare || options.isBusy?.(key) === true };
      const plan = await cleaner.preview(agentId, settings, sparing);
      const applies = apply ?? settings.mode === "enforce";
      const result = applies ? await cleaner.apply(plan, sparing) : undefined;
      if (result?.done.length) {
        this.#runtime.log.info({ agentId, done: result.done.length, skipped: result.skipped.length }, "cleaned up");
        this.#runtime.search.rescan();
      }
      const report = cleanupReport(stateDir, settings, plan, result);
      if (cluster) report.storePath = cluster.store.location;
      this.#notices.set(agentId, cleanupNotices(report));
      return report;
    });
  }

  doctor(fix: boolean): Promise<Result<"store.doctor">> {
    return this.#inTurn(async (options) => {
      const { stateDir, settings, search } = this.#runtime;
      const files = requireFiles(this.#runtime, "doctor");
      const report = await runDoctor(files, { ...options, fix, staleMs: settings.config.session.writeLock.staleMs });
      if (report.findings.some(({ fixed }) => fixed)) {
        this.#notices.clear();
        search.rescan();
      }
      return doctorReport(stateDir, report);
    });
  }

  import(dir: string): Promise<Result<"store.import">> {
    return this.#inTurn(async (options) => {
      try {
        return await importFolder(this.#runtime, this.#env, dir, options);
      } finally {
        this.#runtime.search.rescan();
      }
    });
  }

  #inTurn<T>(task: (options: WorkOptions) => Promise<T>): Promise<T> {
    const runtime = this.#runtime;
    const { signal } = this.#closed;
    const result = this.#last.then(() => {
      signal.throwIfAborted();
      return task({
        signal,
        now: () => runtime.clock.now(),
        isBusy: (key) => runtime.pipeline.find(key) !== undefined,
        onProgress: (progress) => {
          this.progress = progress;
        },
        onChanged: ({ key, row }, change) => {
          const removed = change === "removed";
          runtime.bus.publish({
            key,
            row: removed ? undefined : row,
            entries: [],
            reason: removed ? "delete" : change,
          });
        },
      });
    });
    const forget = (): void => {
      this.progress = undefined;
    };
    this.#last = result.then(forget, forget);
    return result;
  }

  #schedule(delayMs: number): void {
    if (!this.#closed.signal.aborted) this.#cancelTimer = this.#runtime.clock.after(delayMs, () => void this.#round());
  }

  async #round(): Promise<void> {
    const isOurs = this.#runtime.cluster?.chief.confirm() ?? true;
    // While the database is away there is no list, and the next round makes up for it.
    for (const agentId of isOurs ? await this.agentIds().catch(() => []) : []) {
      await this.cleanup(agentId).catch((error) => {
        if (this.#closed.signal.aborted) return;
        this.#notices.set(agentId, [`Cleanup of agent ${agentId} failed: ${reasonOf(error)}`]);
        this.#runtime.log.error({ agentId, reason: reasonOf(error) }, "cleanup failed");
      });
    }
    this.#schedule(ROUND_MS);
  }
}
