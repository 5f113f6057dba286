import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { setUp } from "./setup.ts";
import { hasTerminal, openTerminal } from "./terminal.ts";

const tokenOf = ({ stateDir }) => readFileSync(join(stateDir, "gateway.token"), "utf8").trim();

test("off a terminal, the daemon prints no sign-in code, logs JSON, and serves the whole console", async () => {
  const cli = await setUp();
  const daemon = await cli.daemon();
  const page = await (await fetch(daemon.httpUrl)).text();
  const assets = await Promise.all(page.match(/assets\/[^"]+/g).map((path) => fetch(`${daemon.httpUrl}/${path}`)));
  const types = assets.map(({ headers }) => headers.get("content-type").split(";")[0]);
  expect(types.toSorted()).toEqual(["image/svg+xml", "text/css", "text/javascript"]);
  const metrics = await fetch(`${daemon.httpUrl}/metrics`, { headers: { authorization: `Bearer ${tokenOf(cli)}` } });
  expect(await metrics.text()).toContain("laneway_sessions 0");

  await cli.run("send", "private");
  const { stdout, stderr } = await daemon.stop();
  expect(stdout).toContain(`Console  ${daemon.httpUrl}/\n`);
  const lines = stderr
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ key: "agent:main:main", runId: expect.any(String) }));
  for (const secret of [tokenOf(cli), daemon.token, "code=", "private"]) expect(stdout + stderr).not.toContain(secret);
});

test.skipIf(!hasTerminal)("on a terminal, the banner's link signs in and the log is readable", async () => {
  const cli = await setUp();
  const terminal = openTerminal(["gateway", "--port", "0"], { ...cli, columns: 200 });
  await terminal.shows("another terminal");
  const [, address, code] = /Console +(\S+)#code=(\S+)/.exec(terminal.screen());
  const answer = await fetch(`${address}console/sign-in`, {
    method: "POST",
    headers: { authorization: `Bearer ${code}` },
  });
  expect(await answer.json()).toEqual({ token: tokenOf(cli) });

  await cli.run("send", "private");
  await terminal.shows(" ms=");
  expect(terminal.screen()).toMatch(/^[\d-]+ [\d:]+ INFO message answered key="agent:main:main" runId="\S+" ms=\d+$/m);
  for (const secret of [tokenOf(cli), "private"]) expect(terminal.screen()).not.toContain(secret);
});
