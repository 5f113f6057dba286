import assert from "node:assert";
import type { Case, Traits } from "./case.ts";
import { bridgeMessage } from "./fixtures.ts";
import { LONG } from "./store.ts";
import { HOOK_TOKEN, type World } from "./world.ts";

interface Ask extends Traits {
  path?: (world: World) => string | Promise<string>;
  body?: (world: World) => object;
  headers?: Record<string, string>;
  status?: number;
}

const urlOf = ({ rig }: World, path: string): string => `http://127.0.0.1:${rig.settings.port}${path}`;

function route(subject: string, { path, body, headers, status = 200, ...traits }: Ask = {}): Case {
  const [method, pattern = ""] = subject.split(" ");
  async function arrange(world: World): Promise<() => Promise<void>> {
    const url = urlOf(world, (await path?.(world)) ?? pattern);
    const authorization = `Bearer ${world.rig.settings.token}`;
    const request = {
      method,
      headers: { authorization, "content-type": "application/json", ...headers },
      body: body && JSON.stringify(body(world)),
    };
    return async () => {
      const response = await fetch(url, request);
      assert.equal(response.status, status);
      if (!headers?.accept) return void (await response.arrayBuffer());
      // A stream has no end, so it is timed until its first event.
      for await (const chunk of response.body ?? []) if (Buffer.from(chunk).includes("data:")) return;
    };
  }
  return { kind: "http", subject, ...traits, arrange };
}

async function scriptPath(world: World): Promise<string> {
  const path = /\/assets\/[^"]+\.js/.exec(await (await fetch(urlOf(world, "/"))).text())?.[0];
  assert(path, "the console's page names no script");
  return path;
}

const history = (): string => `/sessions/${LONG}/history`;

export const routeCases: Case[] = [
  ...["/health", "/healthz", "/readyz", "/metrics", "/"].map((path) => route(`GET ${path}`)),
  route("GET /assets/:name", { path: scriptPath }),
  route("GET /sessions/:key/history", { path: history }),
  route("GET /sessions/:key/history", { path: history, headers: { accept: "text/event-stream" }, variant: "stream" }),
  route("POST /messages", { body: bridgeMessage }),
  route("POST /hooks/agent", {
    body: () => ({ message: "hello" }),
    headers: { authorization: `Bearer ${HOOK_TOKEN}` },
  }),
  // Only a terminal is given a code that signs in.
  route("POST /console/sign-in", { status: 401, variant: "refused" }),
];
