import type { Priority } from "@laneway/command-queue";
import type { Inbound, Item } from "./inbound.ts";
import type { LineState } from "./line.ts";

/** Where work stands in line for a slot. */
export interface Place {
  lane: string;
  priority: Priority;
}

const LANES: Record<Inbound["source"], string> = {
  person: "main",
  hook: "main",
  cron: "cron",
  subagent: "subagent",
  report: "main",
  session: "nested",
};

const isPersons = ({ payload }: Item): boolean => payload.source === "person";

/** That of a session's next turn. Background work that a person waits behind gets the person's priority. */
export function placeFor({ taken, waiting }: LineState): Place | undefined {
  const first = taken[0] ?? waiting[0]?.item;
  if (!first) return undefined;
  const personWaits = isPersons(first) || waiting.some(({ item }) => isPersons(item));
  return { lane: LANES[first.payload.source], priority: personWaits ? "person" : "background" };
}
