import { setTimeout as sleep } from "node:timers/promises";
import type { PostgresStore } from "@laneway/postgres-store";
import type { NodeView, Result } from "@laneway/protocol";
import type { SessionRow } from "@laneway/transcript-store";
import { reasonOf } from "../errors.ts";
import type { Inbound } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";
import { Chief } from "./chief.ts";
import { LostEndings } from "./lost-endings.ts";
import { Peers } from "./peers.ts";
import { Tenure } from "./tenure.ts";

/** Few enough that the nodes which race for a dead one's sessions each get some. */
const ADOPTED_AT_ONCE = 16;
/** The node that accepted a message gets this long to take its session, which keeps turns where their clients are. */
const HEAD_START_MS = 1000;
const LEASE_POLL_MS = 100;

/** What a gateway on PostgreSQL does because it is one of many. A gateway on files has none of it. */
export class Cluster {
  readonly peers: Peers;
  readonly chief: Chief;
  readonly store: PostgresStore<Inbound>;
  readonly #runtime: Runtime;
  readonly #lostEndings: LostEndings;
  #adopting: Promise<void> = Promise.resolve();
  /** Of the next search for sessions, if one is due. */
  #nextWaitedMs: number | undefined;

  constructor(runtime: Runtime, store: PostgresStore<Inbound>) {
    this.#runtime = runtime;
    this.store = store;
    this.peers = new Peers(runtime, store);
    this.chief = new Chief(store.node);
    this.#lostEndings = new LostEndings(runtime, store);
  }

  /** Why the database cannot be used just now. */
  get trouble(): string | undefined {
    return this.store.node.trouble;
  }

  get hasPeers(): boolean {
    return this.store.node.hasPeers;
  }

  /** Oldest first. */
  get nodes(): NodeView[] {
    const { members, id } = this.store.node;
    return members
      .map((member) => ({ ...member, self: member.id === id }))
      .sort((a, b) => a.startedAt - b.startedAt || a.id.localeCompare(b.id));
  }

  /** Every node's lanes and timeline. */
  async survey(windowMs: number): Promise<Pick<Result<"lanes.timeline">, "nodes" | "spans">> {
    const reports = await Promise.all(
      this.nodes.map(async (node) => ({ node, ...(await this.peers.lanesOf(node, windowMs)) })),
    );
    const spans = reports.flatMap(({ node, spans = [] }) => spans.map((span) => ({ ...span, node: node.id })));
    return {
      nodes: reports.map(({ node, lanes }) => ({ ...node, lanes })),
      spans: spans.sort((a, b) => a.queuedAt - b.queuedAt),
    };
  }

  /** Offers to be the chief. */
  stand(): Promise<void> {
    const { bus, channels, pipeline, warnings } = this.#runtime;
    // A node that died may have left flushes undone.
    const recoverFlushes = (): void => {
      if (!this.chief.confirm()) return;
      pipeline.resetFlushes.recover().catch((error) => this.trouble ?? warnings.add(reasonOf(error)));
    };
    bus.on("gap", recoverFlushes);
    return this.chief.stand((term) => {
      void channels.lead(term);
      recoverFlushes();
    });
  }

  /** Call before the gateway takes any request. */
  listen(): void {
    const { bus, pipeline, cron, log } = this.#runtime;
    const { node } = this.store;
    bus.relay = (event) => node.send("event", event);
    node.on("message:event", (event) => bus.emitFromPeer(event));
    node.on("message:wake", (key) => pipeline.wake(key as string));
    node.on("message:unheld", () => this.#adoptUnheld(0));
    node.on("beat", ({ unheld }) => {
      if (unheld) this.#adoptUnheld(HEAD_START_MS);
      this.#lostEndings.look();
    });
    node.on("trouble", (reason) => log.warn(`${reason}. Messages are refused until it is back`));
    node.on("recovered", () => {
      log.info("the database is back");
      pipeline.retryAll();
    });
    node.on("gap", () => {
      bus.emitHere("gap");
      cron.wake();
      this.#adoptUnheld(0);
    });
    bus.on("session", ({ key }) => bus.isFromPeer && pipeline.find(key)?.refresh());
    this.store.onChanged((key) => pipeline.find(key)?.wake());
    this.peers.serve();
  }

  /** `onLost` is called when the session has passed to other nodes against this one's will. */
  tenure(key: string, onLost: () => void): Tenure {
    const { pipeline } = this.#runtime;
    const onLeftWork = (): void => (pipeline.runs(key) ? pipeline.wake(key) : this.store.node.send("unheld"));
    return new Tenure(this.store, key, { onLost, onLeftWork });
  }

  /** This node's clients will hear how the message ends, wherever it runs. */
  expectEnding(runId: string): void {
    this.#lostEndings.expect(runId);
  }

  /** For a session that this node does not hold. A row that came from files may have been left `running` there. */
  isAnsweringElsewhere(row: SessionRow): boolean {
    return this.hasPeers && row.status === "running" && (row.startedAt ?? 0) >= this.store.installedAt;
  }

  /** Waits until no other node does the work of that name. The result's signal aborts if this node is given up for dead. */
  async alone(name: string, signal?: AbortSignal): Promise<AsyncDisposable & { signal: AbortSignal }> {
    for (; ; await sleep(LEASE_POLL_MS)) {
      signal?.throwIfAborted();
      const { lease } = await this.store.node.acquire(name);
      if (lease) return { signal: lease.signal, [Symbol.asyncDispose]: async () => void (await lease.release()) };
    }
  }

  /** The first step of a shutdown. Work waits for a database that is away, so once the lease has run out it is given up. */
  prepareToLeave(): void {
    this.chief.retire();
    const { node } = this.store;
    const watch = (): void => {
      if (node.assuredMs <= 0) void this.store.close();
      else setTimeout(watch, node.assuredMs).unref();
    };
    watch();
  }

  /** Takes the sessions that no node has, whose oldest message has waited so long. */
  #adoptUnheld(waitedMs: number): void {
    if (this.#runtime.passing) return;
    const isDue = this.#nextWaitedMs !== undefined;
    this.#nextWaitedMs = Math.min(this.#nextWaitedMs ?? Infinity, waitedMs);
    // What is missed here, the next heartbeat reports again.
    if (!isDue) this.#adopting = this.#adopting.then(() => this.#adopt()).catch(() => {});
  }

  async #adopt(): Promise<void> {
    const { pipeline } = this.#runtime;
    const waitedMs = this.#nextWaitedMs;
    this.#nextWaitedMs = undefined;
    for (const tried = new Set<string>(); !pipeline.draining; ) {
      const keys = (await this.store.unheldKeys(ADOPTED_AT_ONCE, waitedMs)).filter((key) => !tried.has(key));
      if (keys.length === 0) return;
      for (const key of keys) tried.add(key);
      await Promise.allSettled(keys.map((key) => pipeline.with(key, async () => {})));
    }
  }
}
