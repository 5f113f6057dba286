import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { captureLog } from "./channel-rig.ts";
import { startRig, TOKEN } from "./rig.ts";

const respond = ({ lastUserText }) =>
  lastUserText.includes("fail") ? { status: 400, error: "no such model" } : "private reply";
const linesOf = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("each outcome is a line of JSON with its key and run id, and no text, token or sign-in code", async () => {
  const log = captureLog();
  const rig = await startRig({ log, respond, config: { logging: { level: "debug" } } });
  const code = rig.gateway.consoleLink().split("=")[1];
  const headers = { authorization: `Bearer ${code}` };
  await fetch(`http://127.0.0.1:${rig.gateway.port}/console/sign-in`, { method: "POST", headers });
  const answered = await rig.ask("private question");
  const failed = await rig.ask("private, and will fail", { sessionKey: "other" });
  await rig.stop();
  expect(linesOf(log.text).filter(({ runId }) => runId)).toEqual([
    {
      level: "info",
      msg: "message answered",
      key: "agent:main:main",
      runId: answered.runId,
      time: expect.any(Number),
      ms: expect.any(Number),
    },
    expect.objectContaining({
      level: "warn",
      msg: "message failed",
      key: "agent:main:other",
      runId: failed.runId,
      reason: expect.stringContaining("no such model"),
    }),
  ]);
  for (const secret of ["private", TOKEN, code, "mock-key"]) expect(log.text).not.toContain(secret);
});

test("a restart takes up logging.level and logging.messageText", async () => {
  const log = captureLog();
  const rig = await startRig({ log, respond, config: { logging: { level: "warn" } } });
  await rig.ask("one");
  expect(log.text).toBe("");
  rig.writeConfig({ logging: { messageText: true } });
  await rig.gateway.restart();
  await (await rig.connect()).ask("two\nlines");
  expect(linesOf(log.text).at(-1)).toMatchObject({ text: "two\nlines", reply: "private reply" });
});

test("a log that nobody reads stops growing, and later says how many lines it lacks", async () => {
  const log = new PassThrough({ encoding: "utf8" });
  const rig = await startRig({ log, respond });
  log.write("\n".repeat(5 << 20));
  const unread = log.writableLength;
  await rig.ask("one");
  await rig.ask("two");
  expect(log.writableLength).toBe(unread);
  let text = "";
  log.on("data", (chunk) => {
    text += chunk.trimStart();
  });
  const { runId } = await rig.ask("three");
  expect(linesOf(text)).toMatchObject([{ level: "warn", dropped: 2 }, { runId }]);
});
