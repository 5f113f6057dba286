import { estimateTokens } from "@laneway/compaction";
import * as z from "zod";
import type { Runtime } from "../runtime.ts";
import { defineTool, type Tool } from "../tools/tool.ts";
import { notesDir } from "./notebook.ts";

export const APPEND_TOOL = "memory_append";
export const RECALL_TOOL = "memory_recall";
const RECALL_TOKENS = 2000;

/** Neither takes a path or a key: the session that calls decides whose notes they are. */
export function memoryTools(runtime: Runtime): Tool[] {
  const append = defineTool(
    APPEND_TOOL,
    "Save lasting notes for later sessions of this conversation, one fact a line.",
    z.object({ text: z.string().min(1).max(20_000) }),
    async ({ text }, { sessionKey }) => `Saved ${await runtime.notebook.append(notesDir(runtime.settings, sessionKey), text)} new note(s).`,
  );
  const recall = defineTool(
    RECALL_TOOL,
    "Read this conversation's saved notes, newest first: all, or those with any word of the query.",
    z.object({ query: z.string().optional() }),
    async ({ query = "" }, { sessionKey }) => {
      const words = query.toLowerCase().split(/\s+/).filter(Boolean);
      const lines: string[] = [];
      let tokens = 0;
      for await (const { date, text } of runtime.notebook.read(notesDir(runtime.settings, sessionKey))) {
        if (words.length > 0 && !words.some((word) => text.toLowerCase().includes(word))) continue;
        lines.push(`${date}: ${text}`);
        tokens += estimateTokens(text);
        if (tokens > RECALL_TOKENS) break;
      }
      return lines.join("\n") || "No notes found.";
    },
  );
  return [append, recall];
}
