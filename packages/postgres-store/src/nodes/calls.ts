import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { StoreError } from "@laneway/transcript-store";
import type { Database } from "../database.ts";
import type { Node } from "./node.ts";

const POLL_MS = 500;

const PROGRESS = `
  SELECT reply, taken, EXISTS (SELECT FROM laneway.nodes WHERE id = callee) AS alive FROM laneway.calls WHERE id = $1`;

// The caller of a node that was given up for dead may have asked another by now.
const TAKE = `
  UPDATE laneway.calls SET taken = true
  WHERE callee = $1 AND reply IS NULL AND id <> ALL ($2) AND EXISTS (SELECT FROM laneway.nodes WHERE id = $1)
  RETURNING id, request`;

/** Requests from one node to another. Each is a row, so a lost notification only delays it, and it runs at most once. */
export class Calls {
  readonly #db: Database;
  readonly #node: Node;
  readonly #waiting = new Map<string, AbortController>();
  /** The calls being answered here, with their replies once there are any. */
  readonly #taken = new Map<string, string | undefined>();
  #serving: Promise<void> = Promise.resolve();

  constructor(db: Database, node: Node) {
    this.#db = db;
    this.#node = node;
    node.on("message:replied", (id) => this.#waiting.get(id as string)?.abort());
  }

  /** Answers other nodes' calls. `answer` must not reject. */
  serve(answer: (request: unknown) => Promise<unknown>): void {
    const look = (): void => {
      // What fails here is still in the table, and the next heartbeat says so.
      this.#serving = this.#serving.then(() => this.#take(answer, look)).catch(() => {});
    };
    this.#node.on("message:called", look).on("beat", ({ called }) => called && look());
  }

  /** Undefined if the node was gone before it took the call, so that it is safe to ask another. */
  async call(callee: string, request: unknown, signal?: AbortSignal): Promise<{ reply: unknown } | undefined> {
    const id = randomUUID();
    try {
      await this.#db.query(
        "INSERT INTO laneway.calls (id, caller, callee, request) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        [id, this.#node.id, callee, JSON.stringify(request)],
      );
      this.#node.send("called", undefined, callee);
      for (;;) {
        const replied = new AbortController();
        this.#waiting.set(id, replied);
        const [call] = await this.#db.query<{ reply: string | null; taken: boolean; alive: boolean }>(PROGRESS, [id]);
        if (call?.reply) return JSON.parse(call.reply);
        if (call && !call.alive && !call.taken) return undefined;
        if (!call?.alive) {
          const message = "the node that had the session stopped during this call; check the session and try again";
          throw new StoreError("CLAIM_LOST", message);
        }
        const woken = AbortSignal.any(signal ? [replied.signal, signal] : [replied.signal]);
        await sleep(POLL_MS, undefined, { signal: woken }).catch(() => {});
        signal?.throwIfAborted();
      }
    } finally {
      this.#waiting.delete(id);
      await this.#db.query("DELETE FROM laneway.calls WHERE id = $1", [id]).catch(() => {});
    }
  }

  /** Resolves when the replies that are ready have been stored. */
  async settled(): Promise<void> {
    await new Promise(setImmediate);
    await this.#serving;
  }

  async #take(answer: (request: unknown) => Promise<unknown>, onAnswered: () => void): Promise<void> {
    for (const [id, reply] of this.#taken) {
      if (reply === undefined) continue;
      await this.#db.query("UPDATE laneway.calls SET reply = $2 WHERE id = $1", [id, reply]);
      this.#taken.delete(id);
      this.#node.send("replied", id);
    }
    const calls = await this.#db.query<{ id: string; request: string }>(TAKE, [this.#node.id, [...this.#taken.keys()]]);
    for (const { id, request } of calls) {
      this.#taken.set(id, undefined);
      void answer(JSON.parse(request)).then((reply) => {
        this.#taken.set(id, JSON.stringify({ reply }));
        onAnswered();
      });
    }
  }
}
