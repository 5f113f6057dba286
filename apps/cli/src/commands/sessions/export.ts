import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import type { GatewayClient } from "@laneway/protocol/client";
import { type Command, Option } from "commander";
import { addExamples, type Context } from "../../command.ts";
import { connect } from "../../connection/connect.ts";
import { findGenerations } from "../../connection/generations.ts";
import { pagesForwards } from "../../connection/history.ts";
import { CliError } from "../../errors.ts";
import { sessionArgument, yesOption } from "../../options.ts";
import { confirm } from "../../output/confirm.ts";
import { plural } from "../../output/format.ts";
import { markdownMessage, markdownTitle } from "../../output/markdown.ts";
import { printResult, writePaced } from "../../output/print.ts";
import { Progress } from "../../output/progress.ts";
import { toJson } from "../../output/text.ts";

type Format = "markdown" | "jsonl";

interface ExportOptions {
  format?: Format;
  output?: string;
  generation?: string;
  all?: boolean;
  yes?: boolean;
}

interface Selection {
  key: string;
  /** Oldest first. */
  sessionIds: string[];
}

function chooseFormat({ format, output }: ExportOptions, json = false): Format {
  if (output !== undefined) return format ?? (output.endsWith(".jsonl") ? "jsonl" : "markdown");
  if (json && format === "markdown") throw new CliError("USAGE", "with --json, Markdown needs a file: add --output");
  return format ?? (json ? "jsonl" : "markdown");
}

async function select(client: GatewayClient, name: string, { all, generation }: ExportOptions): Promise<Selection> {
  const { key, generations } = await findGenerations(client, name);
  const sessionIds = generations.map(({ sessionId }) => sessionId);
  if (all) return { key, sessionIds: sessionIds.reverse() };
  const wanted = generation ?? (sessionIds.includes(name) ? name : sessionIds[0]);
  if (wanted !== undefined && sessionIds.includes(wanted)) return { key, sessionIds: [wanted] };
  throw new CliError("NOT_FOUND", `${key} has no transcript "${wanted}"; \`laneway sessions generations\` lists them`);
}

async function* render(
  client: GatewayClient,
  { key, sessionIds }: Selection,
  format: Format,
  onCounted: (count: number) => void,
  onRendered: (count: number) => void,
): AsyncGenerator<string> {
  for (const sessionId of sessionIds) {
    let title = format === "markdown" ? `${markdownTitle(key, sessionId)}\n` : "";
    for await (const messages of pagesForwards(client, { key, sessionId }, onCounted)) {
      const texts = messages.map((message) =>
        format === "markdown" ? markdownMessage(message) : toJson({ sessionKey: key, sessionId, ...message }),
      );
      onRendered(messages.length);
      yield title + texts.map((text) => `${text}\n`).join("");
      title = "";
    }
  }
}

async function exportSession(context: Context, name: string, options: ExportOptions): Promise<void> {
  const { output: path } = options;
  const format = chooseFormat(options, context.json);
  const { client } = await connect(context);
  const selection = await select(client, name, options);
  if (path !== undefined && existsSync(path)) await confirm(`Overwrite ${path}?`, options);
  using progress = new Progress("Reading");
  let total = 0;
  let written = 0;
  const onCounted = (count: number): void => {
    total += count;
    progress.label = `Reading: ${plural(total, "message")}`;
  };
  const onRendered = (count: number): void => {
    written += count;
    progress.label = `Writing: ${written} of ${plural(total, "message")}`;
    // The text may be on its way to the same terminal, also through a pager.
    if (path === undefined) progress[Symbol.dispose]();
  };
  const chunks = render(client, selection, format, onCounted, onRendered);
  if (path === undefined) {
    for await (const chunk of chunks) await writePaced(chunk);
    return;
  }
  await writeFile(path, chunks, { mode: 0o600, flush: true });
  progress[Symbol.dispose]();
  printResult(
    context,
    { ...selection, path, format, messages: written },
    `Wrote ${plural(written, "message")} to ${path}.`,
  );
}

export function define(command: Command, context: Context): void {
  const formatHelp = "markdown, unless --json or a .jsonl file name says otherwise";
  command
    .addArgument(sessionArgument())
    .addOption(new Option("-f, --format <format>", formatHelp).choices(["markdown", "jsonl"]))
    .option("-o, --output <file>", "write to a file instead of stdout")
    .option("--generation <id>", "an archived transcript instead of the latest")
    .addOption(new Option("--all", "every transcript of the session, oldest first").conflicts("generation"))
    .addOption(yesOption())
    .action((name: string, options: ExportOptions) => exportSession(context, name, options));
  addExamples(command, {
    "laneway sessions export main | less": "Read the whole conversation",
    "laneway sessions export main --all -o main.jsonl": "Save it with what resets have archived",
  });
}
