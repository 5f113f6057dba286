// What a store holds at each scale. Every count is proportional to the scale.
import { range } from "../numbers.ts";
import type { SeedSession } from "../rig/seed.ts";
import { filler, keyOf } from "../steps/texts.ts";

export const SESSIONS = 200;
const MESSAGES = 200;

/** Compacted near its end, as a conversation of that age would be. */
export const LONG: string = keyOf("long");
export const CJK: string = keyOf("cjk");
/** Every exchange was tried twice, and the last one goes back to the start. */
export const BRANCHED: string = keyOf("branched");

export function chinese(length: number): string {
  return range(length)
    .map((i) => (i % 17 === 16 ? "。" : String.fromCodePoint(0x4e00 + ((i * 7919) % 3000))))
    .join("");
}

export function shortSessions(prefix: string, count: number): SeedSession[] {
  return range(count).map((i) => ({ key: keyOf(`${prefix}-${i}`), texts: [`hello ${i}`, "hi"] }));
}

export function storeAt(scale: number): SeedSession[] {
  const count = MESSAGES * scale;
  const numbered = (text: string): string[] => range(count).map((i) => `${i} ${text}`);
  const retried = (index: number): number | undefined => (index % 4 === 0 && index > 0 ? index - 3 : undefined);
  return [
    ...shortSessions("gone", (SESSIONS * scale) / 10).map((session) => ({ ...session, archived: true })),
    ...shortSessions("seed", SESSIONS * scale),
    { key: LONG, texts: numbered(filler(750)), compactedAt: count - 60 },
    { key: CJK, texts: numbered(chinese(250)), compactedAt: count - 60 },
    { key: BRANCHED, texts: numbered(filler(750)), branchesFrom: (i) => (i === count - 2 ? 101 : retried(i)) },
  ];
}
