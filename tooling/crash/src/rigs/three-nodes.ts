import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cutConnections, type PostgresServer, sql, startPostgres } from "@laneway/testkit/postgres-server";
import { readStored } from "../files.ts";
import type { Stored } from "../history.ts";
import type { Random } from "../random.ts";
import type { Endpoint, Rig, RigOptions } from "../rig.ts";
import { NodeProcess } from "./node-process.ts";

const NODES = 3;
/** Longer than a lease and the heartbeat that finds it expired. */
const LONG_FREEZE_MS = 6000;
const FAULTS = ["freeze", "cut", "kill", "database crash", "kill", "cut", "terminate", "database restart"] as const;

/** The sessions as the files that they would be, read with nothing of the product's. */
const AS_FILES = `
  SELECT session_id || '.jsonl' || coalesce('.' || state || '.' || archived_at::bigint, '') AS name,
    string_agg(bytes, '' ORDER BY start) AS bytes
  FROM laneway.transcripts JOIN laneway.chunks ON transcript = id WHERE state <> 'staged' GROUP BY id
  UNION ALL
  SELECT 'sessions.json', convert_to('{' || string_agg('"' || key || '":' || doc, ',') || '}', 'UTF8') FROM laneway.sessions`;

interface Slot {
  process?: NodeProcess;
  /** Set while it listens and is not frozen. */
  url?: string;
}

/** Three gateways on a PostgreSQL of their own. They are killed, frozen and cut off, and the database is restarted. */
export class ThreeNodes implements Rig {
  readonly clients: number = NODES;
  readonly #bin: string;
  readonly #dir: string;
  readonly #token = randomUUID();
  readonly #slots: Slot[] = Array.from({ length: NODES }, () => ({}));
  readonly #server: Promise<PostgresServer> = startPostgres();
  readonly #started: Promise<unknown>;
  #thawed: Promise<void> | undefined;
  #faults = 0;
  #endpoints = 0;

  constructor(bin: string, { dir, config }: RigOptions) {
    this.#bin = bin;
    this.#dir = dir;
    mkdirSync(join(dir, "state"));
    writeFileSync(join(dir, "state/laneway.json"), JSON.stringify(config));
    this.#started = Promise.all(this.#slots.map((slot) => this.#start(slot)));
  }

  async endpoint(): Promise<Endpoint> {
    for (await this.#started; ; await sleep(10)) {
      const url = this.#slots[this.#endpoints++ % NODES]?.url;
      if (url) return { url, token: this.#token };
    }
  }

  /** Each kind comes once at first, so that a short round has them all. */
  async fault(random: Random, busyMoment: () => Promise<void>): Promise<string> {
    await this.#started;
    await busyMoment();
    const server = await this.#server;
    const slot = random.pick(this.#slots.filter(({ url }) => url));
    const kind = FAULTS[this.#faults++] ?? random.pick(FAULTS);
    if (kind === "freeze" && !this.#thawed) {
      const isLong = this.#faults === 1 || random.percent(70);
      this.#thawed = this.#freeze(slot, isLong ? LONG_FREEZE_MS : random.below(LONG_FREEZE_MS));
      return isLong ? "SIGSTOP past the lease" : "SIGSTOP for a moment";
    }
    if (kind === "cut") {
      await cutConnections(server.url);
      return "connections cut";
    }
    if (kind === "database crash" || kind === "database restart") {
      await server.restart(kind === "database crash" ? "immediate" : "fast");
      return kind;
    }
    const signal = kind === "terminate" ? "SIGTERM" : "SIGKILL";
    slot.url = undefined;
    await slot.process?.stop(signal);
    await this.#start(slot);
    return signal;
  }

  async heal(): Promise<void> {
    await this.#thawed;
  }

  async finish(): Promise<Stored> {
    await Promise.all(this.#slots.map((slot) => slot.process?.stop("SIGTERM")));
    const files = await sql<{ name: string; bytes: Buffer }>((await this.#server).url, AS_FILES);
    return readStored(new Map(files.map(({ name, bytes }) => [name, bytes])));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.allSettled(this.#slots.map((slot) => slot.process?.stop("SIGKILL")));
    await (await this.#server).close();
  }

  async #start(slot: Slot): Promise<void> {
    const env = {
      LANEWAY_STATE_DIR: join(this.#dir, "state"),
      LANEWAY_GATEWAY_TOKEN: this.#token,
      LANEWAY_DATABASE_URL: (await this.#server).url,
    };
    slot.process = new NodeProcess(this.#bin, env, join(this.#dir, `node-${this.#slots.indexOf(slot)}.log`));
    slot.url = await slot.process.listening;
  }

  /** Other faults go on meanwhile. */
  async #freeze(slot: Slot, ms: number): Promise<void> {
    const { url, process } = slot;
    slot.url = undefined;
    process?.child.kill("SIGSTOP");
    await sleep(ms);
    process?.child.kill("SIGCONT");
    slot.url = url;
    this.#thawed = undefined;
  }
}
