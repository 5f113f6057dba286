import { GatewayError } from "@laneway/protocol";
import { isLasting } from "../errors.ts";
import type { Conversation } from "../pipeline/conversation.ts";
import type { Item } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";
import { type Invocation, responseChange } from "./command.ts";
import { COMMANDS } from "./table.ts";

/** Runs a command that skips the queue. A refusal or lasting error is its outcome; after any other it stays in the inbox. */
export async function runCommand(runtime: Runtime, conversation: Conversation, item: Item): Promise<void> {
  const { name = "", argument = "" } = item.payload.command ?? {};
  const respond: Invocation["respond"] = async (plan) => {
    await conversation.writer.write(async (claim) => responseChange(item, await plan(claim), runtime.clock.now()));
  };
  const ahead = (items: Item[]): Item[] =>
    items.slice(
      0,
      items.findIndex(({ runId }) => runId === item.runId),
    );
  try {
    await COMMANDS[name]?.run?.({ runtime, conversation, item, argument, ahead, respond });
  } catch (error) {
    if (!(error instanceof GatewayError || isLasting(error))) throw error;
    await respond(() => ({ text: error.message, failed: true }));
  }
}
