import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import type { Context } from "../command.ts";
import { complaintOf } from "../connection/delivery.ts";
import { CliError } from "../errors.ts";
import { plural } from "../output/format.ts";
import { print, printError } from "../output/print.ts";
import { toJson } from "../output/text.ts";
import { Exchange } from "./exchange.ts";
import type { Chat } from "./interactive.ts";

/** Splits at line feeds alone. Readline would also split at the Unicode separators, which are part of a message. */
async function* linesOf(input: NodeJS.ReadStream): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of Readable.toWeb(input).pipeThrough(new TextDecoderStream())) {
    const lines = `${rest}${chunk}`.split(/\r?\n/);
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}

/** Sends each line of stdin as a message, once the one before it has been answered. */
export async function chatThroughPipe({ link, key, mode }: Chat, context: Context): Promise<void> {
  const exchange = new Exchange(link, context);
  let unanswered = 0;
  for await (const message of linesOf(process.stdin)) {
    if (!message.trim()) continue;
    const ending = await exchange.ask({ sessionKey: key, message, queueMode: mode, idempotencyKey: randomUUID() });
    if (context.json) print(toJson(ending));
    const complaint = complaintOf(ending);
    if (!complaint) continue;
    printError(complaint);
    unanswered++;
  }
  if (unanswered > 0) throw new CliError("FAILED", `${plural(unanswered, "message")} got no answer`);
}
