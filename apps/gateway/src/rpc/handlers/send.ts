import type { ParsedParams, Result } from "@laneway/protocol";
import { parentKey } from "@laneway/session-keys";
import type { Receipt } from "@laneway/transcript-store";
import type { Inbound, TurnOptions } from "../../pipeline/inbound.ts";
import { checkSize } from "../../pipeline/pipeline.ts";
import type { Call } from "../call.ts";

type MessageParams = Pick<
  ParsedParams<"chat.send">,
  "message" | "idempotencyKey" | "queueMode" | "thinking" | "attachments" | "timeoutMs"
>;

function imagesOf(attachments: MessageParams["attachments"]): Inbound["images"] {
  if (!attachments?.length) return undefined;
  return attachments.map(({ content, mimeType, fileName }) => ({ type: "image", data: content, mimeType, fileName }));
}

/** For a call that changes the row first, so that a message which will be refused leaves nothing behind. */
export function checkMessage({ message, attachments }: MessageParams): void {
  checkSize({ text: message, images: imagesOf(attachments) });
}

/** Puts a client's message into the pipeline. `key` has passed `keyOf`. */
export function submitMessage(
  { runtime, grant }: Call,
  key: string,
  { message, idempotencyKey, queueMode, thinking, attachments, timeoutMs }: MessageParams,
  more?: TurnOptions,
): Promise<{ receipt: Receipt; duplicate: boolean }> {
  if (idempotencyKey !== undefined) grant.requireRunId(idempotencyKey);
  const options = { thinking, timeoutMs: timeoutMs || undefined, ...more };
  const inbound: Inbound = {
    text: message,
    images: imagesOf(attachments),
    source: "person",
    channel: "webchat",
    sender: { id: grant.name },
    authority: grant.allows("operator.admin") ? "owner" : "member",
    queueMode,
    options: Object.values(options).some((value) => value !== undefined) ? options : undefined,
    noFork: grant.covers(parentKey(key) ?? key) ? undefined : true,
  };
  return runtime.pipeline.submit(key, inbound, idempotencyKey);
}

export async function send(call: Call, key: string, params: MessageParams): Promise<Result<"chat.send">> {
  const { receipt, duplicate } = await submitMessage(call, key, params);
  return {
    runId: receipt.runId,
    sessionKey: key,
    status: !duplicate ? "started" : "endedAt" in receipt ? "ok" : "in_flight",
  };
}
