// The commands that show or change a session's settings. Anyone may look; only an owner may change.
import { shapes } from "@laneway/protocol";
import { parseQueueCommand } from "@laneway/queue-policy";
import type { RowPatch, SessionRow } from "@laneway/transcript-store";
import { invalidRequest } from "../errors.ts";
import { refOf } from "../models/catalog.ts";
import { settingsPatch } from "../pipeline/session-settings.ts";
import { type Invocation, requireAuthority } from "./command.ts";
import { modelLine, queueLine } from "./reports.ts";

interface Setting {
  change(invocation: Invocation, row: SessionRow): RowPatch;
  show(invocation: Invocation, row: SessionRow): string;
}

function settingCommand({ change, show }: Setting): (invocation: Invocation) => Promise<void> {
  return (invocation) =>
    invocation.respond(async (claim) => {
      const row = await claim.row();
      if (!invocation.argument) return { text: show(invocation, row) };
      requireAuthority(invocation.item, "owner");
      const patch = change(invocation, row);
      return { text: show(invocation, { ...row, ...patch }), change: { patch, reason: "patch" } };
    });
}

function level(argument: string, levels: readonly string[]): string | undefined {
  const word = argument.toLowerCase();
  if (word === "default") return undefined;
  if (!levels.includes(word)) throw invalidRequest(`The level must be one of ${levels.join(", ")}, or default.`);
  return word;
}

export const thinkCommand = settingCommand({
  change: ({ argument }) => ({ thinkingLevel: level(argument, shapes.thinkingLevel.options) }),
  show({ runtime: { settings }, item: { key } }, row) {
    const model = settings.likelyModelOf(key, row);
    const thinking = row.thinkingLevel ?? settings.agentOf(key).thinkingDefault;
    return `Thinking: ${thinking}${thinking === "off" || model.reasoning ? "" : ` (${refOf(model)} takes no thinking level)`}`;
  },
});

export const verboseCommand = settingCommand({
  change: ({ argument }) => ({ verboseLevel: level(argument, shapes.verboseLevel.options) }),
  show: (_, row) => `Verbose: ${row.verboseLevel ?? "off"}`,
});

export const modelCommand = settingCommand({
  change({ runtime: { settings }, item: { key }, argument }, row) {
    if (argument === "default") return settingsPatch(settings, key, row, { model: null, authProfile: null });
    // Some providers have an @ in their model ids.
    const at = settings.models.find(argument) ? -1 : argument.lastIndexOf("@");
    return settingsPatch(
      settings,
      key,
      row,
      at > 0 ? { model: argument.slice(0, at), authProfile: argument.slice(at + 1) } : { model: argument },
    );
  },
  show({ runtime: { settings }, item: { key }, argument }, row) {
    const current = modelLine(settings, key, row);
    return argument
      ? current
      : [current, ...settings.models.featured().map((model) => `- ${refOf(model)} (${model.name})`)].join("\n");
  },
});

export const queueCommand = settingCommand({
  change({ argument }) {
    const command = parseQueueCommand(argument);
    if (command.kind === "invalid") throw invalidRequest(`/queue: ${command.problem}`);
    const { mode, debounceMs, cap, drop } = command.kind === "set" ? command.settings : {};
    const patch = { queueMode: mode, queueDebounceMs: debounceMs, queueCap: cap, queueDrop: drop };
    return command.kind === "reset"
      ? patch
      : Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined));
  },
  show: ({ runtime, item }, row) => queueLine(runtime.settings.queueOf(row, item.payload.channel)),
});
