import type { Row } from "@laneway/protocol";
import type { VNode } from "preact";
import { titleOf } from "../data/format.ts";
import { hrefOf } from "../data/route.ts";
import { Badge, When } from "../ui/parts.tsx";

/** Whatever about a session would explain a missing answer. Nothing, when all is well. */
export function SessionBadges({ row, waiting }: { row: Row; waiting: number }): VNode {
  return (
    <>
      {row.hasActiveRun && <Badge tone="good">Running</Badge>}
      {waiting > 0 && <Badge tone="wait">{waiting} waiting</Badge>}
      {row.status === "failed" && <Badge tone="bad">Failed</Badge>}
      {row.status === "timeout" && <Badge tone="bad">Timed out</Badge>}
      {row.sendPolicy === "deny" && <Badge tone="plain">Muted</Badge>}
    </>
  );
}

interface SessionRowProps {
  row: Row;
  waiting: number;
  current: boolean;
  tabStop: boolean;
}

export function SessionRow({ row, waiting, current, tabStop }: SessionRowProps): VNode {
  return (
    <a class="session-row" href={hrefOf({ key: row.key })} aria-current={current} tabIndex={tabStop ? 0 : -1}>
      <span class="line">
        <strong class="clip">{titleOf(row)}</strong>
        <When ms={row.updatedAt} />
      </span>
      <span class="line">
        <span class="clip muted">{row.lastMessagePreview ?? "No messages yet"}</span>
        <SessionBadges row={row} waiting={waiting} />
      </span>
    </a>
  );
}
