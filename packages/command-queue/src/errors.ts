export class LaneDeadlockError extends Error {
  override readonly name = "LaneDeadlockError";
  readonly code = "LANE_DEADLOCK";
  /** The lane that would never come free. */
  readonly lane: string;

  constructor(lane: string) {
    super(
      `This task could never start: lane ${JSON.stringify(lane)} is held by work that is waiting for it. ` +
        "Use another lane or session, raise a global lane's limit, or enqueue it without awaiting it.",
    );
    this.lane = lane;
  }
}

export class LaneClearedError extends Error {
  override readonly name = "LaneClearedError";
  readonly code = "LANE_CLEARED";
  readonly lane: string;

  constructor(lane: string) {
    super(`Lane ${JSON.stringify(lane)} was cleared before this task started. Enqueue it again if it is still wanted.`);
    this.lane = lane;
  }
}

export class QueueRestartedError extends Error {
  override readonly name = "QueueRestartedError";
  readonly code = "QUEUE_RESTARTED";

  constructor() {
    super("The queue restarted while this task ran, so its result is discarded. Enqueue it again to get one.");
  }
}

export class GatewayDrainingError extends Error {
  override readonly name = "GatewayDrainingError";
  readonly code = "GATEWAY_DRAINING";

  constructor() {
    super("The gateway is shutting down and takes no more work. Try again once it is back.");
  }
}

export class InvalidQueueOptionError extends Error {
  override readonly name = "InvalidQueueOptionError";
  readonly code = "INVALID_QUEUE_OPTION";
}
