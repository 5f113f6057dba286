import type { EventName, EventPayload, Method, Params, Result } from "@laneway/protocol";
import { ConnectionClosedError } from "@laneway/protocol/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLink } from "../link/link.ts";
import { messageOf } from "./format.ts";

export interface Query<T> {
  data: T | undefined;
  error: string | undefined;
  /** The data answers earlier parameters. */
  stale: boolean;
  refresh(): void;
}

export interface QueryOptions {
  everyMs?: number;
  /** The least time between two requests. */
  gapMs?: number;
  /** Whether a changed session makes the answer out of date. */
  changedBy?(event: EventPayload<"sessions.changed">): boolean;
}

/** Listens on the current connection. */
export function useEvent<E extends EventName>(event: E, listener: (payload: EventPayload<E>) => void): void {
  const client = useLink().client.value;
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => client?.on(event, (payload) => latest.current(payload)), [client, event]);
}

/** Runs `task` at most once at a time, and once more if it was asked for in the meantime. */
export function coalesced(task: () => Promise<void>, gapMs: number): () => Promise<void> {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await task();
      await new Promise((resolve) => setTimeout(resolve, gapMs));
    }
    running = false;
  };
}

/** A method's answer, kept current. It is asked again after a reconnection, and not at all without `params`. */
export function useQuery<M extends Method>(
  method: M,
  params: Params<M> | undefined,
  { everyMs, gapMs = 150, changedBy }: QueryOptions = {},
): Query<Result<M>> {
  const client = useLink().client.value;
  const asked = JSON.stringify(params);
  const [answer, setAnswer] = useState<{ asked?: string; data?: Result<M>; error?: string }>({});
  const wanted = useRef({ client, params, asked });
  wanted.current = { client, params, asked };

  const [refresh] = useState(() =>
    coalesced(async () => {
      const { client, params, asked } = wanted.current;
      if (!client || !params) return;
      try {
        setAnswer({ asked, data: await client.request(method, params) });
      } catch (error) {
        if (!(error instanceof ConnectionClosedError)) setAnswer({ asked, error: messageOf(error) });
      }
    }, gapMs),
  );
  useEffect(() => {
    void refresh();
    const timer = everyMs && setInterval(() => document.hidden || refresh(), everyMs);
    return () => clearInterval(timer);
  }, [client, asked, everyMs, refresh]);
  // A tab in the background asks for nothing, and catches up when it is looked at.
  const isLive = Boolean(everyMs || changedBy);
  useEffect(() => {
    const catchUp = (): unknown => isLive && !document.hidden && refresh();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [isLive, refresh]);
  useEvent("sessions.changed", (event) => !document.hidden && changedBy?.(event) && refresh());

  if (!params) return { data: undefined, error: undefined, stale: false, refresh };
  return { data: answer.data, error: answer.error, stale: answer.asked !== asked, refresh };
}
