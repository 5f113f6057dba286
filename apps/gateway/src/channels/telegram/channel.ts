import type { Clock } from "@laneway/transcript-store";
import type { TelegramConfig } from "../../config/channels-schema.ts";
import type { Channel } from "../channel.ts";
import { BotApi } from "./bot-api.ts";
import { poll } from "./poll.ts";
import { sendReply, showTyping } from "./send.ts";

export function telegramChannel(config: TelegramConfig, clock: Clock): Channel {
  const bot = new BotApi(config);
  return {
    name: "telegram",
    start: (host) => poll({ bot, config, clock, host }),
    send: (delivery) => sendReply(bot, delivery),
    typing: (to, signal) => showTyping(bot, to, signal),
  };
}
