import { once } from "node:events";
import { methods } from "@laneway/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { startRig, textOf } from "./rig.ts";
import { historyPath, http, openSocket, signIn } from "./wire.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 20270104);
const QUICK = { messages: { queue: { debounceMs: 0 } } };
const KEYS = ["main", "a", "A", "irc:group:g", "irc:group:g:thread:1", "agent:ghost:x", "agent:", ":", "../x"];
const ODD = [
  "",
  " ",
  "__proto__",
  "constructor",
  "\0",
  "\ud83d",
  "a\u2028b",
  "😀".repeat(200),
  "%",
  "%zz",
  "m2",
  "x:1",
];
const word = fc.constantFrom("one", "two", "three");
const odd = fc.oneof(fc.constantFrom(...KEYS, ...ODD), fc.string({ unit: "binary", maxLength: 8 }));
const junk = fc.oneof(odd, fc.constantFrom(-1, 0, 0.5, 2 ** 53, 1e308), fc.jsonValue({ maxDepth: 2 }));
const mostly = (usual, rare) => fc.oneof({ weight: 14, arbitrary: usual }, { weight: 1, arbitrary: rare });

/** Values that mostly fit a JSON Schema, so that most requests get past validation and into a handler. */
function near(schema, name = "") {
  const forms = schema.anyOf ?? schema.oneOf;
  if (forms) return fc.oneof(...forms.map((form) => near(form, name)));
  if (schema.enum || "const" in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([field, inner]) => {
      const value = mostly(near(inner, field), junk);
      return [
        field,
        schema.required?.includes(field) ? value : fc.oneof(fc.constant(undefined), fc.constant(undefined), value),
      ];
    });
    return fc.record(Object.fromEntries(fields));
  }
  if (schema.type === "array") return fc.array(near(schema.items, name), { maxLength: 2 });
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "null") return fc.constant(null);
  if (/integer|number/.test(schema.type)) return fc.nat(3).map((step) => Math.max(schema.minimum ?? 1, 0) + step);
  if (schema.type !== "string") return junk;
  return /^(key|keys|sessionKey)$/.test(name) ? mostly(fc.constantFrom(...KEYS.slice(0, 5)), odd) : fc.oneof(word, odd);
}

// An import would read whatever folder the text happens to name.
const requests = Object.entries(methods)
  .filter(([method]) => method !== "store.import")
  .map(([method, { params }]) => {
    const fitting = near(z.toJSONSchema(params, { io: "input", unrepresentable: "any" }));
    // Waiting for an unknown run is meant to take its whole time limit.
    const bounded = method === "agent.wait" ? fitting.map((given) => ({ ...given, timeoutMs: 1 })) : fitting;
    return fc.record({ method: fc.constant(method), params: mostly(bounded, junk) });
  });

test("every random request gets one answer, none is an internal error, and every accepted message ends", async () => {
  const rig = await startRig({ config: QUICK });
  const { ws, frames } = await signIn(rig.gateway.url);
  const sent = await fc.sample(fc.oneof(...requests), { seed: SEED, numRuns: 800 });
  const isLast = ({ type, payload }) => type === "res" && payload?.status !== "accepted";
  const answers = new Map(sent.map((_, index) => [`f${index}`, []]));
  ws.on("message", () => isLast(frames.at(-1)) && answers.get(frames.at(-1).id).push(frames.at(-1)));
  for (let start = 0; start < sent.length; start += 25) {
    const batch = sent
      .slice(start, start + 25)
      .map((each, index) => ({ type: "req", id: `f${start + index}`, ...each }));
    for (const request of batch) ws.send(JSON.stringify(request));
    for (const { id } of batch) while (answers.get(id).length === 0) await once(ws, "message");
  }

  const served = new Set();
  const accepted = new Set();
  for (const [index, { method, params }] of sent.entries()) {
    const what = `${method} ${JSON.stringify(params)}`;
    const [{ ok, error, payload }, ...more] = answers.get(`f${index}`);
    expect(more, what).toEqual([]);
    // A turn may pass its tiny time limit, and a change that meets a delete is told to try again.
    if (!ok && !["RUN_FAILED", "CLAIM_LOST"].includes(error.details?.code))
      expect.soft(error.code, `${what}: ${error.message}`).toBe("INVALID_REQUEST");
    if (!ok) continue;
    served.add(method);
    expect(methods[method].result.safeParse(payload).error?.message, what).toBeUndefined();
    if (payload.runId && method !== "agent.wait") accepted.add(payload.runId);
  }
  expect(served.size).toBeGreaterThan(25);
  expect(accepted.size).toBeGreaterThan(5);
  for (const runId of accepted) await rig.ended(runId);
  expect(rig.model.rejections).toEqual([]);

  await rig.reopen();
  for (const runId of accepted) expect((await rig.receipt(runId)).endedAt, runId).toBeDefined();
  for (const { key } of (await rig.call("sessions.list", { limit: 1000 })).sessions) await rig.history(key);
}, 90_000);

test("damaged frames are each answered, and cost the good ones between them nothing", async () => {
  const rig = await startRig({ config: QUICK });
  const { ws, frames, request } = await signIn(rig.gateway.url);
  const whole = Buffer.from('{"type":"req","id":"x","method":"sessions.preview","params":{"keys":["main"],"limit":2}}');
  const damaged = fc
    .tuple(fc.nat(whole.length), fc.nat(8), fc.uint8Array({ maxLength: 4 }))
    .map(([at, cut, bytes]) => Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(at + cut)]));
  const other = fc.jsonValue().map((value) => Buffer.from(JSON.stringify(value)));
  const bad = await fc.sample(fc.oneof(damaged, other, fc.uint8Array()), { seed: SEED, numRuns: 1000 });
  const [texts, runIds] = [[], []];
  for (const [index, bytes] of bad.entries()) {
    ws.send(bytes);
    if (index % 100 > 0) continue;
    texts.push(`message ${index}`);
    runIds.push((await request("chat.send", { sessionKey: "main", message: texts.at(-1) })).payload.runId);
  }
  for (const runId of runIds) await rig.ended(runId);
  const answers = () => frames.filter(({ type }) => type === "res").length;
  await expect.poll(answers, { timeout: 10_000 }).toBe(1 + bad.length + texts.length);
  expect((await rig.history()).filter(({ role }) => role === "user").map(textOf)).toEqual(texts);

  for (const bytes of bad.slice(0, 20)) {
    const stranger = await openSocket(rig.gateway.url);
    stranger.ws.send(bytes, { binary: false });
    expect([1007, 1008]).toContain((await stranger.closed).code);
  }
});

test("random paths, queries and bodies over HTTP never give a server error", async () => {
  const rig = await startRig({ config: QUICK });
  await rig.ask("hi");
  const piece = odd.map((text) => text.toWellFormed().replace(/[^%\w:]/gu, encodeURIComponent));
  const field = fc.constantFrom("limit", "cursor", "sessionId", "other");
  const message = near(z.toJSONSchema(methods["messages.ingest"].params));
  const calls = fc.oneof(
    piece.map((key) => [`/sessions/${key}/history`]),
    fc.tuple(field, piece).map(([name, value]) => [historyPath("main", `?${name}=${value}`)]),
    fc.oneof(message, junk).map((body) => ["/messages", { method: "POST", body: JSON.stringify(body) }]),
  );
  for (const [path, init] of await fc.sample(calls, { seed: SEED, numRuns: 80 })) {
    const response = await http(rig, path, init);
    expect(response.status, `${path} ${init?.body} ${await response.text()}`).toBeLessThan(500);
  }
});
