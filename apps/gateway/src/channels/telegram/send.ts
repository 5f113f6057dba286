import type { ChannelRoute } from "../../pipeline/inbound.ts";
import type { ChannelDelivery } from "../channel.ts";
import { type BotApi, TelegramError } from "./bot-api.ts";
import { numberInChat } from "./read.ts";
import { splitText } from "./split.ts";

const topicOf = ({ threadId }: ChannelRoute): { message_thread_id?: number } =>
  threadId === undefined ? {} : { message_thread_id: Number(threadId) };

/** Sends plain text, so nothing that a model writes is read as markup. `progress` counts the parts that were sent. */
export async function sendReply(bot: BotApi, delivery: ChannelDelivery): Promise<void> {
  const { to, inReplyTo, signal } = delivery;
  const sent = Number(delivery.progress ?? 0);
  const quoted = to.chatType !== "direct" && numberInChat(inReplyTo);
  const parts = splitText(delivery.text);
  for (const [index, part] of parts.entries()) {
    if (index < sent) continue;
    const options = {
      ...topicOf(to),
      // A preview would make Telegram fetch any address that the model was talked into writing.
      link_preview_options: { is_disabled: true },
      ...(index === 0 && quoted && { reply_parameters: { message_id: quoted, allow_sending_without_reply: true } }),
    };
    const sendTo = (chatId: string | number): Promise<unknown> =>
      bot.call(signal, (api, apiSignal) => api.sendMessage(chatId, part, options, apiSignal));
    await sendTo(to.peerId).catch((error) => {
      if (error instanceof TelegramError && error.movedTo) return sendTo(error.movedTo);
      throw error;
    });
    if (index + 1 < parts.length) await delivery.saveProgress(index + 1);
  }
}

export async function showTyping(bot: BotApi, to: ChannelRoute, signal: AbortSignal): Promise<void> {
  await bot.call(signal, (api, apiSignal) => api.sendChatAction(to.peerId, "typing", topicOf(to), apiSignal));
}
