import type { EventPayload } from "@laneway/protocol";
import type { SessionUpdate } from "../bus.ts";
import type { Runtime } from "../runtime.ts";
import { messageEvent, shownEntries } from "../views/follow.ts";
import { rowView } from "../views/row.ts";
import type { Connection } from "./connection.ts";
import { encodeEvent } from "./frames.ts";

/** Passes the pipeline's events on to the connections that may see them. */
export function broadcastEvents(runtime: Runtime, connections: ReadonlySet<Connection>): void {
  const { bus, clock } = runtime;

  function readersOf(key: string, wants: (connection: Connection) => boolean | undefined): Connection[] {
    const readers: Connection[] = [];
    for (const connection of connections) {
      const grant = connection.client?.grant;
      if (wants(connection) && grant?.allows("operator.read") && grant.covers(key)) readers.push(connection);
    }
    return readers;
  }
  const subscribersOf = (key: string): Connection[] => readersOf(key, ({ subscriptions }) => subscriptions.all);

  function send(readers: readonly Connection[], how: "event" | "broadcast", name: string, payload: object): void {
    if (readers.length === 0) return;
    const event = encodeEvent(name, payload);
    for (const { outlet } of readers) outlet[how](event);
  }

  function onAgent(event: EventPayload<"agent">): void {
    const key = event.sessionKey;
    if (event.stream !== "tool") {
      send(
        readersOf(key, () => true),
        "broadcast",
        "agent",
        event,
      );
      return;
    }
    send(
      readersOf(key, ({ client }) => client?.wantsToolEvents),
      "event",
      "agent",
      event,
    );
    send(subscribersOf(key), "event", "session.tool", event);
  }

  function onSession({ key, row, entries, phase, reason, runId }: SessionUpdate): void {
    const subscribers = subscribersOf(key);
    if (subscribers.length === 0) return;
    const session = row && rowView(runtime, key, row);
    const notFollowing = subscribers.filter(({ subscriptions }) => !subscriptions.follows(key));
    for (const entry of shownEntries(entries)) {
      if (row)
        send(notFollowing, "event", "session.message", { ...messageEvent(key, row.sessionId, entry, row), session });
    }
    send(subscribers, "event", "sessions.changed", {
      ...session,
      sessionKey: key,
      ts: clock.now(),
      phase,
      reason,
      runId,
      session,
    });
  }

  bus.on("chat", (event) =>
    send(
      readersOf(event.sessionKey, () => true),
      "broadcast",
      "chat",
      event,
    ),
  );
  bus.on("agent", onAgent);
  bus.on("operation", (event) => send(subscribersOf(event.sessionKey), "event", "session.operation", event));
  bus.on("session", onSession);
  bus.on("cron", (event) => {
    // A job that was moved during its run has two sessions.
    const mayKnowRun = ({ client }: Connection): boolean | undefined =>
      client?.grant.covers(event.sessionKey ?? event.job.runsIn);
    send(readersOf(event.job.runsIn, mayKnowRun), "broadcast", "cron", event);
  });
}
