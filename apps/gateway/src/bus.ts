import { EventEmitter } from "node:events";
import type { EventPayload } from "@laneway/protocol";
import type { EndedReceipt, Entry, SessionRow } from "@laneway/transcript-store";
import { Pace } from "./pace.ts";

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
  /** Events of other nodes may have been lost. */
  gap: [];
  [forOneKey: `session:${string}`]: [SessionUpdate];
  /** With the reply's text, for the message that carries it. */
  [forOneRun: `ended:${string}`]: [EndedReceipt, string | undefined];
}

interface RelayedEvent {
  name: keyof BusEvents;
  args: unknown[];
}

/** Carries what the pipeline did to the transports. Listeners run within `emit`, and must not throw. */
export class Bus extends EventEmitter<BusEvents> {
  /** Passes each event on to the other nodes. */
  relay: ((event: RelayedEvent) => void) | undefined;
  /** Whether an event is of a run whose end this node's clients have heard already. */
  isRepeat: ((event: EventPayload<"chat">) => boolean) | undefined;
  /** True while listeners run for an event of another node. */
  isFromPeer = false;
  readonly emitHere: EventEmitter<BusEvents>["emit"] = EventEmitter.prototype.emit.bind(this) as never;

  override emit: EventEmitter<BusEvents>["emit"] = (name: unknown, ...args: unknown[]) => {
    this.relay?.({ name, args } as RelayedEvent);
    if (name === "chat" && this.isRepeat?.(args[0] as EventPayload<"chat">)) return false;
    return Reflect.apply(this.emitHere, this, [name, ...args]);
  };

  readonly pace = new Pace();

  constructor() {
    super();
    this.setMaxListeners(0);
  }

  publish(update: SessionUpdate): void {
    this.emit("session", update);
    this.emitHere(`session:${update.key}`, update);
  }

  emitFromPeer(event: unknown): void {
    const { name, args } = event as RelayedEvent;
    if (name === "chat" && this.isRepeat?.(args[0] as EventPayload<"chat">)) return;
    this.isFromPeer = true;
    try {
      // JSON has made null of an undefined argument.
      const given = args.map((arg) => arg ?? undefined);
      Reflect.apply(this.emitHere, this, [name, ...given]);
      const update = args[0] as SessionUpdate;
      if (name === "session") this.emitHere(`session:${update.key}`, update);
    } finally {
      this.isFromPeer = false;
    }
  }

  /** The runs whose end someone waits for. */
  awaitedRuns(): string[] {
    return this.eventNames().flatMap((name) => /^ended:(.*)$/s.exec(String(name))?.[1] ?? []);
  }
}
