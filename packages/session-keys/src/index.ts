export { agentIdOf, normalizeAgentId } from "./agent-id.ts";
export { buildKey } from "./build.ts";
export { canonicalKey, type KeyDefaults, MAX_KEY_LENGTH } from "./canonical.ts";
export { InvalidSessionKeyError } from "./errors.ts";
export type { IdentityLinks } from "./identity-links.ts";
export { legacySpellings, mayAdopt, ownersKey, type StoredRow } from "./legacy.ts";
export { isMachineKey, parentKey, parseKey } from "./parse.ts";
export type { ChatType, Conversation, KeyParts, Thread } from "./parts.ts";
export {
  createRouter,
  DM_SCOPES,
  type DmScope,
  type MessageSource,
  type Router,
  type RouterOptions,
} from "./router.ts";
