import { text } from "node:stream/consumers";
import type { Command } from "commander";
import { addExamples, type Context } from "../command.ts";
import { connect } from "../connection/connect.ts";
import { CliError, messageOf } from "../errors.ts";
import { note, printJson, printResult } from "../output/print.ts";
import { withProgress } from "../output/progress.ts";

async function readParams(source: string): Promise<unknown> {
  const json = source === "-" ? await text(process.stdin) : source;
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new CliError("USAGE", `the parameters must be JSON, such as '{"key":"main"}': ${messageOf(error)}`);
  }
}

async function listMethods(context: Context): Promise<void> {
  const { methods } = (await connect(context)).client.hello.features;
  printResult(context, { methods }, methods.toSorted().join("\n"));
}

async function call(context: Context, method: string, source: string): Promise<void> {
  const params = await readParams(source);
  const { client, passing } = await connect(context);
  if (passing && method === "agent") {
    throw new CliError("NO_GATEWAY", "`agent` waits for a turn: start `laneway gateway` first, or use `laneway send`");
  }
  const result = await withProgress(`Calling ${method}`, () => client.call(method, params)).catch((error) => {
    if (client.hello.features.methods.includes(method)) throw error;
    throw new CliError("FAILED", `${messageOf(error)}; \`laneway call\` lists the methods`);
  });
  printJson(result);
  const queued = passing && (result as { status?: unknown } | null)?.status === "started";
  if (queued) note("No gateway is running, so the message waits until one starts.");
}

export function define(command: Command, context: Context): void {
  command
    .argument("[method]", "the method; without one, they are listed")
    .argument("[params]", "its parameters in JSON; - reads them from stdin", "{}")
    .action((method: string | undefined, params: string) =>
      method === undefined ? listMethods(context) : call(context, method, params),
    );
  addExamples(command, {
    "laneway call": "List the methods",
    "laneway call agents.list": "Call one without parameters",
    'laneway call chat.history \'{"sessionKey":"main","limit":5}\'': "Call one with parameters",
  });
}
