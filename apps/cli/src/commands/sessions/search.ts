import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@laneway/protocol/client";
import type { Command } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { keyFor } from "../../connection/find-session.ts";
import { sessionOption, wholeNumber } from "../../options.ts";
import { fitIndented, note, paint, print, printJson } from "../../output/print.ts";
import { withProgress } from "../../output/progress.ts";
import { indent, oneLine } from "../../output/text.ts";

interface SearchOptions {
  session?: string;
  agent?: string;
  limit: number;
}

const INDEX_POLL_MS = 100;

function highlight(snippet: string, words: string[]): string {
  const terms = words.flatMap((word) => oneLine(word).split(" ")).filter(Boolean);
  const anyTerm = new RegExp(terms.map((term) => RegExp.escape(term)).join("|"), "gi");
  return indent(fitIndented(oneLine(snippet))).replace(anyTerm, (term) => paint("yellow", term));
}

async function search(context: Context, words: string[], { session, agent, limit }: SearchOptions): Promise<void> {
  const { client, passing } = await connect(context);
  const key = session === undefined ? undefined : await keyFor(client, session);
  const result = await withProgress("Searching", async (progress) => {
    for (;;) {
      const found = await client.request("sessions.search", { query: words.join(" "), key, agentId: agent, limit });
      // A passing gateway stops with this command, so nothing else would finish its index.
      if (!found.indexing || !passing) return found;
      progress.label = "Bringing the search index up to date";
      await sleep(INDEX_POLL_MS);
    }
  });
  if (context.json) return printJson(result);
  for (const hit of result.hits) {
    const place = paint("dim", oneLine(`${hit.role} #${hit.seq} in ${hit.sessionId}`));
    print(`${paint("cyan", oneLine(hit.key))}  ${place}\n${highlight(hit.snippet, words)}`);
  }
  if (result.hits.length === 0) note("Nothing found.");
  if (result.hits.length === limit) note("There may be more: raise --limit.");
  if (result.indexing) note("The index is still being built, so hits may be missing.", "yellow");
}

export function define(command: Command, context: Context): void {
  command
    .argument("<text...>", "plain text to look for")
    .addOption(sessionOption("only in this session"))
    .option("--agent <id>", "only in this agent's sessions")
    .option("-n, --limit <count>", "how many hits to show", wholeNumber(1, LIMITS.pageItems), 20)
    .action((words: string[], options: SearchOptions) => search(context, words, options));
  addExamples(command, {
    "laneway sessions search invoice": "Search everything",
    "laneway sessions search 会议 --session main": "Search one session, archived transcripts included",
  });
}
