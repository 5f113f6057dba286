import type { Result, Span } from "@laneway/protocol";
import type { VNode } from "preact";
import { formatDuration, shortKey } from "../data/format.ts";
import { hrefOf } from "../data/route.ts";
import type { Tone } from "../ui/parts.tsx";
import { layOut, type Packed } from "./layout.ts";

type Lane = Result<"status">["lanes"][number];

function stateOf({ kind, status, endedAt }: Span): { tone: Tone; word: string } {
  if (status === "failed" || status === "timeout") return { tone: "bad", word: "failed after" };
  if (endedAt === undefined) return { tone: "good", word: kind === "turn" ? "running for" : "compacting for" };
  return { tone: "plain", word: status === "killed" ? "stopped after" : kind === "turn" ? "ran for" : "compacted in" };
}

function Tracks({ packed, kind, nowMs }: { packed: Packed; kind: "runs" | "waits"; nowMs: number }): VNode {
  return (
    <div class="tracks" style={{ "--tracks": packed.tracks }}>
      {packed.bars.map(({ span, left, width, track }) => {
        const { queuedAt, startedAt, endedAt = nowMs, sessionKey } = span;
        const { tone, word } = kind === "runs" ? stateOf(span) : { tone: "wait", word: "waited" };
        const ms = kind === "runs" ? endedAt - (startedAt ?? endedAt) : (startedAt ?? endedAt) - queuedAt;
        const text = `${shortKey(sessionKey)} ${word} ${formatDuration(ms)}`;
        return (
          <a
            key={span.id}
            class="bar"
            href={hrefOf({ key: sessionKey })}
            title={text}
            aria-label={text}
            data-tone={tone}
            style={{ "--left": left, "--width": width, "--track": track }}
          >
            <span>{shortKey(sessionKey)}</span>
          </a>
        );
      })}
    </div>
  );
}

interface SwimlaneProps {
  lane: Lane;
  spans: readonly Span[];
  nowMs: number;
  windowMs: number;
}

export function Swimlane({ lane: { lane, limit, running, waiting }, spans, nowMs, windowMs }: SwimlaneProps): VNode {
  const { runs, waits } = layOut(spans, nowMs, windowMs);
  const leftOut = runs.leftOut + waits.leftOut;
  return (
    <li class="swimlane">
      <div class="swimlane-name">
        <strong>{lane}</strong>
        <small>
          {running} {limit ? `of ${limit} ` : ""}running
        </small>
        {waiting > 0 && <small data-tone="wait">{waiting} waiting</small>}
        {leftOut > 0 && <small>{leftOut} not drawn</small>}
      </div>
      <div class="swimlane-time">
        <Tracks packed={runs} kind="runs" nowMs={nowMs} />
        <Tracks packed={waits} kind="waits" nowMs={nowMs} />
      </div>
    </li>
  );
}
