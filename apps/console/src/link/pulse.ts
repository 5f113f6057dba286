import type { GatewayClient } from "@laneway/protocol/client";

const PULSE_MS = 10_000;

/** Closes a connection that has stopped answering, which a browser may not notice for minutes. */
export function watchPulse(client: GatewayClient): () => void {
  let answered = true;
  const timer = setInterval(() => {
    if (!answered) return client.close();
    answered = false;
    client.request("health", {}).then(
      () => {
        answered = true;
      },
      () => {},
    );
  }, PULSE_MS);
  return () => clearInterval(timer);
}
