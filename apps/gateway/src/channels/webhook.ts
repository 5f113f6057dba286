import { hash } from "node:crypto";
import type { Clock } from "@laneway/transcript-store";
import type { WebhookConfig } from "../config/channels-schema.ts";
import { reasonOf } from "../errors.ts";
import { type Channel, DeliveryError } from "./channel.ts";

/** `Retry-After` holds seconds or a date. */
function retryAfterMs(header: string | null, nowMs: number): number | undefined {
  if (header === null) return undefined;
  return /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - nowMs;
}

/** Posts a bridge's replies to its address, signed as Standard Webhooks lays down. */
export function webhookChannel(name: string, { url, secret }: WebhookConfig, clock: Clock): Channel {
  return {
    name,
    async send({ id, to: { kind: _, ...to }, kind, text, inReplyTo, sessionKey, runId, createdAt, signal }) {
      const { Webhook } = await import("standardwebhooks");
      const now = new Date(clock.now());
      const data = { id, ...to, text, inReplyTo, sessionKey, runId };
      // The body has the reply's time, so it is the same in every attempt. The header has the attempt's.
      const body = JSON.stringify({ type: `message.${kind}`, timestamp: new Date(createdAt).toISOString(), data });
      // A delivery's id may hold what a header or the signed text cannot.
      const webhookId = `msg_${hash("sha256", id).slice(0, 32)}`;
      const headers = {
        "content-type": "application/json",
        "webhook-id": webhookId,
        "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
        "webhook-signature": new Webhook(secret).sign(webhookId, now, body),
      };
      const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal }).catch(
        (error: Error) => {
          throw new DeliveryError(`the webhook cannot be reached: ${reasonOf(error.cause ?? error)}`);
        },
      );
      void response.body?.cancel().catch(() => {});
      if (response.ok) return;
      // Any other refusal may come from a proxy or a deployment gone wrong, and pass.
      throw new DeliveryError(`the webhook answered ${response.status}`, {
        permanent: response.status === 410 || response.status === 422,
        retryAfterMs: retryAfterMs(response.headers.get("retry-after"), clock.now()),
      });
    },
  };
}
