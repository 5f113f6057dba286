import type { Result } from "@laneway/protocol";
import type { Runtime } from "../runtime.ts";

export function laneViews({ lanes }: Runtime): Result<"status">["lanes"] {
  return Object.entries(lanes.stats().lanes).map(([lane, stats]) => ({ lane, ...stats }));
}
