import { LIMITS } from "@laneway/protocol";
import { table } from "./fields.ts";

const MEANINGS: Record<keyof typeof LIMITS, [what: string, pastIt: string]> = {
  frameBytes: ["A frame", "Close 1009"],
  handshakeFrameBytes: ["All that is sent before the handshake", "Close 1009"],
  handshakeMs: ["Time for the handshake", "Close 1008"],
  unauthenticatedConnections: ["Sockets waiting for their handshake", "The oldest is closed with 1013"],
  frameNesting: ["Levels of nesting in a frame", "`INVALID_REQUEST`"],
  frameValues: ["JSON values in a frame", "`INVALID_REQUEST`"],
  bufferedBytes: ["Unread output of a socket or event stream", "Close 1008, or the connection is dropped"],
  tickIntervalMs: ["Time between `tick` events", ""],
  subscriptions: ["Sessions that one connection follows", "`TOO_MANY_SUBSCRIPTIONS`"],
  pendingRequests: ["Requests in flight on one connection", "`TOO_MANY_REQUESTS`"],
  pageItems: ["A page's `limit`", "`INVALID_REQUEST`"],
  pageBytes: ["Stored size of a history page", "The page ends early, after at least one message"],
  messageBytes: ["A message's text", "`MESSAGE_TOO_LARGE`"],
  attachmentBytes: ["A message's attachments", "`MESSAGE_TOO_LARGE`"],
  waitingMessages: ["Unanswered messages of a session", "`INBOX_FULL`"],
  waitingBytes: ["Size of a session's unanswered messages", "`INBOX_FULL`"],
  totalWaitingBytes: ["Size of all unanswered messages", "`INBOX_FULL`"],
  pluginValueBytes: ["One plugin value", "`VALUE_TOO_LARGE`"],
  pluginBytes: ["A session's plugin values", "`VALUE_TOO_LARGE`"],
};

function amount(name: string, value: number): string {
  if (name.endsWith("Ms")) return `${value / 1000} s`;
  if (!name.endsWith("Bytes")) return value.toLocaleString("en-US");
  return value >= 2 ** 20 ? `${value / 2 ** 20} MiB` : `${value / 2 ** 10} KiB`;
}

export function limitsTable(): string {
  const rows = Object.entries(LIMITS).map(([name, value]) => {
    const meaning = MEANINGS[name as keyof typeof LIMITS];
    if (!meaning) throw new Error(`LIMITS.${name} needs a line in tooling/reference/src/limits.ts`);
    return [meaning[0], amount(name, value), meaning[1]];
  });
  return table(["What", "Limit", "Past it"], rows);
}
