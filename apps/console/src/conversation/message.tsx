import type { Message } from "@laneway/protocol";
import type { VNode } from "preact";
import { formatClock, formatMoment, sentence } from "../data/format.ts";
import { ReceiptButton } from "../queue/receipt.tsx";
import { Badge, Notice } from "../ui/parts.tsx";
import { BlockView, ToolUse } from "./blocks.tsx";
import type { Entry } from "./entries.ts";
import { seqOf } from "./transcript.ts";

function authorOf({ role, senderLabel }: Message): string {
  if (role === "user") return senderLabel ?? "User";
  return role === "system" ? "System" : "Assistant";
}

export function MessageView({ entry: { message, results }, hitSeq }: { entry: Entry; hitSeq?: number }): VNode {
  const { role, content, timestamp, runId, model, stopReason, errorMessage } = message;
  const resultOf = (callId: string): { result?: Message; open: boolean } => {
    const result = results.find(({ toolCallId }) => toolCallId === callId);
    return { result, open: seqOf(result) === hitSeq };
  };
  const isHit = [message, ...results].some((one) => seqOf(one) === hitSeq);
  return (
    <article class="message" data-role={role} data-seq={seqOf(message)} data-hit={isHit}>
      <header>
        <strong class="clip">{authorOf(message)}</strong>
        {model && <span class="clip">{model}</span>}
        <time title={formatMoment(timestamp)}>{formatClock(timestamp, Date.now())}</time>
        {stopReason === "aborted" && <Badge tone="plain">Stopped</Badge>}
        {role === "user" && runId && <ReceiptButton runId={runId} look="link" />}
      </header>
      <div class="body">
        {role === "toolResult" ? (
          <ToolUse name={message.toolName ?? "tool"} result={message} open={isHit} />
        ) : (
          content.map((block, index) => (
            <BlockView key={index} block={block} fromModel={role === "assistant"} resultOf={resultOf} />
          ))
        )}
        {errorMessage && stopReason !== "aborted" && <Notice tone="bad">{sentence(errorMessage)}</Notice>}
      </div>
    </article>
  );
}
