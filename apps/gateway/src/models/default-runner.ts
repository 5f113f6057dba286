import type { Clock } from "@laneway/transcript-store";
import { createEchoRunner } from "./echo-runner.ts";
import type { AgentRunner } from "./runner.ts";

/** pi-ai is loaded by the first call that needs it, which keeps it out of start-up and out of passing gateways. */
export function createDefaultRunner(clock: Clock): AgentRunner {
  const echo = createEchoRunner(clock);
  let pi: AgentRunner | undefined;
  return async (call) => {
    if (call.model.api === "echo") return echo(call);
    pi ??= (await import("./pi-runner.ts")).createPiRunner(clock);
    return pi(call);
  };
}
