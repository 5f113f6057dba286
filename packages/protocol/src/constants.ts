export const PROTOCOL_VERSIONS = { min: 3, max: 4 } as const;
export const DEFAULT_PORT = 18789;

/** Each scope includes the ones before it. */
export const SCOPES = ["operator.read", "operator.write", "operator.admin"] as const;
export type Scope = (typeof SCOPES)[number];

const KIB = 1024;
const MIB = 1024 * KIB;

export const LIMITS = {
  frameBytes: 25 * MIB,
  handshakeFrameBytes: 64 * KIB,
  handshakeMs: 15_000,
  unauthenticatedConnections: 512,
  frameNesting: 64,
  frameValues: 100_000,
  bufferedBytes: 50 * MIB,
  tickIntervalMs: 30_000,
  subscriptions: 1000,
  pendingRequests: 10_000,
  pageItems: 1000,
  pageBytes: 4 * MIB,
  messageBytes: 1 * MIB,
  attachmentBytes: 16 * MIB,
  waitingMessages: 10_000,
  waitingBytes: 64 * MIB,
  totalWaitingBytes: 512 * MIB,
  pluginValueBytes: 16 * KIB,
  pluginBytes: 64 * KIB,
} as const;
