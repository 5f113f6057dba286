import { EventEmitter } from "node:events";
import type { EventPayload } from "@laneway/protocol";
import type { EndedReceipt, Entry, SessionRow } from "@laneway/transcript-store";

/** Something about a session was stored. */
export interface SessionUpdate {
  key: string;
  /** Absent after a delete. */
  row?: SessionRow;
  entries: readonly Entry[];
  phase?: "start" | "message" | "end";
  reason?: string;
  runId?: string;
}

interface BusEvents {
  chat: [EventPayload<"chat">];
  agent: [EventPayload<"agent">];
  operation: [EventPayload<"session.operation">];
  session: [SessionUpdate];
  cron: [EventPayload<"cron">];
  /** A route has a new delivery. */
  outbox: [route: string];
  [forOneKey: `session:${string}`]: [SessionUpdate];
  /** With the reply's text, for the message that carries it. */
  [forOneRun: `ended:${string}`]: [EndedReceipt, string | undefined];
}

/** Carries what the pipeline did to the transports. Listeners run within `emit`, and must not throw. */
export class Bus extends EventEmitter<BusEvents> {
  constructor() {
    super();
    this.setMaxListeners(0);
  }

  publish(update: SessionUpdate): void {
    this.emit("session", update);
    this.emit(`session:${update.key}`, update);
  }
}
