import { constants } from "node:os";

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Runs `cleanUp` as the process ends, without changing whether or how it ends. Returns a function that undoes this. */
export function beforeProcessEnds(cleanUp: () => void): () => void {
  let active = true;
  const onSignal = (signal: NodeJS.Signals): void => {
    // This listener is off while the others run, so one that defers in the same way finds itself alone.
    if (process.listenerCount(signal) > 0) {
      process.nextTick(() => active && listen(signal));
      return;
    }
    cleanUp();
    process.kill(process.pid, signal);
    // Reached as pid 1, which the kernel spares.
    process.exit(128 + constants.signals[signal]);
  };
  // First in line, so that the application's `once` listeners are still there to be counted.
  const listen = (signal: NodeJS.Signals): unknown => process.prependOnceListener(signal, onSignal);
  process.on("exit", cleanUp);
  for (const signal of FATAL_SIGNALS) listen(signal);
  return () => {
    active = false;
    process.off("exit", cleanUp);
    for (const signal of FATAL_SIGNALS) process.off(signal, onSignal);
  };
}
