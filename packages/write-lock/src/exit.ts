import { constants } from "node:os";

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Marks these listeners, so that one manager's does not take another's for the application's. */
const CLEANS_UP = Symbol("cleans up");

/** Runs `cleanUp` as the process ends, without changing whether or how it ends. Returns a function that undoes this. */
export function beforeProcessEnds(cleanUp: () => void): () => void {
  let active = true;
  const onSignal = (signal: NodeJS.Signals): void => {
    // This listener is off while the others run, so a library's that defers in the same way finds itself alone.
    if (process.listeners(signal).some((listener) => !(CLEANS_UP in listener))) {
      process.nextTick(() => active && listen(signal));
      return;
    }
    cleanUp();
    // The last manager ends the process.
    if (process.listenerCount(signal) > 0) return;
    process.kill(process.pid, signal);
    // Reached as pid 1, which the kernel spares.
    process.exit(128 + constants.signals[signal]);
  };
  Object.assign(onSignal, { [CLEANS_UP]: true });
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
