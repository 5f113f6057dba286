// The system's Chromium, for the console's tests.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const PATIENCE_MS = 15_000;

const executablePath = NAMES.flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)),
).find(existsSync);

if (!executablePath) {
  const lack = `none of ${NAMES.join(", ")} is on PATH`;
  if (process.env.CI) throw new Error(`The console's tests need Chromium, and ${lack}.`);
  process.stderr.write(`Skipping the console's browser tests: ${lack}.\n`);
}

export const browserTest = test.skipIf(!executablePath);

let launching: Promise<Browser> | undefined;

/** For each test file's `afterAll`. A hook in this module would run for a worker's first file alone. */
export async function closeBrowser() {
  const launched = launching;
  launching = undefined;
  await (await launched)?.close();
}

/**
 * A page in a fresh profile. Its test fails on an uncaught error, a breach of the content security policy, an alert,
 * or a request for anything but the gateway, which is stopped before it leaves the browser.
 */
export async function newPage({ gateway: { port } }, options = {}) {
  launching ??= chromium.launch({ executablePath });
  const context = await (await launching).newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  await context.route(
    (url) => url.origin !== `http://127.0.0.1:${port}`,
    (route) => {
      faults.push(`requested ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("dialog", (dialog) => faults.push(`alert: ${dialog.message()}`) && dialog.dismiss());
  page.on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return Object.assign(page, {
    faults,
    button: (name) => page.getByRole("button", { name, exact: true }),
    list: (name) => page.getByRole("list", { name, exact: true }).getByRole("listitem"),
    /** The texts of the conversation on screen. */
    said: () => page.locator(".message > .body").allInnerTexts(),
    async visit(route) {
      await page.evaluate((hash) => location.assign(hash), `#/${route}`);
    },
    async say(text) {
      await page.getByRole("textbox", { name: "Message" }).fill(text);
      await page.keyboard.press("Enter");
    },
  });
}

/** Signs in by the gateway's link, and goes to a view. */
export async function openConsole(rig, route = "sessions?key=agent:main:main", options = {}) {
  const page = await newPage(rig, options);
  await page.goto(rig.gateway.consoleLink());
  await page.getByText("Connected", { exact: true }).waitFor();
  await page.visit(route);
  return page;
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 30 });
