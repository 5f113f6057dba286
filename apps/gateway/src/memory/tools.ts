// Neither tool takes a path or a key: the session that calls decides whose notes they are.
import { estimateTokens } from "@laneway/compaction";
import * as z from "zod";
import { defineTool, type Tool } from "../tools/tool.ts";
import { shelfOf } from "./notebook.ts";

const RECALL_TOKENS = 2000;

export const appendTool: Tool = defineTool(
  "memory_append",
  "Save lasting notes for later sessions of this conversation, one fact a line.",
  z.object({ text: z.string().min(1).max(20_000) }),
  async ({ text }, { runtime, sessionKey }) =>
    `Saved ${await runtime.notebook.append(shelfOf(runtime.settings, sessionKey), text)} new note(s).`,
);

export const recallTool: Tool = defineTool(
  "memory_recall",
  "Read this conversation's saved notes, newest first: all, or those with any word of the query.",
  z.object({ query: z.string().optional() }),
  async ({ query = "" }, { runtime, sessionKey }) => {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    const lines: string[] = [];
    let tokens = 0;
    for await (const { date, text } of runtime.notebook.read(shelfOf(runtime.settings, sessionKey))) {
      if (words.length > 0 && !words.some((word) => text.toLowerCase().includes(word))) continue;
      lines.push(`${date}: ${text}`);
      tokens += estimateTokens(text);
      if (tokens > RECALL_TOKENS) break;
    }
    return lines.join("\n") || "No notes found.";
  },
);
