import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { KeyedMutex } from "@laneway/transcript-store/backend";
import type pg from "pg";
import { fromColumn, toColumn } from "../columns.ts";
import { type Database, DatabaseFailure } from "../database.ts";
import { Lease } from "./lease.ts";
import { Receiver, Sender } from "./relay.ts";

const BEATS_PER_LEASE = 5;
const LEASES_UNTIL_HUNG_UP = 10;

export interface NodeInfo {
  id: string;
  host: string;
  pid: number;
  startedAt: number;
}

/** What a heartbeat found. */
export interface Beat {
  /** This node's leases. Only those of sessions have the numbers. */
  held: { key: string; version: number; arrival: number }[];
  /** The node that holds the lease named `chief`. */
  chief: string | null;
  /** Another node has called this one. */
  called: boolean;
  /** Some session has open messages and no node. */
  unheld: boolean;
}

type Envelope = { topic: string; to?: string; body?: unknown };

interface NodeEvents {
  beat: [Beat];
  /** Messages from other nodes may have been lost. */
  gap: [];
  /** Heartbeats have begun to fail. */
  trouble: [reason: string];
  recovered: [];
  [topic: `message:${string}`]: [body: unknown];
}

export type Acquisition<S> = { lease: Lease; state: S } | { lease?: undefined; holder: string | undefined };

/**
 * This process among the nodes. One connection of its own carries the heartbeat and listens, so a busy pool never costs
 * a lease. It goes by real time, whatever clock the store was given.
 */
export class Node extends EventEmitter<NodeEvents> {
  readonly leaseMs: number;
  /** A new one after the node was given up for dead. */
  id: string = randomUUID();
  /** As of the last heartbeat, this one included. */
  members: NodeInfo[] = [];
  /** Why the last heartbeat failed. */
  trouble: string | undefined;
  readonly #db: Database;
  readonly #channel: string;
  readonly #info = JSON.stringify({ host: hostname(), pid: process.pid, startedAt: Date.now() });
  readonly #address = randomUUID();
  readonly #sender: Sender;
  readonly #leases = new Map<string, Lease>();
  /** Names that the database may have down for this node, though it does not use them. */
  readonly #strays = new Set<string>();
  readonly #mutex = new KeyedMutex();
  readonly #settledWrites: string[] = [];
  #client: pg.Client | undefined;
  #joined = false;
  #greeted = false;
  #healthySince = Infinity;
  #renewedAt = -Infinity;
  #pause = new AbortController();
  #running: Promise<void> | undefined;
  #leaving = false;

  constructor(db: Database, channel: string, leaseMs: number) {
    super();
    this.#db = db;
    this.#channel = channel;
    this.leaseMs = leaseMs;
    this.#sender = new Sender(db, channel, this.#address);
    this.on("message:members", () => {
      this.#greeted = true;
      this.#pause.abort();
    });
  }

  get hasPeers(): boolean {
    return this.members.length > 1 || this.#greeted;
  }

  /** For how much longer no other node can have taken this one's leases. */
  get assuredMs(): number {
    return this.#renewedAt + this.leaseMs - performance.now();
  }

  async join(): Promise<void> {
    await this.#beat();
    await this.sent();
    this.#running = this.#run();
  }

  /** Gives up every lease at once. */
  async leave(): Promise<void> {
    this.#leaving = true;
    this.#pause.abort();
    this.#loseAll("the store was closed");
    const farewell = async (): Promise<void> => {
      await this.#running;
      await this.sent();
      await this.#db.query("DELETE FROM laneway.nodes WHERE id = $1", [this.id]);
      this.#sender.sendAs(null);
      this.#sender.send({ topic: "members" });
      await this.sent();
    };
    await Promise.race([farewell().catch(() => {}), sleep(this.leaseMs, undefined, { ref: false })]);
    void this.#client?.end();
  }

  /** To every other node, or to the one named. They get it as the event `message:<topic>`. */
  send(topic: string, body?: unknown, to?: string): void {
    if (this.hasPeers || to) this.#sender.send({ topic, to, body } satisfies Envelope);
  }

  sent(): Promise<void> {
    return this.#sender.sent();
  }

  /** Takes the lease unless it is held, here or elsewhere. `stateOf` asks for a session's state in the same query. */
  acquire<S = null>(name: string, stateOf: [string, string[]] | [null, null] = [null, null]): Promise<Acquisition<S>> {
    return this.#mutex.run(name, async () => {
      const node = this.id;
      if (this.#leases.get(name)?.signal.aborted === false) return { holder: node };
      this.#strays.add(name);
      const { epoch, holder, state } = await this.#db.value<{ epoch?: number; holder?: string | null; state: S }>(
        "SELECT laneway.acquire($1, $2, $3, $4)",
        [toColumn(name), node, ...stateOf],
      );
      this.#strays.delete(name);
      if (epoch === undefined || node !== this.id || this.#leaving) return { holder: holder ?? undefined };
      const lease: Lease = new Lease(name, node, epoch, () => this.#release(lease));
      this.#leases.set(name, lease);
      return { lease, state };
    });
  }

  /** The outcome of this write is known, so its record can go. */
  forgetWrite(id: string): void {
    this.#settledWrites.push(id);
  }

  #release(lease: Lease): Promise<boolean> {
    return this.#mutex.run(lease.name, async () => {
      if (this.#leases.get(lease.name) !== lease) return false;
      this.#leases.delete(lease.name);
      // What this node has told the others comes before whatever the next holder will.
      await this.sent();
      return this.#letGo(lease.name, lease.epoch);
    });
  }

  async #letGo(name: string, epoch: number | null): Promise<boolean> {
    this.#strays.delete(name);
    try {
      return await this.#db.value("SELECT laneway.release($1, $2, $3)", [toColumn(name), this.id, epoch]);
    } catch {
      this.#strays.add(name);
      return false;
    }
  }

  #loseAll(why?: string): void {
    const leases = [...this.#leases.values()];
    this.#leases.clear();
    for (const lease of leases) lease.lose(why);
  }

  async #run(): Promise<void> {
    while (!this.#leaving) {
      const pauseMs = this.leaseMs / BEATS_PER_LEASE / (this.trouble ? 4 : 1);
      await sleep(pauseMs, undefined, { signal: this.#pause.signal, ref: false }).catch(() => {});
      this.#pause = new AbortController();
      if (this.#leaving) return;
      await this.#beat().catch((error) => {
        const { message } = error instanceof DatabaseFailure ? error : this.#db.failure(error, false);
        if (!this.trouble && !this.#leaving) this.emit("trouble", message);
        this.trouble = message;
        this.#healthySince = Infinity;
        void this.#client?.end();
        this.#client = undefined;
      });
    }
  }

  async #listen(): Promise<pg.Client> {
    const client = await this.#db.connect(this.leaseMs / 2);
    const receiver = new Receiver();
    this.#client = client;
    client.on("error", () => this.#client === client && this.#pause.abort());
    client.on("notification", ({ payload = "" }) => {
      const batch = receiver.take(payload, this.#address);
      if (batch?.afterGap) this.emit("gap");
      for (const { topic, to = this.id, body } of (batch?.messages ?? []) as Envelope[])
        if (to === this.id) this.emit(`message:${topic}`, body);
    });
    // The server keeps every message until each listener has taken it, so it must hang up on one that stays frozen.
    const patienceMs = Math.round(this.leaseMs * LEASES_UNTIL_HUNG_UP);
    await client.query(`SET tcp_user_timeout = ${patienceMs}; LISTEN ${client.escapeIdentifier(this.#channel)}`);
    return client;
  }

  async #beat(): Promise<void> {
    const wasListening = this.#client !== undefined;
    const client = this.#client ?? (await this.#listen());
    const isNew = !this.#joined;
    if (isNew) {
      const sql = "INSERT INTO laneway.nodes VALUES ($1, $2, now() + $3 * interval '1 ms') ON CONFLICT DO NOTHING";
      await client.query(sql, [this.id, this.#info, this.leaseMs]);
      this.#joined = true;
      this.#sender.sendAs(this.id);
      this.#sender.send({ topic: "members" });
    }
    const sentAt = performance.now();
    // After an outage every lease looks expired, so the others get time to come back too.
    const mayEvict = sentAt - this.#healthySince > this.leaseMs / 3;
    const greeted = this.#greeted;
    this.#db.statements++;
    const { rows } = await client.query<{ beat: (Beat & { nodes: { id: string; info: string }[] }) | null }>(
      "SELECT laneway.beat($1, $2, $3, $4) AS beat",
      [this.id, this.leaseMs, mayEvict, this.#settledWrites.splice(0)],
    );
    const beat = rows[0]?.beat;
    if (!beat) {
      [this.id, this.#joined, this.#renewedAt] = [randomUUID(), false, -Infinity];
      this.#loseAll();
      return this.#leaving ? undefined : this.#beat();
    }
    if (greeted && !this.#pause.signal.aborted) this.#greeted = false;
    const someoneLeft = this.members.some(({ id }) => !beat.nodes.some((node) => node.id === id));
    this.members = beat.nodes.map(({ id, info }) => ({ id, ...JSON.parse(info) }));
    const wasInTrouble = this.trouble !== undefined;
    this.trouble = undefined;
    this.#renewedAt = sentAt;
    this.#healthySince = Math.min(this.#healthySince, sentAt);
    // A crash of the server can undo a release.
    for (const name of beat.held.map(({ key }) => fromColumn(key))) if (!this.#leases.has(name)) this.#strays.add(name);
    for (const name of this.#strays)
      void this.#mutex.run(name, async () => this.#strays.has(name) && this.#letGo(name, null));
    // Others may be waiting for what the departed node held.
    if (someoneLeft && mayEvict) this.send("members");
    if (!wasListening || isNew || someoneLeft) this.emit("gap");
    if (wasInTrouble) this.emit("recovered");
    this.emit("beat", beat);
  }
}
