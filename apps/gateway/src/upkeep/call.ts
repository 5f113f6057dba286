import type { Request } from "@laneway/compaction";
import type { ModelReply } from "../models/runner.ts";
import { every, onAbort } from "../timing.ts";
import { type CallSite, callModel } from "../turn/call-model.ts";
import type { Setup } from "../turn/setup.ts";

/**
 * A model call for a flush or a summary. If it stalls, it fails by itself. Left to the watchdog it would take the
 * turn with it, and with no failure on record the next turn would make the same call.
 */
export async function callForUpkeep(site: CallSite, setup: Setup, request: Request): Promise<ModelReply> {
  const { clock, settings } = site.runtime;
  const { maxHoldMs } = settings.config.session.writeLock;
  const stop = new AbortController();
  let heardAtMs = clock.monotonic();
  const onProgress = (): void => {
    heardAtMs = clock.monotonic();
  };
  using _withSite = onAbort(site.signal, (reason) => stop.abort(reason));
  using _watch = every(clock, maxHoldMs / 5, () => {
    site.onProgress();
    if (clock.monotonic() - heardAtMs >= maxHoldMs) stop.abort(new Error(`the model sent nothing for ${maxHoldMs} ms`));
  });
  return await callModel({ ...site, signal: stop.signal, onProgress }, setup, request);
}
