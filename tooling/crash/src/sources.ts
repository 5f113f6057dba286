import { ConnectionClosedError, GatewayError, type Params } from "@laneway/protocol";
import type { SentMessage } from "./history.ts";
import type { Link } from "./link.ts";
import { BRIDGES } from "./receiver.ts";

/** A way for messages to reach the gateway. Each source talks in sessions of its own. */
export interface Source {
  name: string;
  /** Added to `laneway.json`. */
  config?: object;
  /** The keys of its sessions. Every third one is never disturbed. */
  sessions: readonly string[];
  /** Whether its messages can name a queue mode. */
  namesMode?: boolean;
  /** Whether its messages can be chat commands. */
  takesCommands?: boolean;
  /** Whether its replies go to the webhook receiver, with the session's last segment as the peer. */
  isRouted?: boolean;
  /** Whether an acknowledgement promises a later run, and no place in the queue. */
  isScheduled?: boolean;
  /** One attempt, with the message's id as the idempotency key. Resolves with the acknowledged run id. */
  send(message: SentMessage, link: Link): Promise<string>;
}

const HOOK_TOKEN = "the-crash-test-hook-token";
const [CHANNEL] = BRIDGES;

export const peerOf = (session: string): string => session.slice(session.lastIndexOf(":") + 1);

const numbered = (prefix: string, length: number): string[] => Array.from({ length }, (_, n) => `${prefix}-${n}`);

const chatSend: Source = {
  name: "chat.send",
  sessions: numbered("agent:main:chat", 7),
  namesMode: true,
  takesCommands: true,
  async send({ id, session, text, mode }, link) {
    const queueMode = mode as Params<"chat.send">["queueMode"];
    const params = { sessionKey: session, message: text, idempotencyKey: id, queueMode };
    return (await (await link.client()).request("chat.send", params)).runId;
  },
};

const ingest: Source = {
  name: "messages.ingest",
  config: { commands: { ownerAllowFrom: BRIDGES.map((channel) => `${channel}:${channel}-peer`) } },
  sessions: BRIDGES.map((channel) => `agent:main:${channel}:direct:${channel}-peer`),
  takesCommands: true,
  isRouted: true,
  async send({ id, session, text }, link) {
    const [, , channel = ""] = session.split(":");
    const params = { channel, chatType: "direct", peerId: peerOf(session), messageId: id, text } as const;
    return (await (await link.client()).request("messages.ingest", params)).runId;
  },
};

const hook: Source = {
  name: "hook",
  config: { hooks: { enabled: true, token: HOOK_TOKEN, allowRequestSessionKey: true } },
  sessions: numbered("agent:main:hook:caller", 2),
  isRouted: true,
  async send({ id, session, text }, link) {
    const { status, body } = await fetch(new URL("/hooks/agent", await link.httpUrl()), {
      method: "POST",
      headers: { authorization: `Bearer ${HOOK_TOKEN}`, "idempotency-key": id },
      body: JSON.stringify({ message: text, sessionKey: session, channel: CHANNEL, to: peerOf(session) }),
    })
      .then(async (response) => ({ status: response.status, body: await response.text() }))
      .catch(() => Promise.reject(new ConnectionClosedError("the hook got no answer")));
    if (status !== 200) throw new GatewayError({ code: "UNAVAILABLE", message: body, retryable: status === 503 });
    return JSON.parse(body).runId;
  },
};

/** Each message is a job that is due at once. `cron.add` takes no idempotency key, so the job's name serves as one. */
const cron: Source = {
  name: "cron",
  sessions: numbered("agent:main:scheduled", 2),
  isRouted: true,
  isScheduled: true,
  async send({ id, session, text }, link) {
    const client = await link.client();
    const name = `job ${id}.`;
    const { jobs } = await client.request("cron.list", { query: name, includeDisabled: true });
    const job =
      jobs[0] ??
      (await client.request("cron.add", {
        name,
        schedule: { kind: "at", at: new Date().toISOString() },
        sessionTarget: `session:${session}`,
        payload: { kind: "agentTurn", message: text },
        delivery: { mode: "announce", channel: CHANNEL, to: peerOf(session) },
      }));
    if (job.schedule.kind !== "at") throw new Error(`${name} has lost its schedule`);
    return `cron:${job.id}:${Date.parse(job.schedule.at)}`;
  },
};

export const SOURCES: readonly Source[] = [chatSend, ingest, hook, cron];
