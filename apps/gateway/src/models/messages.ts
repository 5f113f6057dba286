import { type AssistantMessage, emptyUsage, type Message } from "@laneway/transcript-store";
import type { ModelInfo } from "./catalog.ts";

type Author = Pick<ModelInfo, "provider" | "id"> & { api: string };

/** How OpenClaw's clients recognise a message that the gateway wrote itself. */
export const GATEWAY_AUTHOR: Author = { api: "openai-responses", provider: "openclaw", id: "gateway-injected" };

export function assistantText(
  { api, provider, id }: Author,
  text: string,
  timestamp: number,
  ending: Pick<AssistantMessage, "stopReason" | "errorMessage"> = { stopReason: "stop" },
): AssistantMessage {
  const content = text ? [{ type: "text" as const, text }] : [];
  return { role: "assistant", content, api, provider, model: id, usage: emptyUsage(), ...ending, timestamp };
}

export function isGatewayMessage(message: Message): boolean {
  return message.role === "assistant" && message.model === GATEWAY_AUTHOR.id;
}
