import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { LIMITS } from "@laneway/protocol";
import { every, onAbort, unlessAborted } from "../timing.ts";
import { type Cursor, canResume, Follower } from "../views/follow.ts";
import { type History, readPage } from "../views/history.ts";
import type { HttpHost } from "./app.ts";

const KEEPALIVE_MS = 15_000;

export function historyBody(sessionKey: string, { page, end }: History): object {
  return { sessionKey, sessionId: end?.sessionId, items: page.messages, ...page };
}

/** Server-sent events: a `history` page, then a `message` for each new one. A new transcript starts over with `history`. */
export async function streamHistory(
  host: HttpHost,
  key: string,
  response: ServerResponse,
  options: { limit?: number; resumeAt?: Cursor },
): Promise<void> {
  const { runtime } = host;
  const ended = new AbortController();
  const { signal } = ended;
  response.once("close", () => ended.abort());
  using _withGateway = onAbort(host.streams(), () => ended.abort());

  const write = (text: string): void => {
    if (response.writableLength > LIMITS.bufferedBytes) response.destroy();
    else if (!signal.aborted) response.write(text);
  };
  const send = (event: string, id: string, data: object): void =>
    write(`id: ${id}\nevent: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  const drained = async (): Promise<void> =>
    void (response.writableNeedDrain && (await once(response, "drain", { signal })));

  response.writeHead(200, {
    "content-type": "text/event-stream; charset=utf-8",
    "cache-control": "no-store",
    "x-accel-buffering": "no",
  });
  write("retry: 1000\n\n");
  using _keepalive = every(runtime.clock, KEEPALIVE_MS, () => write(": keepalive\n\n"));
  try {
    let cursor = options.resumeAt && (await canResume(runtime, key, options.resumeAt)) ? options.resumeAt : undefined;
    for (; ; cursor = undefined) {
      if (!cursor) {
        const history = await readPage(runtime, key, { limit: options.limit });
        cursor = history.end ?? { sessionId: "none", seq: 0 };
        send("history", `${cursor.sessionId}:${cursor.seq}`, historyBody(key, history));
      }
      const replaced = Promise.withResolvers<void>();
      using follower: Follower = new Follower(runtime, key, {
        send: (event) => send("message", event.cursor, event),
        drained,
        onNewTranscript: () => {
          follower[Symbol.dispose]();
          replaced.resolve();
        },
      });
      await follower.catchUp(cursor);
      await unlessAborted(replaced.promise, signal);
    }
  } catch (error) {
    if (!signal.aborted) runtime.log.error({ err: error, key }, "history stream failed");
  } finally {
    response.end();
  }
}
