/** A session's row in the index. Fields that Laneway does not know are kept. */
export interface SessionRow {
  sessionId: string;
  sessionFile?: string;
  /** "laneway" on rows whose key Laneway built, which are never another key's legacy match. */
  createdBy?: string;
  label?: string;
  updatedAt: number;
  sessionStartedAt?: number;
  /** Only a person's message moves it. */
  lastInteractionAt?: number;

  chatType?: string;
  provider?: string;
  subject?: string;
  room?: string;
  space?: string;
  displayName?: string;
  origin?: Record<string, unknown>;
  parentSessionKey?: string;
  spawnedBy?: string;
  spawnDepth?: number;

  thinkingLevel?: string;
  verboseLevel?: string;
  reasoningLevel?: string;
  elevatedLevel?: string;
  sendPolicy?: string;
  providerOverride?: string;
  modelOverride?: string;
  authProfileOverride?: string;
  queueMode?: string;
  queueDebounceMs?: number;
  queueCap?: number;
  queueDrop?: string;
  pluginExtensions?: Record<string, Record<string, unknown>>;

  modelProvider?: string;
  model?: string;
  inputTokens?: number;
  outputTokens?: number;
  /** The context's size. */
  totalTokens?: number;
  totalTokensFresh?: boolean;
  /** The model's window. */
  contextTokens?: number;
  compactionCount?: number;
  memoryFlushAt?: number;
  /** `compactionCount` at the last flush, so each cycle flushes once. */
  memoryFlushCompactionCount?: number;
  memoryFlushOutcome?: string;
  /** Past transcripts whose flush has still to run. */
  memoryFlushPending?: string[];
  /** Set from a failed compaction until one succeeds. */
  compactionFailure?: { reason: string; count: number; retryAt: number };
  /** Past transcripts that this one was restored from, whose checkpoints it keeps. */
  restoredFrom?: string[];
  /** Whether a thread began with its parent's context. Unset until that was decided. */
  forkedFromParent?: boolean;

  status?: string;
  startedAt?: number;
  endedAt?: number;
  runtimeMs?: number;
  abortedLastRun?: boolean;

  [field: string]: unknown;
}

/** Fields to set. One given as undefined is removed. */
export type RowPatch = Partial<SessionRow>;

/** As a function it sees the row as it is when the change is made, so no update is lost. */
export type RowChange = RowPatch | ((row: SessionRow) => RowPatch);

export interface Session {
  key: string;
  agentId: string;
  row: SessionRow;
}
