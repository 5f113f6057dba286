import { randomUUID } from "node:crypto";
import { agentIdOf, buildKey } from "@laneway/session-keys";
import type { EndedReceipt } from "@laneway/transcript-store";
import * as z from "zod";
import type { Inbound } from "../pipeline/inbound.ts";
import { inheritedSettings } from "../pipeline/session-settings.ts";
import type { Runtime } from "../runtime.ts";
import { defineTool, type Tool, type ToolContext } from "../tools/tool.ts";
import { storedReply } from "../views/reply.ts";
import { deliverReport, reportId, reportText } from "./report.ts";
import { isMainSession, mayAsk, openChildren } from "./scope.ts";

const LONGEST_WAIT_MS = 30 * 60_000;
/** Sessions that keep starting each other's work would otherwise spend tokens for ever. */
const MOST_HOPS = 20;

function nextHop({ inbound }: ToolContext): Pick<Inbound, "authority"> & { hops: number } {
  const hops = (inbound?.hops ?? 0) + 1;
  if (hops > MOST_HOPS) throw new Error(`${MOST_HOPS} tasks in a row have followed from one message, the limit`);
  return { hops, authority: inbound?.authority ?? "guest" };
}

/** Takes a place in the lanes and gives it back. They refuse at once a wait that could never end. */
async function checkReachable(
  { runtime, lane: parent, signal }: ToolContext,
  sessionKey: string,
  lane: string,
): Promise<void> {
  await runtime.lanes.runTurn({ sessionKey, lane, parent, signal }, () => {});
}

function submitAndWait(
  { runtime, lane, signal }: ToolContext,
  key: string,
  inbound: Inbound,
): Promise<{ receipt: EndedReceipt; text: string }> {
  const { pipeline } = runtime;
  const runId = randomUUID();
  return pipeline.beside(key, async (conversation) => {
    using _waiting = conversation.awaitedBy(runId, lane);
    await pipeline.submit(key, inbound, runId);
    const { receipt, text } = await pipeline.outcome(runId, signal);
    if (receipt.state !== "answered") return { receipt, text: receipt.reason ?? receipt.state };
    return { receipt, text: text ?? (await storedReply(runtime, receipt)) };
  });
}

async function spawn({ task, wait }: { task: string; wait?: boolean }, context: ToolContext): Promise<string> {
  const { runtime, sessionKey, inbound } = context;
  const { store, settings, pipeline } = runtime;
  const { maxSpawnDepth, maxChildrenPerAgent } = settings.config.agents.defaults.subagents;
  const parent = await store.row(sessionKey);
  const spawnDepth = (parent?.spawnDepth ?? 0) + 1;
  if (spawnDepth > maxSpawnDepth)
    throw new Error(`subagents may be ${maxSpawnDepth} deep at most; do the task yourself`);
  if ((await openChildren(runtime, sessionKey)) >= maxChildrenPerAgent) {
    throw new Error(`${maxChildrenPerAgent} subagents are at work already, the limit; wait for a report`);
  }
  const hop = nextHop(context);
  const key = buildKey({ agentId: agentIdOf(sessionKey), kind: "subagent", id: randomUUID() });
  if (wait) await checkReachable(context, key, "subagent");
  await pipeline.patch(
    key,
    { ...(parent && inheritedSettings(parent)), spawnedBy: sessionKey, parentSessionKey: sessionKey, spawnDepth },
    "create",
  );
  const message: Inbound = {
    text: task,
    source: "subagent",
    channel: "subagent",
    sender: { id: "parent" },
    replyTo: { kind: "session", key: sessionKey, onward: inbound?.replyTo, ...hop },
    ...hop,
  };
  if (!wait) {
    await pipeline.submit(key, message);
    return `Started ${key}. Its report will arrive as a message; do not wait or poll for it.`;
  }
  // The report takes the inbox's way even now, so that it still arrives if this turn is cut.
  const { receipt, text } = await submitAndWait(context, key, message);
  const undelivered = await store.outbox.get(`reply:${receipt.runId}`);
  if (undelivered) await deliverReport(runtime, undelivered);
  context.signal.throwIfAborted();
  context.takeIn?.(reportId(receipt.runId));
  return reportText(key, { outcome: receipt.state, text });
}

async function ask(
  { sessionKey: input, message }: { sessionKey: string; message: string },
  context: ToolContext,
): Promise<string> {
  const { runtime, sessionKey } = context;
  const key = runtime.settings.key(input, agentIdOf(sessionKey));
  const hop = nextHop(context);
  // The same words whether or not the session exists, so that keys cannot be probed.
  if (!(await mayAsk(runtime, sessionKey, key, hop.authority)))
    throw new Error(`${key} is not a session that this one may ask`);
  await checkReachable(context, key, "nested");
  const { receipt, text } = await submitAndWait(context, key, {
    text: message,
    source: "session",
    channel: "session",
    sender: { id: sessionKey },
    ...hop,
  });
  if (receipt.state !== "answered" && receipt.state !== "silent")
    throw new Error(`the question was ${receipt.state}: ${text}`);
  return receipt.state === "silent" ? "It chose not to reply." : text;
}

const spawnTool: Tool = {
  ...defineTool(
    "sessions_spawn",
    "Give a task to a subagent, which sees nothing else of this conversation. Its report comes later, or with wait as the result.",
    z.object({ task: z.string().trim().min(1), wait: z.boolean().optional() }),
    spawn,
  ),
  timeoutMs: LONGEST_WAIT_MS,
};

const askTool: Tool = {
  ...defineTool(
    "sessions_send",
    "Ask another session, such as a subagent that you started, and get its answer.",
    z.object({ sessionKey: z.string(), message: z.string().trim().min(1) }),
    ask,
  ),
  timeoutMs: LONGEST_WAIT_MS,
};

/** A passing gateway runs one session alone, so it has none of these. */
export function sessionTools(runtime: Runtime, key: string): Tool[] {
  const { agents, tools } = runtime.settings.config;
  if (runtime.passing) return [];
  if (agents.defaults.subagents.maxSpawnDepth > 0) return [spawnTool, askTool];
  return tools.agentToAgent.enabled && isMainSession(runtime, key) ? [askTool] : [];
}
