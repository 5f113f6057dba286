import type { CleanupReport } from "../../maintenance/reports.ts";
import type { Call, Handlers } from "../call.ts";

function janitorFor({ runtime, grant }: Call): Call["runtime"]["janitor"] {
  grant.requireWholeStore();
  return runtime.janitor;
}

export const maintenanceHandlers = {
  async "sessions.cleanup"({ agent, allAgents, enforce, dryRun, activeKey }, call) {
    const janitor = janitorFor(call);
    const { settings } = call.runtime;
    const agentIds = await janitor.agentIds();
    // An agent that is no longer configured may still have a folder to clean.
    const agentId =
      agent === undefined ? settings.defaultAgentId : agentIds.includes(agent) ? agent : settings.knownAgentId(agent);
    const options = { apply: dryRun ? false : enforce, spare: activeKey && settings.key(activeKey, agentId) };
    if (!allAgents) return janitor.cleanup(agentId, options);
    const stores: CleanupReport[] = [];
    for (const id of agentIds) stores.push(await janitor.cleanup(id, options));
    const [{ mode, dryRun: wasDryRun }] = stores as [CleanupReport];
    return { allAgents, mode, dryRun: wasDryRun, stores };
  },
  "store.doctor": async ({ fix = false }, call) => janitorFor(call).doctor(fix),
  "store.import": async ({ dir }, call) => janitorFor(call).import(dir),
  "store.progress": async (_, call) => ({ running: janitorFor(call).progress }),
} satisfies Handlers;
