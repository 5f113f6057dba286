import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/**
 * Browsers name the page that a request comes from. Only the gateway's own pages and listed ones may call it.
 * A host name never counts as our own, since whoever controls a name can point it at this machine.
 */
export function isOriginAllowed({ headers, socket }: IncomingMessage, allowed: readonly string[]): boolean {
  if (headers.origin === undefined) return true;
  const page = URL.parse(headers.origin);
  if (!page) return false;
  if (allowed.some((entry) => new URL(entry).origin === page.origin)) return true;
  const host = page.hostname.replace(/^\[|\]$/g, "");
  const isLoopback = host === "localhost" || host === "127.0.0.1" || host === "::1";
  if (page.protocol !== "http:") return false;
  return (
    (isLoopback && Number(page.port || 80) === socket.localPort) ||
    ((isLoopback || isIP(host) !== 0) && page.host === headers.host)
  );
}
