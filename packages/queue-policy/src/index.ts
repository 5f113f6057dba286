export { parseQueueCommand, type QueueCommand } from "./command.ts";
export { type Batch, type DrainDecision, decideDrain } from "./drain.ts";
export { escapeFrames, type Framed, frameName, renderBatch } from "./frames.ts";
export { decideDrops, decideSteer, shouldInterrupt } from "./mid-turn.ts";
export {
  type DropPolicy,
  type QueueMode,
  type QueueSettings,
  resolveSettings,
  type SettingsLayer,
} from "./settings.ts";
export { mayStop, type Sender, type Waiting } from "./waiting.ts";
