import { emptyDatabase, hasPostgres } from "@laneway/testkit/postgres";
import { afterAll, describe, expect } from "vitest";
import { browserTest, closeBrowser, eventually, openConsole } from "./browser.ts";
import { startBusyRig } from "./busy.ts";

afterAll(closeBrowser);

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  browserTest("the console shows each node with its own lanes, and follows a turn that another node runs", async () => {
    const env = { LANEWAY_DATABASE_URL: await emptyDatabase() };
    const [here, there] = [await startBusyRig({ env }), await startBusyRig({ env })];
    await there.begin("m1 hold");
    const page = await openConsole(here, "lanes");
    const nodes = page.getByRole("region", { name: /^Node / });
    await eventually(() => nodes.allInnerTexts()).toEqual([
      expect.stringMatching(/Serves this page.*main\s+0 of \d+ running/s),
      expect.stringMatching(/main\s+1 of \d+ running/),
    ]);
    await nodes
      .last()
      .getByRole("link", { name: /^main running for/ })
      .click();
    await eventually(page.said).toEqual(["m1 hold"]);
    there.release();
    await eventually(page.said).toEqual(["m1 hold", "re m1"]);

    await page.visit("storage");
    await page.getByText("PostgreSQL", { exact: true }).waitFor();
    await page.getByText("Nothing to clean up").waitFor();
    await page.visit("lanes");
    await there.stop();
    await eventually(() => nodes.count()).toBe(1);
  });
});
