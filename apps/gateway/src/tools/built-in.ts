import * as z from "zod";
import { appendTool, recallTool } from "../memory/tools.ts";
import type { Runtime } from "../runtime.ts";
import { sessionTools } from "../subagents/tools.ts";
import { defineTool, type Tool } from "./tool.ts";

const searchTool = defineTool(
  "session_search",
  "Search this conversation's whole history, earlier sessions included, for messages with all of these words.",
  z.object({ query: z.string().trim().min(1).max(1000) }),
  async ({ query }, { runtime, sessionKey }) => {
    const { hits, indexing } = await runtime.search.search({ query, key: sessionKey, limit: 10 });
    const found = hits.map(({ role, snippet }) => `${role}: ${snippet}`).join("\n") || "Nothing found.";
    return indexing ? `${found}\n(The index is still being built, so some messages may be missing.)` : found;
  },
);

const MEMORY_TOOLS = { rw: [appendTool, recallTool], ro: [recallTool], none: [] };

export function builtInTools(runtime: Runtime, key: string): Tool[] {
  const { workspaceAccess } = runtime.settings.agentOf(key);
  return [...MEMORY_TOOLS[workspaceAccess], searchTool, ...sessionTools(runtime, key), ...runtime.ownTools];
}
