import type { Command } from "commander";
import { canChatOnTerminal, TerminalChat } from "../chat/interactive.ts";
import { chatThroughPipe } from "../chat/piped.ts";
import { addExamples, type Context } from "../command.ts";
import { openConversation } from "../connection/find-session.ts";
import { modeOption, type QueueMode, sessionOption } from "../options.ts";
import { note } from "../output/print.ts";

async function chat(context: Context, { session, mode }: { session: string; mode?: QueueMode }): Promise<void> {
  const conversation = { ...(await openConversation(context, session)), mode };
  if (!canChatOnTerminal(context)) return chatThroughPipe(conversation, context);
  if (conversation.link.passing) note("No gateway is running, so this chat has the state folder to itself.");
  await new TerminalChat(conversation, context).done;
}

export function define(command: Command, context: Context): void {
  command
    .addOption(sessionOption("where to talk").default("main"))
    .addOption(modeOption())
    .action((options) => chat(context, options));
  addExamples(command, {
    "laneway chat": "Talk in the main session; you can type during a turn",
    "laneway chat --session trip --mode steer": "Let what you type join the running turn",
    "laneway chat < questions.txt": "Ask each line in turn",
  });
}
