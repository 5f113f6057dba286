import type { Result } from "@laneway/protocol";
import { refOf } from "../../models/catalog.ts";
import { ECHO_NOTICE } from "../../models/echo-runner.ts";
import type { Runtime } from "../../runtime.ts";
import { VERSION } from "../../version.ts";
import { laneViews } from "../../views/lanes.ts";
import { rowView } from "../../views/row.ts";
import type { Handlers } from "../call.ts";
import { outboxWarnings } from "./channels.ts";
import { allOpenReceipts } from "./queue.ts";
import { hintOf, withinGrant } from "./session-reads.ts";

export function defaultModelView({ settings }: Runtime): { ref: string; notice?: string } {
  const { model } = settings.defaultAgent;
  return { ref: refOf(model), notice: model.api === "echo" ? ECHO_NOTICE : undefined };
}

const uptimeMs = ({ clock, startedAtMs }: Runtime): number => Math.round(clock.monotonic() - startedAtMs);

export function healthOf(runtime: Runtime): Result<"health"> {
  const { clock, settings } = runtime;
  return { ok: true, ts: clock.now(), uptimeMs: uptimeMs(runtime), defaultAgentId: settings.defaultAgentId };
}

export const systemHandlers = {
  health: async (_, { runtime }) => healthOf(runtime),

  async status(_, call) {
    const { runtime, grant } = call;
    const { store, settings, cluster, warnings, janitor } = runtime;
    // Agents' counts, lanes and warnings tell of sessions that a limited token may not know.
    const seesAll = grant.keyPrefix === undefined;
    const byAgent = seesAll
      ? (await store.agents()).map(({ agentId, location, count }) => ({ agentId, path: location, count }))
      : [];
    const { sessions, total } = await store.list({ limit: 10, where: withinGrant(grant), hint: hintOf(call) });
    const open = await allOpenReceipts(call);
    const running = open.filter(({ state }) => state === "running").length;
    const { model } = settings.defaultAgent;
    return {
      runtimeVersion: VERSION,
      pid: process.pid,
      uptimeMs: uptimeMs(runtime),
      stateDir: runtime.stateDir,
      model: defaultModelView(runtime),
      sessions: {
        paths: byAgent.map(({ path }) => path),
        count: total,
        defaults: { model: model.id, contextTokens: model.contextWindow },
        recent: sessions.map(({ key, row, agentId }) => rowView(runtime, key, row, agentId)),
        byAgent,
      },
      queue: { running, waiting: open.length - running },
      lanes: seesAll ? laneViews(runtime) : [],
      nodes: seesAll ? cluster?.nodes : undefined,
      warnings: seesAll ? [...(await janitor.warnings()), ...(await outboxWarnings(runtime)), ...warnings.list()] : [],
    };
  },

  async "agents.list"(_, { runtime: { settings }, grant }) {
    const agents = [...settings.agents.values()].filter(({ id }) =>
      `${grant.keyPrefix ?? `agent:${id}`}:`.startsWith(`agent:${id}:`),
    );
    return {
      defaultId: settings.defaultAgentId,
      mainKey: settings.config.session.mainKey,
      scope: "per-sender",
      agents: agents.map(({ id, name, workspace, model }) => ({
        id,
        name,
        workspace,
        model: { primary: refOf(model) },
      })),
    };
  },
} satisfies Handlers;
