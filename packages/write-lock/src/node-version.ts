const OLDEST_NODE = 24;

/** Throws on a Node that is too old, where the lock addon would crash the process. */
export function assertNodeVersion(): void {
  const { node } = process.versions;
  if (Number.parseInt(node, 10) >= OLDEST_NODE) return;
  throw new Error(`Laneway's packages need Node ${OLDEST_NODE} or newer, and this is Node ${node}. Upgrade Node`);
}
