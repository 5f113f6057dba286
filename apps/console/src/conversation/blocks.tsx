import type { Block, Message } from "@laneway/protocol";
import { Brain, Image, Wrench } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { formatBytes, formatCount } from "../data/format.ts";
import { Badge } from "../ui/parts.tsx";
import { Markdown } from "./markdown.tsx";

const FIRST_CHARS = 20_000;

function textOf({ content }: Pick<Message, "content">): string {
  return content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}

/** A very long text is drawn whole only on request. */
export function Text({ text, format }: { text: string; format: "markdown" | "plain" | "code" }): VNode {
  const [whole, setWhole] = useState(false);
  const shown = whole ? text : text.slice(0, FIRST_CHARS);
  return (
    <>
      {format === "markdown" ? <Markdown text={shown} /> : <div class={format}>{shown}</div>}
      {shown.length < text.length && (
        <button type="button" class="button small" onClick={() => setWhole(true)}>
          Show all {formatCount(text.length)} characters
        </button>
      )}
    </>
  );
}

function Fold({ summary, open, children }: { summary: VNode; open?: boolean; children: ComponentChildren }): VNode {
  return (
    <details class="fold" open={open}>
      <summary>{summary}</summary>
      <div class="fold-body">{children}</div>
    </details>
  );
}

interface ToolProps {
  name: string;
  /** Absent where the call is on a page that is not loaded. */
  input?: unknown;
  result?: Message;
  open?: boolean;
}

export function ToolUse({ name, input, result, open }: ToolProps): VNode {
  const summary = (
    <>
      <Wrench />
      <code>{name}</code>
      <span class="clip muted">{JSON.stringify(input)?.slice(0, 200)}</span>
      {result?.isError && <Badge tone="bad">Failed</Badge>}
      {!result && <Badge tone="plain">No result yet</Badge>}
    </>
  );
  return (
    <Fold summary={summary} open={open}>
      {input !== undefined && <small>Input</small>}
      {input !== undefined && <Text text={JSON.stringify(input, null, 2)} format="code" />}
      {result && <small>Result</small>}
      {result && <Text text={textOf(result)} format="code" />}
    </Fold>
  );
}

export function Thinking({ text, open }: { text: string; open?: boolean }): VNode {
  const summary = (
    <>
      <Brain /> <span class="clip">Thinking</span>
    </>
  );
  return (
    <Fold summary={summary} open={open}>
      <Text text={text} format="plain" />
    </Fold>
  );
}

interface BlockProps {
  block: Block;
  fromModel: boolean;
  resultOf(callId: string): { result?: Message; open: boolean };
}

export function BlockView({ block, fromModel, resultOf }: BlockProps): VNode {
  switch (block.type) {
    case "text":
      return <Text text={block.text} format={fromModel ? "markdown" : "plain"} />;
    case "thinking":
      return <Thinking text={block.thinking} />;
    case "toolCall":
      return <ToolUse name={block.name} input={block.arguments} {...resultOf(block.id)} />;
    case "image":
      return (
        <p class="attachment">
          <Image /> {block.mimeType}, {formatBytes(block.bytes)}
        </p>
      );
  }
}
