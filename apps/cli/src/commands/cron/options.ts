// The options that `add` and `edit` share.
import type { CronJob, CronSchedule } from "@laneway/protocol";
import type { GatewayClient } from "@laneway/protocol/client";
import { type Command, InvalidArgumentError, Option } from "commander";
import { keyFor } from "../../connection/find-session.ts";
import { CliError } from "../../errors.ts";
import { duration, sessionOption } from "../../options.ts";

type Turn = Extract<CronJob["payload"], { kind: "agentTurn" }>;

export interface JobOptions {
  at?: string;
  every?: number;
  cron?: string;
  tz?: string;
  session?: string;
  agent?: string;
  description?: string;
  model?: string;
  thinking?: Turn["thinking"];
  timeout?: number;
  channel?: string;
  to?: string;
  thread?: string;
  account?: string;
  chatType?: NonNullable<CronJob["delivery"]>["chatType"];
  deleteAfterRun?: boolean;
}

/** A time without an offset is this machine's, as in the tables. */
function moment(text: string): string {
  const [, day] = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d/.exec(text) ?? [];
  // `Date` would take 30 February for a day in March.
  const isDay = day !== undefined && new Date(day).toJSON()?.startsWith(day);
  const isSpan = /^[\d.]+[smhd]$/.test(text);
  const time = isSpan ? new Date(Date.now() + duration("m")(text)) : new Date(isDay ? text : Number.NaN);
  if (Number.isNaN(time.getTime()))
    throw new InvalidArgumentError('Give a time such as "2030-01-31 09:00", or a wait such as 20m.');
  return time.toISOString();
}

export function addJobOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--at <time>", "once: at a time, or after a wait")
        .argParser(moment)
        .conflicts(["every", "cron", "tz"]),
    )
    .addOption(new Option("--every <duration>", "at this interval").argParser(duration("m")).conflicts(["cron", "tz"]))
    .option("--cron <expression>", "five fields, or six with seconds first")
    .option("--tz <zone>", "the expression's time zone (default: the gateway's)")
    .addOption(sessionOption("run in this session, and not in a fresh one"))
    .option("--agent <id>", "the agent that answers")
    .option("--description <text>", "a note for people")
    .option("--model <ref>", "the model for its runs")
    .option("--thinking <level>", "the thinking level for its runs")
    .option("--timeout <duration>", "a run's time limit", duration("s"))
    .option("--channel <name>", "announce the reply on this channel")
    .option("--to <id>", "the person or chat to announce it to")
    .option("--thread <id>", "that chat's thread or topic")
    .option("--account <id>", "the channel's account to send from")
    .addOption(
      new Option("--chat-type <type>", "that chat's type (default: direct)").choices([
        "direct",
        "group",
        "channel",
        "room",
      ]),
    )
    .option("--delete-after-run", "remove an --at job once it has succeeded");
}

export function scheduleOf({ at, every, cron, tz }: JobOptions, current?: CronSchedule): CronSchedule | undefined {
  if (at !== undefined) return { kind: "at", at };
  if (every !== undefined) return { kind: "every", everyMs: every };
  if (cron === undefined && tz === undefined) return undefined;
  const kept = current?.kind === "cron" ? current : undefined;
  const expr = cron ?? kept?.expr;
  if (expr === undefined) throw new CliError("USAGE", "--tz goes with --cron");
  return { kind: "cron", expr, tz: tz ?? kept?.tz };
}

export function hasValue(fields: object): boolean {
  return Object.values(fields).some((value) => value !== undefined);
}

export function turnOf({ model, thinking, timeout }: JobOptions): Omit<Turn, "kind" | "message"> {
  return { model, thinking, timeoutSeconds: timeout === undefined ? undefined : Math.ceil(timeout / 1000) };
}

type Shared = Pick<CronJob, "agentId" | "description" | "deleteAfterRun" | "sessionTarget" | "sessionKey" | "delivery">;

export async function sharedFields(client: GatewayClient, options: JobOptions): Promise<Shared> {
  const { session, agent, channel, to, thread, account, chatType } = options;
  const peer = { channel, to, threadId: thread, accountId: account, chatType };
  return {
    agentId: agent,
    description: options.description,
    deleteAfterRun: options.deleteAfterRun,
    delivery: hasValue(peer) ? { mode: "announce", ...peer } : undefined,
    // With an agent, a bare name is that agent's.
    ...(session !== undefined && {
      sessionTarget: "current",
      sessionKey: agent ? session : await keyFor(client, session),
    }),
  };
}
