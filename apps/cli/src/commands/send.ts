import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import { text } from "node:stream/consumers";
import type { Command } from "commander";
import { Exchange } from "../chat/exchange.ts";
import { addExamples, type Context } from "../command.ts";
import { connect } from "../connection/connect.ts";
import { complaintOf, type Outgoing } from "../connection/delivery.ts";
import { keyFor, openConversation } from "../connection/find-session.ts";
import { CliError, messageOf } from "../errors.ts";
import { modeOption, type QueueMode, sessionOption } from "../options.ts";
import { note, printJson, printResult } from "../output/print.ts";

interface SendOptions {
  session: string;
  mode?: QueueMode;
  image?: string[];
  idempotencyKey?: string;
  wait: boolean;
}

type Attachment = NonNullable<Outgoing["attachments"]>[number];
type Draft = Omit<Outgoing, "sessionKey">;

const IMAGE_TYPES: Record<string, Attachment["mimeType"]> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
};

async function readImage(path: string): Promise<Attachment> {
  const mimeType = IMAGE_TYPES[extname(path).toLowerCase()];
  if (!mimeType) throw new CliError("USAGE", `--image takes ${Object.keys(IMAGE_TYPES).join(", ")} files, not ${path}`);
  try {
    return { mimeType, fileName: basename(path), content: await readFile(path, "base64") };
  } catch (error) {
    throw new CliError("USAGE", `cannot read the image: ${messageOf(error)}`);
  }
}

async function compose(words: string[], options: SendOptions): Promise<Draft> {
  const typed = words.join(" ");
  const fromStdin = typed === "-" || (words.length === 0 && !process.stdin.isTTY);
  const message = fromStdin ? (await text(process.stdin)).replace(/\r?\n$/, "") : typed;
  const attachments = options.image && (await Promise.all(options.image.map(readImage)));
  if (!message.trim() && !attachments) {
    throw new CliError("USAGE", 'there is nothing to send: give a message, as in `laneway send "hello"`, or pipe one');
  }
  return { message, attachments, queueMode: options.mode, idempotencyKey: options.idempotencyKey ?? randomUUID() };
}

async function sendAndWait(context: Context, name: string, draft: Draft): Promise<void> {
  const { link, key } = await openConversation(context, name);
  const ending = await new Exchange(link, context).ask({ ...draft, sessionKey: key });
  if (context.json) printJson(ending);
  const complaint = complaintOf(ending);
  if (complaint) throw new CliError("FAILED", complaint);
  if (!ending.text && !context.json) note(ending.outcome === "silent" ? "The agent chose not to reply." : "Done.");
}

async function sendAndLeave(context: Context, name: string, draft: Draft): Promise<void> {
  const link = await connect(context);
  const sessionKey = await keyFor(link.client, name);
  const acknowledgement = await link.persist((client) => client.request("chat.send", { ...draft, sessionKey }));
  printResult(context, acknowledgement, acknowledgement.runId);
  if (link.passing) note("The message is stored. No gateway is running, so it waits until one starts.");
}

export function define(command: Command, context: Context): void {
  command
    .argument("[message...]", "the text; read from stdin if left out or -")
    .addOption(sessionOption("where to send it").default("main"))
    .addOption(modeOption())
    .option("-i, --image <file>", "attach an image; repeat for more", (path, all: string[] = []) => [...all, path])
    .option("-k, --idempotency-key <key>", "a repeat under this key gets the first reply, with no second turn")
    .option("--no-wait", "print the run id as soon as the message is stored")
    .action(async (words: string[], options: SendOptions) => {
      const draft = await compose(words, options);
      await (options.wait ? sendAndWait : sendAndLeave)(context, options.session, draft);
    });
  addExamples(command, {
    'laneway send "What changed today?"': "Ask in the main session",
    "git diff | laneway send --session review": "Send stdin to a session of its own",
    'laneway send --image chart.png "What does this show?"': "Attach an image",
    'laneway send --no-wait -k report-1 "Write the report"': "Queue it; `laneway queue receipt report-1` follows it up",
  });
}
