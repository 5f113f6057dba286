import { gzipSync } from "node:zlib";
import { files } from "@laneway/console";
import { ManualClock } from "@laneway/testkit/manual-clock";
import { expect, test } from "vitest";
import { post } from "./channel-rig.ts";
import { connect, startRig, TOKEN } from "./rig.ts";

const codeOf = ({ gateway }) => new URL(gateway.consoleLink()).hash.replace("#code=", "");
const redeem = (rig, code, headers = {}) => post(rig, "/console/sign-in", {}, code, headers);

test("the console's script is under 150 KB gzipped", () => {
  const scripts = [...files].filter(([name]) => name.endsWith(".js"));
  expect(scripts).not.toEqual([]);
  expect(scripts.reduce((bytes, [, { text }]) => bytes + gzipSync(text).length, 0)).toBeLessThan(150_000);
});

test("the page needs no token, forbids framing and foreign content, and is never stale", async () => {
  const origin = `http://127.0.0.1:${(await startRig()).gateway.port}`;
  const { status, headers } = await fetch(origin);
  expect(status).toBe(200);
  expect(Object.fromEntries(headers)).toMatchObject({
    "x-frame-options": "DENY",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
  });
  expect(headers.get("content-security-policy")).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  expect(headers.get("content-security-policy")).not.toMatch(/unsafe|\*|data:|https?:/);
  for (const name of ["missing.js", "..%2Findex.html"])
    expect((await fetch(`${origin}/assets/${name}`)).status).toBe(404);
});

test("a link holds a code in place of the token, and it works once and for nothing else", async () => {
  const rig = await startRig();
  expect(rig.gateway.consoleLink()).not.toContain(TOKEN);
  const code = codeOf(rig);
  await expect(connect(rig.gateway.url, { token: code })).rejects.toThrow(/token/);
  expect((await redeem(rig, code, { origin: "https://foreign.example" })).status).toBe(403);
  const [first, second] = [await redeem(rig, code), await redeem(rig, code)];
  expect([await first.json(), first.headers.get("cache-control")]).toEqual([{ token: TOKEN }, "no-store"]);
  expect([second.status, (await redeem(rig, "")).status]).toEqual([401, 401]);
});

test("a code expires after 15 minutes", async () => {
  const clock = new ManualClock();
  const rig = await startRig({ clock });
  const codes = [codeOf(rig), codeOf(rig)];
  clock.advance(15 * 60_000 - 1);
  expect((await redeem(rig, codes[0])).status).toBe(200);
  clock.advance(1);
  expect((await redeem(rig, codes[1])).status).toBe(401);
});
