import type { AssistantMessage, ModelMessage, UserMessage } from "@laneway/transcript-store";

function joinUsers(first: UserMessage, second: UserMessage): UserMessage {
  if (typeof first.content === "string" && typeof second.content === "string")
    return { ...first, content: `${first.content}\n\n${second.content}` };
  const content = [first, second].flatMap(({ content }) =>
    typeof content === "string" ? [{ type: "text" as const, text: content }] : content,
  );
  return { ...first, content };
}

function joinReplies(first: AssistantMessage, second: AssistantMessage): AssistantMessage {
  return { ...second, content: [...first.content.filter((block) => block.type === "text"), ...second.content] };
}

/**
 * Joins neighbours of one role, for chat templates that insist on strict turns, as Gemma's and Mistral's do.
 * A summary, recalled notes and a failed turn each put two user messages in a row.
 */
export function alternate(messages: readonly ModelMessage[]): ModelMessage[] {
  const joined: ModelMessage[] = [];
  for (const message of messages) {
    const last = joined.at(-1);
    if (last?.role === "user" && message.role === "user") joined.splice(-1, 1, joinUsers(last, message));
    else if (last?.role === "assistant" && message.role === "assistant")
      joined.splice(-1, 1, joinReplies(last, message));
    else joined.push(message);
  }
  return joined;
}
