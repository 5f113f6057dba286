import { clipToTokens } from "../clip.ts";
import { estimateTokens } from "../tokens.ts";
import { type Passage, renderPassage } from "./prompt.ts";

export interface Chunk {
  conversation: string;
  rest: Passage[];
}

/** Renders as many whole passages as fit. A passage is divided only where it would waste half the chunk otherwise. */
export function takeChunk(passages: readonly Passage[], maxTokens: number): Chunk {
  let conversation = "";
  let left = maxTokens;
  for (const [position, passage] of passages.entries()) {
    const rendered = renderPassage(passage);
    const tokens = estimateTokens(rendered);
    if (tokens <= left) {
      conversation += rendered;
      left -= tokens;
      continue;
    }
    if (left < maxTokens / 2) return { conversation, rest: passages.slice(position) };
    const head = clipToTokens(passage.text, left - estimateTokens(renderPassage({ ...passage, text: "" })));
    return {
      conversation: conversation + renderPassage({ ...passage, text: head }),
      rest: [{ ...passage, text: passage.text.slice(head.length) }, ...passages.slice(position + 1)],
    };
  }
  return { conversation, rest: [] };
}
