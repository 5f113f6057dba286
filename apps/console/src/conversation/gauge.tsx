import type { Row } from "@laneway/protocol";
import type { VNode } from "preact";
import { formatShort } from "../data/format.ts";

/** How much of the model's window the conversation fills. */
export function ContextGauge({
  row: { totalTokens = 0, contextTokens, totalTokensFresh },
}: {
  row: Row;
}): VNode | null {
  if (!contextTokens) return null;
  const share = Math.min(1, totalTokens / contextTokens);
  const about = totalTokensFresh || totalTokens === 0 ? "" : "~";
  const text = `${about}${formatShort(totalTokens)} / ${formatShort(contextTokens)}`;
  return (
    <div class="gauge" data-tone={share > 0.8 ? "wait" : "good"} title="Tokens in the model's context">
      <progress aria-label="Context in use" value={share} />
      <span>{text}</span>
    </div>
  );
}
