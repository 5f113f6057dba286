import { clipText } from "@laneway/compaction";
import { LIMITS } from "@laneway/protocol";
import type { Delivery } from "@laneway/transcript-store";
import type { Outgoing } from "../pipeline/deliveries.ts";
import type { Runtime } from "../runtime.ts";

/** A UTF-16 unit takes three bytes at most, and the heading needs some room. */
const LONGEST_REPORT = Math.floor(LIMITS.messageBytes / 3) - 1000;

export const reportId = (childRunId: string): string => `report:${childRunId}`;

export function reportText(childKey: string, { outcome, text }: Pick<Outgoing, "outcome" | "text">): string {
  if (outcome !== "answered") return `${childKey} ended with no result (${outcome}): ${clipText(text, 2000)}`;
  const rest = text.length > LONGEST_REPORT ? "\n(The rest is in that session's history.)" : "";
  return `${childKey} has finished:\n${clipText(text, LONGEST_REPORT)}${rest}`;
}

/** Puts a child's outcome into its parent's inbox. Its id comes from the child's run, so a repeat changes nothing. */
export async function deliverReport({ store, pipeline }: Runtime, { key, payload }: Delivery): Promise<void> {
  const outgoing = payload as Outgoing;
  const { to, runId } = outgoing;
  // A parent that was deleted meanwhile is not brought back.
  if (to.kind !== "session" || !(await store.row(to.key))) return;
  await pipeline.submit(
    to.key,
    {
      text: reportText(key, outgoing),
      source: "report",
      channel: "subagent",
      sender: { id: "subagent" },
      authority: to.authority,
      replyTo: to.onward,
      hops: to.hops,
    },
    reportId(runId),
  );
}
