import { resolveSettings } from "@laneway/queue-policy";

export const SEEDED = { seed: 11, numRuns: 1000 };
export const ALICE = { route: "chat", authority: "alice" };
export const defaults = resolveSettings();

export const message = (id, fields = {}) => ({ id, mode: "collect", ...ALICE, ...fields });
export const numbered = (count, fields = {}) => Array.from({ length: count }, (_, index) => message(index + 1, fields));
export const ids = (messages) => messages.map(({ id }) => id);
