// Decides what one of Telegram's messages means to the gateway.
import type { Message, MessageEntity, UserFromGetMe } from "grammy/types";
import { COMMANDS } from "../../commands/table.ts";
import type { TelegramConfig } from "../../config/channels-schema.ts";
import type { ChannelMessage } from "../channel.ts";

export type Reading =
  | { kind: "ignored" }
  | { kind: "refused"; advice: string }
  | { kind: "heard"; message: ChannelMessage; photoId?: string };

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
] as const;

/** Each bot numbers its direct chats anew, so a new token's messages must not pass for repeats of the old one's. */
const messageIdOf = (me: UserFromGetMe, { message_id }: Message): string => `${me.id}:${message_id}`;

export const numberInChat = (messageId: string | undefined): number => Number(messageId?.split(":")[1]);

const allows = (list: readonly (string | number)[], id: string): boolean =>
  list.some((entry) => entry === "*" || String(entry) === id);

/** A message on behalf of a chat has a made-up `from`, which many people share. */
function senderOf({ from, sender_chat: chat }: Message): { id: string; name?: string } | undefined {
  if (chat) return { id: String(chat.id), name: chat.title };
  if (!from || from.is_bot) return undefined;
  return { id: String(from.id), name: [from.first_name, from.last_name].filter(Boolean).join(" ") };
}

/** The text, with a command in the gateway's spelling, and whom it is meant for. */
function wordsOf(message: Message, me: UserFromGetMe): { text: string; addressee?: "me" | "another bot" } {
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
  // In a topic, a message that answers nothing counts as a reply to the topic's creation.
  const answered = message.reply_to_message;
  const answersMe = answered?.from?.id === me.id && !answered.forum_topic_created;
  return { text, addressee: mention || answersMe ? "me" : undefined };
}

export function readMessage(message: Message, me: UserFromGetMe, config: TelegramConfig): Reading {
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
      messageId: messageIdOf(me, message),
    },
  };
}

export const withNote = (text: string, note: string): string => `[${note}]\n${text}`.trimEnd();
