import type { CommandQueue } from "@laneway/command-queue";
import type { Clock, FileStore, SessionStore } from "@laneway/transcript-store";
import type { SessionSearch } from "@laneway/transcript-store/search";
import type { Logger } from "pino";
import type { SignInCodes } from "./access/sign-in-codes.ts";
import type { Bus } from "./bus.ts";
import type { Channels } from "./channels/channels.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { Settings } from "./config/settings.ts";
import type { Scheduler } from "./cron/scheduler.ts";
import type { Warnings } from "./log.ts";
import type { Cleaner } from "./maintenance/cleaner.ts";
import type { Janitor } from "./maintenance/janitor.ts";
import type { Notebook } from "./memory/notebook.ts";
import type { Meter } from "./metrics/meter.ts";
import type { AgentRunner } from "./models/runner.ts";
import type { Inbound } from "./pipeline/inbound.ts";
import type { Pipeline } from "./pipeline/pipeline.ts";
import type { Tool } from "./tools/tool.ts";
import type { Toolbox } from "./tools/toolbox.ts";
import type { Checkpoints } from "./views/checkpoints.ts";

/** The parts of one running gateway. A restart replaces `settings` and `toolbox`, so read them anew each time. */
export interface Runtime {
  readonly stateDir: string;
  readonly startedAtMs: number;
  /** Set for a gateway that lives for one command. It runs turns for that key alone, and nothing on a timer. */
  readonly passing: { key?: string } | undefined;
  readonly clock: Clock;
  readonly log: Logger;
  readonly warnings: Warnings;
  readonly bus: Bus;
  readonly meter: Meter;
  readonly signInCodes: SignInCodes;
  readonly checkpoints: Checkpoints;
  readonly store: SessionStore<Inbound>;
  /** The same store, for the work that is about its files. Absent on PostgreSQL. */
  readonly files: FileStore<Inbound> | undefined;
  /** Absent on files. */
  readonly cluster: Cluster | undefined;
  readonly cleaner: Cleaner;
  readonly search: SessionSearch;
  readonly lanes: CommandQueue;
  readonly runner: AgentRunner;
  /** Those of the program that embeds the gateway. */
  readonly ownTools: readonly Tool[];
  readonly notebook: Notebook;
  readonly pipeline: Pipeline;
  readonly janitor: Janitor;
  readonly cron: Scheduler;
  readonly channels: Channels;
  settings: Settings;
  toolbox: Toolbox;
  /** Reads the config again and restarts in process. A bad config rejects and changes nothing. */
  restart(): Promise<void>;
}
