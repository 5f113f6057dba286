import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Stretch, seqOf } from "./transcript.ts";

const AT_END_PX = 40;

function isAtEnd({ scrollTop, scrollHeight, clientHeight }: HTMLElement): boolean {
  return scrollHeight - scrollTop - clientHeight < AT_END_PX;
}

/** Opens at the search hit or the end, stays at the end while the reader is there, and holds still as pages load. */
export function useScrolling(scroller: RefObject<HTMLElement | null>, stretch: Stretch | undefined): () => void {
  const atEnd = useRef(true);
  const last = useRef<{ stretch?: Stretch; top: number; height: number }>({ top: 0, height: 0 });

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !stretch) return;
    const before = last.current;
    if (!before.stretch || before.stretch.sessionId !== stretch.sessionId) {
      const hit = element.querySelector("[data-hit=true]");
      atEnd.current = !hit;
      hit?.scrollIntoView({ block: "center" });
    } else if (seqOf(stretch.messages[0]) < seqOf(before.stretch.messages[0])) {
      element.scrollTop += element.scrollHeight - before.height;
    } else if (before.stretch.through !== undefined) atEnd.current = false;
    if (atEnd.current) element.scrollTop = element.scrollHeight;
    last.current = { stretch, top: element.scrollTop, height: element.scrollHeight };
  }, [scroller, stretch]);

  useEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return;
    const observer = new ResizeObserver(() => {
      if (atEnd.current) element.scrollTop = element.scrollHeight;
      else atEnd.current = isAtEnd(element);
      last.current.height = element.scrollHeight;
    });
    // What the reader unfolds comes into view, wherever the end is.
    const onClick = ({ target }: Event): void => {
      const fold = (target as Element).closest("summary")?.parentElement;
      if (!fold) return;
      atEnd.current = false;
      requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
    };
    element.addEventListener("click", onClick);
    observer.observe(element);
    observer.observe(element.firstElementChild);
    return () => {
      observer.disconnect();
      element.removeEventListener("click", onClick);
    };
  }, [scroller]);

  return () => {
    if (!scroller.current) return;
    const { scrollTop } = scroller.current;
    // Content that grows between a scroll and its event is not the reader leaving the end.
    if (isAtEnd(scroller.current)) atEnd.current = true;
    else if (scrollTop < last.current.top) atEnd.current = false;
    last.current.top = scrollTop;
  };
}
