import { GatewayError } from "@laneway/protocol";
import type { Clock } from "@laneway/transcript-store";
import type { UserFromGetMe } from "grammy/types";
import type { TelegramConfig } from "../../config/channels-schema.ts";
import { reasonOf } from "../../errors.ts";
import { deadline, delay, onAbort } from "../../timing.ts";
import type { ChannelHost, ChannelMessage } from "../channel.ts";
import { waitAfter } from "../retry.ts";
import { type BotApi, TelegramError } from "./bot-api.ts";
import { type MessageUpdate, readMessage, withNote } from "./read.ts";

interface Poller {
  bot: BotApi;
  config: TelegramConfig;
  clock: Clock;
  host: ChannelHost;
}

const POLL_SECONDS = 30;
/** Ends a call on a connection that died without a word. */
const CALL_LIMIT_MS = 15_000;
const BACKOFF = { minDelayMs: 250, maxDelayMs: 30_000 };
const PHOTO_ATTEMPTS = 3;
const REMEMBERED_REFUSALS = 1000;

const REMEDIES: Readonly<Record<number, string>> = {
  401: "check channels.telegram.botToken",
  404: "check channels.telegram.botToken and apiRoot",
  409: "stop the other program that polls this bot, or delete the bot's webhook",
};

async function within<T>({ clock, host }: Poller, ms: number, call: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  using _limit = deadline(clock, ms, () => stop.abort());
  using _withHost = onAbort(host.signal, () => stop.abort());
  return await call(stop.signal);
}

async function introduce(poller: Poller): Promise<UserFromGetMe> {
  const { bot, config, host } = poller;
  const me = await within(poller, CALL_LIMIT_MS, (limit) => bot.call(limit, (api, signal) => api.getMe(signal)));
  host.log.info(`receiving as @${me.username}`);
  if (Object.keys(config.groups).length > 0 && !me.can_read_all_group_messages) {
    host.log.warn(
      "privacy mode is on, so the bot may miss mentions in groups where it is no admin; see /setprivacy at @BotFather",
    );
  }
  return me;
}

/** A picture that cannot be fetched must not hold up every chat for good. */
async function withPhoto(poller: Poller, message: ChannelMessage, fileId: string): Promise<ChannelMessage> {
  const { bot, clock, host } = poller;
  for (let attempt = 1; ; attempt++) {
    try {
      const bytes = await within(poller, CALL_LIMIT_MS, (signal) => bot.download(fileId, signal));
      return { ...message, images: [{ type: "image", mimeType: "image/jpeg", data: bytes.toString("base64") }] };
    } catch (error) {
      host.signal.throwIfAborted();
      if (attempt === PHOTO_ATTEMPTS || (error instanceof TelegramError && error.advice.permanent)) {
        host.log.warn(`cannot fetch a picture from chat ${message.peerId}: ${reasonOf(error)}`);
        return { ...message, text: withNote(message.text, "picture, which could not be fetched") };
      }
      await delay(clock, waitAfter(attempt, error, BACKOFF), host.signal);
    }
  }
}

/** Rejects only if the message should be given again. */
async function accept(poller: Poller, me: UserFromGetMe, update: MessageUpdate, advised: Set<string>): Promise<void> {
  const { config, host } = poller;
  const { message } = update;
  const reading = readMessage(update, me, config);
  if (reading.kind === "refused" && !advised.has(reading.advice)) {
    if (advised.size >= REMEMBERED_REFUSALS) advised.clear();
    advised.add(reading.advice);
    host.log.warn(reading.advice);
  }
  if (reading.kind !== "heard") return;
  try {
    await host.ingest(reading.photoId ? await withPhoto(poller, reading.message, reading.photoId) : reading.message);
  } catch (error) {
    if (!(error instanceof GatewayError) || error.code !== "INVALID_REQUEST") throw error;
    host.warn(`skipped message ${message.message_id} of chat ${message.chat.id}: ${error.message}`);
  }
}

/** Receives until the host's signal aborts. The next request's offset confirms a batch, so it moves only once all is on disk. */
export async function poll(poller: Poller): Promise<void> {
  const { bot, clock, host } = poller;
  const advised = new Set<string>();
  let me: UserFromGetMe | undefined;
  let offset: number | undefined;
  for (let failures = 0; !host.signal.aborted; ) {
    try {
      me ??= await introduce(poller);
      const self = me;
      const updates = await within(poller, POLL_SECONDS * 1000 + CALL_LIMIT_MS, (limit) =>
        bot.call(limit, (api, signal) =>
          api.getUpdates({ offset, timeout: POLL_SECONDS, allowed_updates: ["message"] }, signal),
        ),
      );
      // What it confirmed is gone, and after a quiet week Telegram's ids may begin below it.
      offset = undefined;
      const messages = updates.flatMap(({ update_id, message }) => (message ? { update_id, message } : []));
      // Chats go side by side and so share their syncs. Within one, order is kept.
      const chats = Map.groupBy(messages, ({ message }) => message.chat.id).values();
      const results = await Promise.allSettled(
        chats.map(async (ofChat) => {
          for (const update of ofChat) await accept(poller, self, update, advised);
        }),
      );
      for (const result of results) if (result.status === "rejected") throw result.reason;
      const last = updates.at(-1);
      if (last) offset = last.update_id + 1;
      if (failures > 0) host.log.info("receiving again");
      failures = 0;
    } catch (error) {
      if (host.signal.aborted) return;
      const remedy = error instanceof TelegramError ? REMEDIES[error.status ?? 0] : undefined;
      if (remedy) host.warn(`${reasonOf(error)}; ${remedy}`);
      else host.log[failures === 0 ? "warn" : "debug"](`${reasonOf(error)}; trying again`);
      await delay(clock, waitAfter(++failures, error, BACKOFF), host.signal);
    }
  }
}
