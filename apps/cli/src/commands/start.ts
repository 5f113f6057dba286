import type { Command } from "commander";
import { canChatOnTerminal, TerminalChat } from "../chat/interactive.ts";
import { addExamples, type Context } from "../command.ts";
import { dial } from "../connection/dial.ts";
import { fullKey } from "../connection/find-session.ts";
import { Link } from "../connection/link.ts";
import { addListenOptions, forever, type ListenOptions, runDaemon } from "../daemon/run.ts";
import { note } from "../output/print.ts";

async function runWithChat(context: Context, options: ListenOptions): Promise<void> {
  let chat: TerminalChat | undefined;
  const gateway = await runDaemon(context, options, (line, style) => {
    if (style === "dim") return;
    if (chat) chat.screen.say(line, style);
    else note(line, style);
  });
  const link = new Link(await dial(gateway), () => dial(gateway));
  context.lifetime.defer(() => link.close());
  chat = new TerminalChat({ link, key: await fullKey(link.client, "main") }, context);
  await chat.done;
}

export function define(command: Command, context: Context): void {
  addListenOptions(command).action(async (options: ListenOptions) => {
    if (canChatOnTerminal(context)) return runWithChat(context, options);
    await runDaemon(context, options, note);
    await forever();
  });
  addExamples(command, { "laneway --port 19000": "Run the gateway until you leave the chat" });
}
