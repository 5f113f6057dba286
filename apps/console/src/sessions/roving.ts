import { useState } from "preact/hooks";

interface Roving {
  /** The one link that Tab stops at. */
  stop: string | undefined;
  listProps: { onKeyDown(event: KeyboardEvent): void; onFocusIn(event: FocusEvent): void };
}

function moveFocus(event: KeyboardEvent): void {
  const row = (event.target as Element).closest("li");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector("a")?.focus();
}

/** Makes a long list of links one stop for Tab, with the arrow keys moving within it. */
export function useRoving(hrefs: readonly string[], preferred: readonly (string | undefined)[]): Roving {
  const [focused, setFocused] = useState<string | undefined>(undefined);
  const onFocusIn = ({ target }: FocusEvent): void => setFocused((target as Element).getAttribute("href") ?? undefined);
  const stop = [focused, ...preferred].find((href) => href && hrefs.includes(href)) ?? hrefs[0];
  return { stop, listProps: { onKeyDown: moveFocus, onFocusIn } };
}
