import { AGENT_PREFIX, agentIdOf, checkedAgentId, hasAgentPrefix, restOf } from "./agent-id.ts";
import { InvalidSessionKeyError } from "./errors.ts";
import { LINK_MARK } from "./escape.ts";
import { layoutOf, threadSuffix } from "./grammar.ts";
import { DEFAULT_MAIN_KEY } from "./parts.ts";

export const MAX_KEY_LENGTH = 512;

export interface KeyDefaults {
  defaultAgentId?: string;
  mainKey?: string;
}

/** Lower-case printable ASCII under a valid agent id: most keys, and nothing in them needs respelling but `dm`. */
const PLAIN_KEY = /^agent:[a-z0-9][a-z0-9_-]{0,63}:[!-@[-~]+$/;

function assertLength(text: string): void {
  if (text.length > MAX_KEY_LENGTH) {
    throw new InvalidSessionKeyError(`it is over ${MAX_KEY_LENGTH} characters long; use a shorter name or id`);
  }
}

export function assertKeyText(text: string): void {
  assertLength(text);
  if (text === "") throw new InvalidSessionKeyError('it is empty; give a name such as "main"');
  if (/\p{Cc}/u.test(text)) throw new InvalidSessionKeyError("it contains control characters; remove them");
  if (!text.isWellFormed())
    throw new InvalidSessionKeyError("it contains half of a surrogate pair; send whole characters");
}

export function checkedMainKey(mainKey: string = DEFAULT_MAIN_KEY): string {
  if (/^[^:\s\p{Cc}]+$/u.test(mainKey)) return mainKey.toLowerCase();
  throw new InvalidSessionKeyError("mainKey must be one word, without colons, spaces or control characters");
}

function canonicalRest(rest: string): string {
  const { names, chat, thread } = layoutOf(rest);
  if (chat)
    names.push(chat.type, chat.type === "direct" && chat.id.startsWith(LINK_MARK) ? chat.id.toLowerCase() : chat.id);
  return names.join(":") + threadSuffix(thread);
}

/** The one spelling under which a session is stored, for a key or bare name as a person or client gave it. */
export function canonicalKey(input: string, { defaultAgentId = "main", mainKey }: KeyDefaults = {}): string {
  assertLength(input);
  if (PLAIN_KEY.test(input) && !input.includes(":dm:")) return input;

  const text = input.trim();
  assertKeyText(text);
  const isFull = hasAgentPrefix(text);
  const agentId = isFull ? agentIdOf(text) : checkedAgentId(defaultAgentId);
  const rest = canonicalRest(isFull ? restOf(text) : text);
  const key = `${AGENT_PREFIX}${agentId}:${!isFull && rest === DEFAULT_MAIN_KEY ? checkedMainKey(mainKey) : rest}`;
  assertKeyText(key);
  return key;
}
