import { expect, test } from "vitest";
import { gate, startRig, textOf } from "./rig.ts";

const shownBy = ({ seen }) => [
  ...seen.chat.flatMap(({ message }) => textOf(message) ?? []),
  ...seen.agent.filter(({ stream }) => stream === "assistant"),
];

test("no split of the token shows any text", async () => {
  const rig = await startRig();
  for (let cuts = 0; cuts < 2 ** 7; cuts++) {
    const chunks = [..."NO_REPLY"]
      .map((char, n) => (cuts & (1 << n) ? `${char}|` : char))
      .join("")
      .split("|");
    rig.model.respond(() => ({ chunks }));
    expect((await rig.ask("hi", { sessionKey: `s${cuts % 32}` })).outcome).toBe("silent");
  }
  expect(shownBy(rig)).toEqual([]);
});

test("a real NO is held back, then delivered", async () => {
  const [sent, held] = [gate(), gate()];
  async function* chunks() {
    yield "NO";
    sent.open();
    await held.opened;
  }
  const rig = await startRig({ respond: () => ({ chunks: chunks() }) });
  const runId = await rig.send("hi");
  await sent.opened;
  await rig.row();
  expect(shownBy(rig)).toEqual([]);
  held.open();
  expect(textOf((await rig.ended(runId)).message)).toBe("NO");
});

test.each([
  ["The marker NO_REPLY means silence.", "The marker NO_REPLY means silence."],
  ["No reply came yet.", "No reply came yet."],
  ["NO_REPLYING", "NO_REPLYING"],
  ["Done.\nNO_REPLY", "Done."],
])("%j is delivered as %j", async (reply, shown) => {
  const rig = await startRig({ respond: () => ({ chunks: [...reply] }) });
  expect(textOf((await rig.ask("hi")).message)).toBe(shown);
  expect(rig.seen.chat.map(({ deltaText }) => deltaText).join("")).toBe(shown);
  expect(await rig.transcript()).toEqual(["user: hi", `assistant: ${shown}`]);
});

test.each([
  "NO_REPLY nothing to add",
  "no_reply",
  "NO_REPLY NO_REPLY",
  "NO_REPLY.",
  "<think>Not for me.</think>\nNO_REPLY",
])("%j is silent, and stays in the context", async (reply) => {
  const rig = await startRig({ respond: () => ({ chunks: [...reply] }) });
  const { runId, state } = await rig.ask("hi");
  expect([state, (await rig.receipt(runId)).state]).toEqual(["final", "silent"]);
  await rig.reopen();
  await rig.ask("again");
  expect(shownBy(rig)).toEqual([]);
  expect(await rig.transcript()).toEqual(["user: hi", "user: again"]);
  expect(rig.model.requests[1].messages[1].text).toBe(reply);
});

test.each([
  [{ text: "" }, /empty reply/],
  [{ text: " \n" }, /empty reply/],
  [{ thinking: "hmm", stopReason: "length" }, /output limit/],
])("%j is a failure, and the next turn works", async (reply, reason) => {
  const rig = await startRig({ respond: () => reply });
  expect((await rig.ask("hi")).errorMessage).toMatch(reason);
  rig.model.respond(() => "ok");
  expect((await rig.ask("again")).outcome).toBe("answered");
});
