import type { Result } from "@laneway/protocol";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Query, useQuery } from "./query.ts";

/** What every view shows some of: the gateway's state and its open messages. */
export interface Overview {
  status: Query<Result<"status">>;
  queue: Query<Result<"queue.list">>;
}

export function useOverviewQueries(): Overview {
  // No event tells of a message that is accepted and has to wait, hence the timers.
  const changedBy = (): boolean => true;
  return {
    status: useQuery("status", {}, { everyMs: 2000, gapMs: 1000, changedBy }),
    queue: useQuery("queue.list", { limit: 200 }, { everyMs: 1000, gapMs: 500, changedBy }),
  };
}

export const OverviewContext = createContext<Overview>(undefined as never);

export function useOverview(): Overview {
  return useContext(OverviewContext);
}
