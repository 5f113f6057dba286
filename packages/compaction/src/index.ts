export {
  type Budget,
  type BudgetSettings,
  type FlushMarks,
  resolveBudget,
  shouldCompact,
  shouldFlush,
} from "./budget.ts";
export { clipText, clipToTokens } from "./clip.ts";
export { type CompactionPlan, type CompactionResult, type CompactOptions, compact } from "./compact.ts";
export { type Context, type ContextItem, contextSize, prepareRequest, type Request } from "./context.ts";
export { CompactionError, type CompactionErrorCode } from "./errors.ts";
export { type PrepareOptions, prepareMessages } from "./outgoing/prepare.ts";
export { type Reply, readReply, SilenceFilter } from "./silence/filter.ts";
export { SILENT_TOKEN } from "./silence/token.ts";
export type { Summarize, SummaryReply, SummaryRequest } from "./summary/write.ts";
export { estimateTokens } from "./tokens.ts";
