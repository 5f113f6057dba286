import axe from "axe-core";
import { afterAll, expect } from "vitest";
import { browserTest, closeBrowser, eventually, newPage, openConsole } from "./browser.ts";
import { startScene } from "./console-scene.ts";
import { startRig } from "./rig.ts";

afterAll(closeBrowser);

/** Each view, with words that show once it has loaded. */
const VIEWS = {
  "sessions?key=agent:main:main": "Then run the smoke tests.",
  queue: "The webhook answered 410",
  lanes: "1 waiting",
  cron: "Latest runs",
  storage: "Apply 1 step",
};

async function seriousFindings(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], preload: false }),
  );
  expect(passes.map(({ id }) => id)).toContain("color-contrast");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

browserTest.each([
  ["light", 1280],
  ["dark", 390],
])(
  "axe finds nothing serious in any busy view, %s and %i wide, and none scrolls sideways",
  async (colorScheme, width) => {
    const rig = await startScene();
    await rig.fillLanes();
    const page = await newPage(rig, { colorScheme, viewport: { width, height: 800 } });
    await page.goto(`http://127.0.0.1:${rig.gateway.port}/`);
    await page.button("Sign in").waitFor();
    const findings = await seriousFindings(page);
    await page.goto(rig.gateway.consoleLink());
    await page.getByText("Release notes").waitFor();
    findings.push(...(await seriousFindings(page)));
    for (const [route, words] of Object.entries(VIEWS)) {
      await page.visit(route);
      await page.getByText(words).first().waitFor();
      findings.push(...(await seriousFindings(page)));
      const overflow = (all) => Math.max(...all.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
      expect(await page.locator("html, .page, .messages").evaluateAll(overflow), route).toBe(0);
    }
    expect(findings).toEqual([]);
  },
  90_000,
);

browserTest(
  "a failed delivery is retried, a job is run and paused, and a cleanup is planned and then applied",
  async () => {
    const rig = await startScene();
    const page = await openConsole(rig, "queue");
    rig.receiver.answer = () => 204;
    await page.list("Undelivered replies").getByRole("button", { name: "Retry" }).click();
    await page.getByText("No reply is held up").waitFor();
    expect(rig.receiver.texts("ops")).toHaveLength(1);

    await page.visit("cron");
    const job = page.list("Jobs").filter({ hasText: "Uptime check" });
    expect(await job.innerText()).toMatch(/Failed.*Every 15 min.*Last run\s+just now\s+Next run\s+in 1\d min/s);
    await job.getByRole("button", { name: "Run now" }).click();
    await eventually(() => page.list("Runs").count()).toBe(3);
    await job.getByRole("button", { name: "Pause" }).click();
    await eventually(() => job.innerText()).toMatch(/Paused.*Next run\s+None/s);

    await rig.fillLanes();
    await page.visit("lanes");
    for (const name of [/^research running for/, /^support waited/, /^cron:.* failed after/])
      await page.getByRole("link", { name }).first().waitFor();

    await page.visit("storage");
    const sessions = async () => (await rig.call("status")).sessions.count;
    await page.button("Apply 1 step").click();
    expect(await sessions()).toBe(9);
    await page.button("Apply").click();
    await page.getByText("Nothing to clean up").waitFor();
    expect(await sessions()).toBe(8);
  },
  60_000,
);

browserTest("a long session list draws only the rows near the screen, and follows changes", async () => {
  const rig = await startRig();
  await Promise.all(Array.from({ length: 300 }, (_, n) => rig.call("sessions.create", { key: `s${n}` })));
  const page = await openConsole(rig, "sessions");
  const scrollTo = (top) => page.locator(".finder-results").evaluate((element, to) => element.scrollTo(0, to), top);
  await page.locator('[aria-posinset="1"]').waitFor();
  await scrollTo(1e6);
  const last = page.locator('[aria-posinset="300"]');
  const { y, height } = await last.boundingBox();
  expect(y + height).toBe(800);
  expect(await page.list("Sessions").count()).toBeLessThan(100);
  await scrollTo(0);
  await rig.ask("hi", { sessionKey: "s7" });
  await eventually(() => page.list("Sessions").first().innerText()).toMatch(/^s7\s.*reply 1/s);
  await page.getByRole("searchbox").fill("s299");
  await page.button("In names").click();
  await eventually(() => page.list("Sessions").allInnerTexts()).toEqual([expect.stringMatching(/^s299/)]);
});
