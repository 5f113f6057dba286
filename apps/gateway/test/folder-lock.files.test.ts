import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startRig, TOKEN } from "./rig.ts";

test("a gateway whose lock file is removed is not ready, and asks for a message again", async () => {
  const rig = await startRig();
  const http = (path, init) => fetch(`http://127.0.0.1:${rig.gateway.port}${path}`, init);
  const body = JSON.stringify({ channel: "shop", chatType: "direct", peerId: "1", messageId: "1", text: "hello" });
  const post = () => http("/messages", { method: "POST", headers: { authorization: `Bearer ${TOKEN}` }, body });
  expect((await http("/readyz")).status).toBe(200);

  rmSync(join(rig.stateDir, "gateway.lock"));
  const readiness = await http("/readyz");
  expect([readiness.status, (await readiness.json()).failing]).toEqual([503, ["state folder"]]);
  const refused = await post();
  expect([refused.status, (await refused.json()).error.message]).toEqual([
    503,
    expect.stringContaining("gateway.lock"),
  ]);

  await rig.stop();
  await rig.start();
  expect((await http("/readyz")).status).toBe(200);
  expect((await post()).status).toBe(200);
});
