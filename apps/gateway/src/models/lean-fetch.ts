// The part of `fetch` that providers' SDKs use, on Node's HTTP client. The built-in one costs about twice the CPU
// for a streamed reply, and drops the connection when an SDK stops reading at the last event.
import { request as httpRequest, type IncomingMessage } from "node:http";

/** How long a reply that nobody reads any more gets to end, so that its connection can be used again. */
const LINGER_MS = 1000;
/** Of a reply that comes in a rush, this much is parsed before others get a turn of the event loop. */
const BYTES_AT_ONCE = 64 * 1024;
const WITHOUT_BODY = new Set([204, 205, 304]);

function bodyOf(reply: IncomingMessage, signal: AbortSignal | null | undefined): ReadableStream<Uint8Array> {
  let reading = true;
  let bytes = 0;
  return new ReadableStream({
    start(stream) {
      reply.on("data", (chunk: Buffer) => {
        if (reading) stream.enqueue(chunk);
        bytes += chunk.length;
        if (bytes < BYTES_AT_ONCE) return;
        bytes = 0;
        reply.pause();
        setImmediate(() => reply.resume());
      });
      reply.on("end", () => reading && stream.close());
      // Worded as the built-in one's, since pi-ai tells by the words whether to try again.
      reply.on("error", (cause) =>
        stream.error(signal?.aborted ? signal.reason : new TypeError("terminated", { cause })),
      );
    },
    cancel() {
      reading = false;
      if (!reply.complete) setTimeout(() => reply.destroy(), LINGER_MS).unref();
    },
  });
}

function toResponse(reply: IncomingMessage, signal: AbortSignal | null | undefined): Response {
  const { statusCode: status = 502, rawHeaders } = reply;
  const response = new Response(WITHOUT_BODY.has(status) ? null : bodyOf(reply, signal), { status });
  for (let at = 0; at < rawHeaders.length; at += 2)
    response.headers.append(rawHeaders[at] as string, rawHeaders[at + 1] as string);
  reply.resume();
  return response;
}

export async function leanFetch(input: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const { method, body, signal } = init;
  if (input instanceof Request || typeof body !== "string") return fetch(input, init);
  signal?.throwIfAborted();
  const url = new URL(input);
  const send = url.protocol === "https:" ? process.getBuiltinModule("node:https").request : httpRequest;
  const given = init.headers instanceof Headers ? init.headers : new Headers(init.headers);
  const headers = { "accept-encoding": "identity", ...Object.fromEntries(given) };
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = send(url, { method, headers }, resolve);
    const abort = (): void => void request.destroy(signal?.reason);
    signal?.addEventListener("abort", abort);
    request.on("close", () => signal?.removeEventListener("abort", abort));
    request.on("error", (cause) => reject(signal?.aborted ? signal.reason : new TypeError("fetch failed", { cause })));
    request.end(body);
  });
  try {
    const response = toResponse(reply, signal);
    // The built-in one knows which headers may follow a redirect.
    return response.status >= 300 && response.headers.has("location") ? fetch(input, init) : response;
  } catch (cause) {
    reply.destroy();
    throw new TypeError("fetch failed", { cause });
  }
}
