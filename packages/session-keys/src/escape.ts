/** Starts the name of an identity link. It is escaped at the start of any id, so no peer can spell it. */
export const LINK_MARK = "~";

const UNSAFE = /^~|[%:\s\p{Cc}]/gu;

/** For an id that a channel supplied, which keeps its case. */
export function escapeId(id: string): string {
  return id.replace(UNSAFE, (char) => (char === LINK_MARK ? "%7E" : encodeURIComponent(char)));
}

/** For a channel, account or link name, which has no case. */
export function escapeName(name: string): string {
  return escapeId(name.toLowerCase()).toLowerCase();
}

/** Text that `escaper` could not have written is an id from an OpenClaw key, and stands for itself. */
export function unescapeWith(escaper: (text: string) => string, text: string): string {
  if (!text.includes("%")) return text;
  try {
    const decoded = decodeURIComponent(text);
    return escaper(decoded) === text ? decoded : text;
  } catch {
    return text;
  }
}
