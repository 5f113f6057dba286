// Decides what one of Telegram's messages means to the gateway.
import type { Message, MessageEntity, Update, UserFromGetMe } from "grammy/types";
import { COMMANDS } from "../../commands/table.ts";
import type { TelegramConfig } from "../../config/channels-schema.ts";
import type { ChannelMessage } from "../channel.ts";
import { plainText } from "./rich.ts";

export type Reading =
  | { kind: "ignored" }
  | { kind: "refused"; advice: string }
  | { kind: "heard"; message: ChannelMessage; photoId?: string };

export type MessageUpdate = Pick<Update, "update_id"> & { message: Message };

const IGNORED: Reading = { kind: "ignored" };

/** What a person can send and the model cannot be shown. An animation is a document too, and a venue a location. */
const UNREADABLE = [
  "voice",
  "audio",
  "video",
  "video_note",
  "animation",
  "document",
  "sticker",
  "story",
  "contact",
  "location",
  "poll",
  "dice",
  "game",
  "checklist",
  "paid_media",
] as const;

/**
 * Each bot numbers its direct chats anew, so a new token's messages must not pass for repeats of the old one's.
 * All messages that Telegram has yet to post have the number 0.
 */
function messageIdOf(me: UserFromGetMe, { update_id, message: { message_id } }: MessageUpdate): string {
  return message_id === 0 ? `${me.id}:0:${update_id}` : `${me.id}:${message_id}`;
}

export const numberInChat = (messageId: string | undefined): number => Number(messageId?.split(":")[1]);

const allows = (list: readonly (string | number)[], id: string): boolean =>
  list.some((entry) => entry === "*" || String(entry) === id);

/** A message on behalf of a chat has a made-up `from`, which many people share. */
function senderOf({ from, sender_chat: chat }: Message): { id: string; name?: string } | undefined {
  if (chat) return { id: String(chat.id), name: chat.title };
  if (!from || from.is_bot) return undefined;
  return { id: String(from.id), name: [from.first_name, from.last_name].filter(Boolean).join(" ") };
}

/** In a topic, a message that answers nothing counts as a reply to the topic's creation. */
function answersMe({ reply_to_message: answered }: Message, me: UserFromGetMe): boolean {
  return answered?.from?.id === me.id && !answered.forum_topic_created;
}

interface Words {
  text: string;
  addressee?: "me" | "another bot";
}

function richWordsOf(message: Message, text: string, me: UserFromGetMe): Words {
  const mentionsMe = new RegExp(`(?<!\\w)@${RegExp.escape(me.username)}(?!\\w)`, "i").test(text);
  return { text, addressee: mentionsMe || answersMe(message, me) ? "me" : undefined };
}

/** The text, with a command in the gateway's spelling, and whom it is meant for. */
function wordsOf(message: Message, me: UserFromGetMe): Words {
  if (message.rich_message) return richWordsOf(message, plainText(message.rich_message), me);
  const text = message.text ?? message.caption ?? "";
  const entities = message.entities ?? message.caption_entities ?? [];
  const spelling = ({ offset, length }: MessageEntity): string => text.slice(offset, offset + length).toLowerCase();
  const username = me.username.toLowerCase();

  const command = entities.find(({ type, offset }) => type === "bot_command" && offset === 0);
  if (command) {
    const [name = "", botName] = spelling(command).split("@");
    if (botName === username) return { text: name + text.slice(command.length), addressee: "me" };
    if (botName) return { text, addressee: "another bot" };
    if (Object.hasOwn(COMMANDS, name.slice(1))) return { text, addressee: "me" };
  }
  const mention = entities.find((entity) =>
    entity.type === "text_mention"
      ? entity.user.id === me.id
      : entity.type === "mention" && spelling(entity) === `@${username}`,
  );
  const afterMention = mention?.offset === 0 ? text.slice(mention.length).trimStart() : "";
  if (afterMention.startsWith("/")) return { text: afterMention, addressee: "me" };
  return { text, addressee: mention || answersMe(message, me) ? "me" : undefined };
}

export function readMessage(update: MessageUpdate, me: UserFromGetMe, config: TelegramConfig): Reading {
  const { message } = update;
  const { chat, photo } = message;
  const sender = senderOf(message);
  const { text, addressee } = wordsOf(message, me);
  const unreadable = UNREADABLE.find((kind) => message[kind] !== undefined);
  if (!sender || !(text || photo || unreadable)) return IGNORED;

  const peerId = String(chat.id);
  const refusal = (who: string, change: string): Reading => ({
    kind: "refused",
    advice: `turned away ${who}; to allow it, add ${change}`,
  });
  if (chat.type === "private") {
    if (!allows(config.allowFrom, sender.id))
      return refusal(`user ${sender.id}`, `${sender.id} to channels.telegram.allowFrom`);
  } else {
    const listedAs = Object.hasOwn(config.groups, peerId) ? peerId : "*";
    const group = config.groups[listedAs];
    if (addressee === "another bot" || (!addressee && group?.requireMention)) return IGNORED;
    // The group's session and its replies are for all its members, and these are for one.
    if (chat.is_direct_messages || message.ephemeral_message_id !== undefined)
      return { kind: "refused", advice: `turned away a private message within chat ${peerId}; that is not supported` };
    if (!group) return refusal(`group ${peerId}`, `"${peerId}": {} to channels.telegram.groups`);
    if (group.allowFrom && !allows(group.allowFrom, sender.id)) {
      const list = `channels.telegram.groups["${listedAs}"].allowFrom`;
      return refusal(`user ${sender.id} in group ${peerId}`, `${sender.id} to ${list}`);
    }
  }

  return {
    kind: "heard",
    photoId: photo?.toSorted((a, b) => b.width * b.height - a.width * a.height)[0]?.file_id,
    message: {
      chatType: chat.type === "private" ? "direct" : "group",
      peerId,
      chatName: chat.title,
      senderId: sender.id,
      senderName: sender.name,
      // A chain of replies in an ordinary group has a thread id too, and is no conversation of its own.
      ...(message.is_topic_message && { threadId: String(message.message_thread_id), threadKind: "topic" }),
      text: unreadable ? withNote(text, `${unreadable.replace("_", " ")} attachment, which cannot be opened`) : text,
      messageId: messageIdOf(me, update),
    },
  };
}

export const withNote = (text: string, note: string): string => `[${note}]\n${text}`.trimEnd();
