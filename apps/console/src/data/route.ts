import { useEffect, useState } from "preact/hooks";

/** A place in a conversation. Without `sessionId`, the current transcript; without `seq`, its end. */
export interface Place {
  key: string;
  sessionId?: string;
  seq?: number;
}

export interface Route {
  view: string;
  place?: Place;
}

function parseRoute(hash: string): Route {
  const [, view = "sessions", query] = /^#\/(\w+)(?:\?(.*))?$/.exec(hash) ?? [];
  const params = new URLSearchParams(query);
  const key = params.get("key");
  if (!key) return { view };
  return { view, place: { key, sessionId: params.get("id") ?? undefined, seq: Number(params.get("at")) || undefined } };
}

export function hrefOf({ key, sessionId, seq }: Place): string {
  const params = new URLSearchParams({ key });
  if (sessionId) params.set("id", sessionId);
  if (seq) params.set("at", String(seq));
  return `#/sessions?${String(params).replaceAll("%3A", ":")}`;
}

export function goTo(place: Place): void {
  location.hash = hrefOf(place);
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return parseRoute(hash);
}
