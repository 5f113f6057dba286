import { createRouter, parseKey } from "@laneway/session-keys";
import { expect, test } from "vitest";
import { textOf } from "./rig.ts";
import { historyPath, http, startCheckedRig } from "./wire.ts";

test("ids that differ by case or by a separator are different sessions, after a restart too", async () => {
  const places = [
    ...["@Kim:x.test", "@kim:x.test", "a:b", "a::b", "a_b", "a/b"].map((peerId) => ({ chatType: "direct", peerId })),
    ...["aB+/c=", "Ab+/c=", "g", "g:thread:1"].map((peerId) => ({ chatType: "group", peerId })),
    { chatType: "channel", peerId: "direct:7" },
  ];
  const route = createRouter();
  const keys = places.map((place) => route({ agentId: "main", channel: "matrix", ...place }));
  const rig = await startCheckedRig();
  for (const [index, sessionKey] of keys.entries()) await rig.ask(`secret ${index}.`, { sessionKey });
  await rig.reopen();
  for (const [index, sessionKey] of keys.entries()) {
    const { chatType, peerId } = places[index];
    const final = await rig.ask("again", { sessionKey });
    expect(parseKey(final.sessionKey)).toMatchObject({ kind: chatType, peerId });
    expect(JSON.stringify(rig.model.requests.at(-1).body).match(/secret \d+/g)).toEqual([`secret ${index}`]);
    const row = await rig.row(sessionKey);
    expect([row.kind, row.parentSessionKey]).toEqual([chatType === "direct" ? "direct" : "group", undefined]);
  }
  const { sessions } = await rig.call("sessions.list");
  expect(new Set(sessions.map(({ sessionId }) => sessionId.toLowerCase())).size).toBe(places.length);
});

test("the spellings of one name reach one session", async () => {
  const rig = await startCheckedRig({ config: { session: { mainKey: "home" } } });
  for (const sessionKey of ["main", "HOME", " Agent:Main:Home "])
    expect((await rig.ask("hi", { sessionKey })).sessionKey).toBe("agent:main:home");
  expect(await rig.history()).toHaveLength(6);
});

test("Unicode line separators stay inside their message, from a user and from a tool", async () => {
  const text = "a\u2028b\u2029c\u0085d";
  const rig = await startCheckedRig({
    tools: [{ name: "quote", description: "Quotes.", parameters: { type: "object" }, run: () => text }],
    respond: ({ messages }) => (messages.length === 1 ? { toolCalls: [{ name: "quote", arguments: {} }] } : text),
  });
  await rig.ask(text);
  await rig.reopen();
  const expected = [text, "", text, text];
  expect((await rig.history()).map(textOf)).toEqual(expected);
  expect((await (await http(rig, historyPath("main"))).json()).messages.map(textOf)).toEqual(expected);
  const { previews } = await rig.call("sessions.preview", { keys: ["main"] });
  expect(previews[0].items.map((item) => item.text)).toEqual([text, "call quote", text, text]);
});
