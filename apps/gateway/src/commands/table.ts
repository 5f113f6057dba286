import { mayStop } from "@laneway/queue-policy";
import { resetChange } from "../pipeline/lifecycle.ts";
import { senderOf } from "../pipeline/line.ts";
import { type Command, type Invocation, requireAuthority } from "./command.ts";
import { contextReport, statusReport } from "./reports.ts";
import { modelCommand, queueCommand, thinkCommand, verboseCommand } from "./settings.ts";

async function stop({ conversation, item, ahead, respond }: Invocation): Promise<void> {
  const sender = senderOf(item.payload);
  const endedUpkeep = sender.privileged && conversation.endUpkeep("stop");
  const cancelled = await conversation.cancel("stop", (items) =>
    ahead(items).filter(({ payload }) => mayStop(sender, senderOf(payload))),
  );
  const otherwise = endedUpkeep ? "Stopped the compaction." : "Nothing to stop.";
  await respond(() => ({
    text: cancelled.length > 0 ? `Stopped. ${cancelled.length} message(s) cancelled.` : otherwise,
  }));
}

async function reset({ runtime, conversation, item, ahead, respond }: Invocation): Promise<void> {
  requireAuthority(item, "member");
  await conversation.cancel("reset", ahead, () =>
    respond(async (claim) => ({ text: "New session started.", change: await resetChange(runtime, claim, "new") })),
  );
}

const help = ({ respond }: Invocation): Promise<void> =>
  respond(() => ({
    text: Object.entries(COMMANDS)
      .map(([name, { usage, summary }]) => `/${name}${usage ? ` ${usage}` : ""} - ${summary}`)
      .join("\n"),
  }));

/** Those without `run` wait in the queue. Only those with `usage` take an argument. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  status: { summary: "show the session, model, context and queue", run: statusReport },
  context: { usage: "list", summary: "show what fills the context", run: contextReport },
  compact: { usage: "[focus]", summary: "summarize the older part of the context" },
  new: { usage: "[message]", summary: "start a new session; settings stay", run: reset },
  reset: { usage: "[message]", summary: "the same as /new", run: reset },
  stop: { summary: "cancel the running turn and the waiting messages", run: stop },
  queue: {
    usage: "[mode] [debounce:2s] [cap:N] [drop:old|new|summarize] | reset",
    summary: "what happens to messages sent during a turn",
    run: queueCommand,
  },
  model: { usage: "[provider/model[@key] | default]", summary: "show or change the model", run: modelCommand },
  think: { usage: "[level | default]", summary: "show or change the thinking level", run: thinkCommand },
  verbose: { usage: "[off|on|full]", summary: "announce compactions, and with full also tools", run: verboseCommand },
  help: { summary: "show this list", run: help },
};
