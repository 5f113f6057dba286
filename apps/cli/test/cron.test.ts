import { expect, test, vi } from "vitest";
import { never, setUp } from "./setup.ts";

test("without a gateway, a job is added, changed, run and removed", async () => {
  const cli = await setUp();
  const added = await cli.run("cron", "add", "digest", "--cron", "0 8 * * *", "--tz", "Asia/Tokyo", "write", "it");
  expect(added).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("next run"),
    stderr: expect.stringContaining("laneway gateway"),
  });
  const job = await cli.json("cron", "edit", "digest", "--cron", "30 7 * * *", "--timeout", "2m");
  expect(job).toMatchObject({
    schedule: { expr: "30 7 * * *", tz: "Asia/Tokyo" },
    payload: { message: "write it", timeoutSeconds: 120 },
  });
  await cli.json("cron", "disable", job.id.slice(0, 8));
  expect(await cli.run("cron", "run", "digest")).toMatchObject({ code: 0, stdout: "re: write it\n" });
  expect((await cli.run("cron")).stdout).toMatch(/digest +30 7 \* \* \* \(Asia\/Tokyo\) +disabled +ok/);
  expect((await cli.run("cron", "runs")).stdout).toMatch(/digest +ok .*re: write it/);
  expect(await cli.run("cron", "remove", "digest")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--yes"),
  });
  expect(await cli.json("cron", "remove", "digest", "--yes")).toEqual({ ok: true, removed: true });
}, 60_000);

test.each([
  [["add", "a", "hello"], 2, "--at, --every or --cron"],
  [["add", "a", "--at", "2031-02-30 09:00", "hello"], 2, "Give a time"],
  [["add", "a", "--cron", "61 * * * *", "hello"], 1, "schedule.expr"],
  [["run", "nothing"], 4, "no job has"],
])("cron %j is refused", async (args, code, text) => {
  expect(await (await setUp()).run("cron", ...args)).toMatchObject({ code, stderr: expect.stringContaining(text) });
});

test("a run that a kill cut is asked once, answered and recorded", async () => {
  const cli = await setUp(never);
  const daemon = await cli.daemon();
  const { runsIn } = await cli.json("cron", "add", "once", "--at", "1s", "hello");
  await cli.model.waitForRequest(() => true);
  await daemon.stop("SIGKILL");
  cli.model.respond(() => "at last");
  await cli.daemon();
  await vi.waitFor(
    async () =>
      expect((await cli.json("cron", "runs", "once")).entries).toMatchObject([{ status: "ok", summary: "at last" }]),
    { timeout: 20_000 },
  );
  const { messages } = await cli.json("call", "chat.history", JSON.stringify({ sessionKey: runsIn }));
  expect(messages.map(({ role }) => role)).toEqual(["user", "assistant"]);
}, 60_000);
