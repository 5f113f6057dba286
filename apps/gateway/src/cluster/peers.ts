import { setTimeout as sleep } from "node:timers/promises";
import type { PostgresStore } from "@laneway/postgres-store";
import { GatewayError, type NodeView, type Result, type Scope, type Span, type WireError } from "@laneway/protocol";
import { Grant } from "../access/grant.ts";
import { toGatewayError } from "../errors.ts";
import { HeldElsewhere } from "../pipeline/activity.ts";
import type { Call } from "../rpc/call.ts";
import { dispatchHere } from "../rpc/dispatch.ts";
import type { Runtime } from "../runtime.ts";
import { laneViews } from "../views/lanes.ts";

const RETRY_MS = 50;
/** A frozen node must not hold up the others' monitoring. */
const SURVEY_MS = 1000;

type Request =
  | { method: string; params: unknown; grant: { name: string; scopes: readonly Scope[]; keyPrefix?: string } }
  | { windowMs: number };

/** `moved` says that nothing was done, because the node no longer has the session or is about to give it up. */
type Reply = { result: unknown } | { error: WireError } | { moved: true };

interface LaneReport {
  spans: Span[];
  lanes: Result<"status">["lanes"];
}

/** Requests between nodes. */
export class Peers {
  readonly #runtime: Runtime;
  readonly #calls: PostgresStore["calls"];

  constructor(runtime: Runtime, { calls }: Pick<PostgresStore, "calls">) {
    this.#runtime = runtime;
    this.#calls = calls;
  }

  serve(): void {
    this.#calls.serve((request) => this.#answer(request as Request));
  }

  /** Resolves when the replies that are ready have been sent. */
  settled(): Promise<void> {
    return this.#calls.settled();
  }

  /** Runs a client's request here or, if it needs a session that another node has, on that node. */
  async dispatch(method: string, params: unknown, call: Call): Promise<unknown> {
    for (; ; await sleep(RETRY_MS)) {
      try {
        return await dispatchHere(method, params, call);
      } catch (error) {
        if (!(error instanceof HeldElsewhere)) throw error;
        const request: Request = { method, params, grant: call.grant };
        const reply = (await this.#calls.call(error.holder, request))?.reply as Reply | undefined;
        if (reply && "error" in reply) throw new GatewayError(reply.error);
        if (reply && "result" in reply) return reply.result;
      }
    }
  }

  /** Undefined for a node that does not answer in time. */
  async lanesOf({ id: nodeId, self }: NodeView, windowMs: number): Promise<LaneReport | undefined> {
    if (self) return this.#report(windowMs);
    const request: Request = { windowMs };
    const answer = await this.#calls.call(nodeId, request, AbortSignal.timeout(SURVEY_MS)).catch(() => undefined);
    return (answer?.reply as { result: LaneReport } | undefined)?.result;
  }

  #report(windowMs: number): LaneReport {
    const { meter, clock } = this.#runtime;
    return { spans: meter.timeline.since(clock.now() - windowMs), lanes: laneViews(this.#runtime) };
  }

  async #answer(request: Request): Promise<Reply> {
    const runtime = this.#runtime;
    if ("windowMs" in request) return { result: this.#report(request.windowMs) };
    const { name, scopes, keyPrefix } = request.grant;
    try {
      // The methods that need a session's holder use nothing of their connection.
      const call = { runtime, grant: new Grant(name, scopes, keyPrefix) } as Call;
      return { result: await dispatchHere(request.method, request.params, call) };
    } catch (error) {
      const refusal = toGatewayError(error);
      const moved = error instanceof HeldElsewhere || refusal.details?.code === "GATEWAY_DRAINING";
      return moved ? { moved } : { error: refusal.toJSON() };
    }
  }
}
