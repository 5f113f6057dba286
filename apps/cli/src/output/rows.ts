import type { Row } from "@laneway/protocol";
import { ago, formatCount, stateStyle } from "./format.ts";
import { printFields, printTable } from "./table.ts";

function stateOf(row: Row): string {
  return row.hasActiveRun ? "running" : (row.status ?? "new");
}

function contextOf({ totalTokens, contextTokens }: Row): string | undefined {
  if (!totalTokens) return undefined;
  return [totalTokens, contextTokens].flatMap((count) => (count ? [formatCount(count)] : [])).join("/");
}

function modelOf(row: Row): string {
  return `${row.modelProvider}/${row.model}`;
}

export function printSessionTable(rows: Row[]): void {
  printTable(rows, [
    { title: "KEY", text: (row) => row.key, style: () => "cyan" },
    { title: "LABEL", text: (row) => row.label ?? row.displayName, whenNarrow: "cut" },
    { title: "UPDATED", text: (row) => ago(row.updatedAt) },
    { title: "STATE", text: stateOf, style: stateStyle, whenNarrow: "drop" },
    { title: "TOKENS", text: contextOf, alignRight: true, whenNarrow: "drop" },
    { title: "MODEL", text: modelOf, whenNarrow: "drop" },
  ]);
}

export function printSessionFields(row: Row): void {
  printFields({
    Key: row.key,
    Label: row.label,
    Name: row.displayName,
    Id: row.sessionId,
    Parent: row.parentSessionKey,
    State: `${stateOf(row)}, updated ${ago(row.updatedAt)}`,
    Model: modelOf(row),
    Tokens: contextOf(row),
    Compactions: row.compactionCount ? String(row.compactionCount) : undefined,
    Queue: row.queueMode,
    Thinking: row.thinkingLevel,
    Verbose: row.verboseLevel,
    Reasoning: row.reasoningLevel,
    Elevated: row.elevatedLevel,
    "Send policy": row.sendPolicy,
  });
}
