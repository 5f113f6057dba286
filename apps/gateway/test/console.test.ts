import { lastingPort } from "@laneway/testkit/loopback";
import { afterAll, expect } from "vitest";
import { browserTest, closeBrowser, eventually, newPage, openConsole } from "./browser.ts";
import { startBusyRig } from "./busy.ts";
import { gate, startRig, TOKEN } from "./rig.ts";
import { compaction, startUpkeepRig } from "./upkeep-rig.ts";

afterAll(closeBrowser);

const echo = ({ lastUserText }) => `re ${lastUserText.split("\n").at(-1)}`;

browserTest("a link signs in once, leaves nothing in the history, and a reply streams in as Markdown", async () => {
  const rest = gate();
  async function* chunks() {
    yield "The **first** half";
    await rest.opened;
    yield " and the rest.";
  }
  const rig = await startRig({ respond: () => ({ chunks: chunks() }) });
  const link = rig.gateway.consoleLink();
  const page = await newPage(rig);
  await page.goto(link);
  await page.getByRole("link", { name: "Open the main session" }).click();
  await page.say("hello");
  await eventually(page.said).toEqual(["hello", "The first half"]);
  expect(await page.locator(".markdown strong").innerText()).toBe("first");
  rest.open();
  await rig.event("chat", ({ outcome }) => outcome === "answered");
  await eventually(page.said).toEqual(["hello", "The first half and the rest."]);
  const addresses = await page.evaluate(() => navigation.entries().map(({ url }) => url));
  expect(addresses.join()).not.toMatch(new RegExp(`code=|${TOKEN}`));

  await page.reload();
  await eventually(page.said).toHaveLength(2);
  await page.button("Sign out").click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.goto(link);
  await page.getByText("That link was used already").waitFor();
});

browserTest("of three waiting messages one is cancelled, and the others are answered", async () => {
  const rig = await startBusyRig({ queue: { mode: "followup" } });
  await rig.begin("m0 hold");
  const page = await openConsole(rig);
  for (const text of ["m1", "m2", "m3"]) await page.say(text);
  await eventually(() => page.list("Waiting messages").count()).toBe(3);

  await page.visit("queue");
  const rows = page.list("Open messages");
  const waits = (text, place) => expect.stringMatching(new RegExp(`#${place}\\s+${text}\\s.*turn is running`, "s"));
  await eventually(() => rows.allInnerTexts()).toEqual([
    expect.stringMatching(/Running\s+m0/),
    waits("m1", 1),
    waits("m2", 2),
    waits("m3", 3),
  ]);
  await rows.filter({ hasText: "m2" }).getByRole("button", { name: "Cancel" }).click();
  await eventually(() => rows.allInnerTexts()).toEqual([expect.anything(), waits("m1", 1), waits("m3", 2)]);

  await rows.filter({ hasText: "m3" }).getByRole("button", { name: "Receipt" }).click();
  await page.getByRole("dialog").getByText("Queued").waitFor();
  rig.release();
  await page.getByRole("dialog").getByText("Answered", { exact: true }).waitFor();
  expect(rig.calls()).toEqual(["m0", "m1", "m3"]);
});

browserTest("a search jumps to a hit far back, and scrolling reaches both ends with no gap", async () => {
  const rig = await startRig();
  await rig.call("sessions.create", { key: "notes" });
  const notes = Array.from({ length: 130 }, (_, n) => (n === 60 ? "the lighthouse keeper" : `note ${n}`));
  for (const message of notes) await rig.call("chat.inject", { sessionKey: "notes", message });
  await eventually(async () => (await rig.call("sessions.search", { query: "lighthouse" })).hits).toHaveLength(1);
  const page = await openConsole(rig, "sessions");
  await page.getByRole("searchbox").fill("lighthouse");
  await page.list("Hits").getByRole("link").click();
  const hit = page.locator("[data-hit=true]");
  expect(await hit.innerText()).toContain("the lighthouse keeper");
  const { y } = await hit.boundingBox();
  expect(y > 100 && y < 700).toBe(true);
  expect(await page.said()).not.toContain("note 0");

  const scrolledTo = (top) => async () => {
    await page.locator(".messages").evaluate((element, to) => element.scrollTo(0, to), top);
    return page.said();
  };
  await eventually(scrolledTo(0)).toContain("note 0");
  await eventually(scrolledTo(1e6)).toEqual(notes);
});

browserTest("a session is compacted, restored, forked and reset, and its past stays readable", async () => {
  const rig = await startUpkeepRig({ config: compaction({ keepRecentTokens: 200 }) });
  await rig.fill(4, 100);
  const before = await rig.row();
  const page = await openConsole(rig);
  await page.button("Compact").click();
  await page.getByText("Compacted on request").click();
  await page.getByText("The summary.").waitFor();
  const bottomOf = (selector) => page.locator(selector).evaluate((element) => element.getBoundingClientRect().bottom);
  await eventually(async () => (await bottomOf(".marker")) - (await bottomOf(".messages"))).toBeLessThan(1);
  await page.say("afterwards");
  await eventually(page.said).toHaveLength(10);

  await page.list("Checkpoints").getByRole("button", { name: "Restore" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await eventually(page.said).toHaveLength(8);
  expect(await page.locator(".marker").count()).toBe(0);
  await page.list("Generations").getByRole("link", { name: /Until/ }).click();
  await page.getByText("You are reading a past generation").waitFor();
  await eventually(page.said).toContain("afterwards");
  expect(page.url()).toContain(before.sessionId);

  await page.button("Fork").click();
  await page.getByText("This is a copy").waitFor();
  await eventually(page.said).toHaveLength(8);
  await page.button("Reset").click();
  await page.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
  await eventually(page.said).toEqual([]);
  expect(await rig.said("main")).toHaveLength(4);
});

browserTest("a lost connection shows, and the page resumes with what it missed and what was typed", async () => {
  const port = await lastingPort();
  const rig = await startRig({ port, respond: echo, config: { messages: { queue: { debounceMs: 0 } } } });
  await rig.ask("before");
  const page = await openConsole(rig);
  await eventually(page.said).toEqual(["before", "re before"]);
  await rig.stop();
  await page.getByRole("alert").getByText("connection to the gateway is lost").waitFor();
  await page.say("typed");
  await page.getByText("1 message will be sent").waitFor();

  // On another port, where the page cannot see it happen.
  await rig.start({ port: 0 });
  await rig.ask("missed");
  await rig.stop();
  await rig.start();
  await eventually(page.said).toEqual(["before", "re before", "missed", "re missed", "typed", "re typed"]);
  expect(await page.getByText("connection to the gateway is lost").count()).toBe(0);
});

browserTest("markup in a message, a reply and a label stays text, and nothing is loaded or run", async () => {
  const markup = '<img src=x onerror="alert(1)"><b>bold</b><script>alert(2)</script>';
  const links = [
    "[one](javascript:alert(3)) [two](JaVaScRiPt&#58;alert(4)) <javascript:alert(5)> [three](data:text/html,x)",
    "![pixel](https://pictures.example/p.png) [safe](https://docs.example/)",
  ];
  const rig = await startRig({ respond: () => [markup, ...links].join("\n\n") });
  await rig.ask(`${markup} **stars**`);
  const page = await openConsole(rig);
  await page.getByLabel("Label").fill(markup);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: markup, exact: true }).waitFor();
  await page.list("Sessions").getByText(markup, { exact: true }).waitFor();
  expect(await page.said()).toEqual([`${markup} **stars**`, expect.stringContaining(markup)]);
  const hrefs = await page.locator(".markdown a").evaluateAll((all) => all.map(({ href, rel }) => [href, rel]));
  expect(hrefs).toEqual(
    ["https://pictures.example/p.png", "https://docs.example/"].map((href) => [href, "noopener noreferrer nofollow"]),
  );
  await eventually(async () => (await rig.call("sessions.search", { query: "onerror" })).hits).toHaveLength(2);
  await page.getByRole("searchbox").fill("onerror");
  await page.list("Hits").getByText("<img src=x").first().waitFor();
  expect(await page.locator("main :is(img, b, script)").count()).toBe(0);
});

browserTest("the browser refuses markup, inline styles, foreign images and framing", async () => {
  const rig = await startRig();
  const page = await openConsole(rig, "sessions");
  const refused = await page.evaluate(async () => {
    const directives = new Set();
    const all = new Promise((resolve) =>
      addEventListener(
        "securitypolicyviolation",
        (event) => directives.add(event.effectiveDirective).size === 3 && resolve(),
      ),
    );
    Promise.try(() => document.body.insertAdjacentHTML("beforeend", "<b>markup</b>")).catch(() => {});
    document.body.setAttribute("style", "color: red");
    new Image().src = `http://localhost:${location.port}/health`;
    await all;
    return [...directives].toSorted();
  });
  expect(refused).toEqual(["img-src", "require-trusted-types-for", "style-src-attr"]);
  expect(page.faults.splice(0).filter((fault) => fault.startsWith("requested"))).toEqual([]);

  // A page of the same origin, with no policy of its own.
  await page.goto(`http://127.0.0.1:${rig.gateway.port}/health`);
  const complaint = page.waitForEvent("console", (line) => line.text().includes("frame-ancestors"));
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("iframe"), { src: "/" })));
  await complaint;
  page.faults.length = 0;
});

browserTest(
  "signing in, choosing a session, chatting, stopping and answering a dialog need only a keyboard",
  async () => {
    const rig = await startBusyRig();
    for (const sessionKey of ["older", "newer"]) await rig.ask("m1", { sessionKey });
    const page = await newPage(rig);
    const { keyboard } = page;
    const hasFocus = (target) => target.evaluate((element) => element === document.activeElement);
    async function tabTo(target) {
      await target.waitFor();
      for (let presses = 0; presses < 20 && !(await hasFocus(target)); presses++) await keyboard.press("Tab");
      expect(await hasFocus(target)).toBe(true);
    }
    const enter = async (text) => {
      await keyboard.insertText(text);
      await keyboard.press("Enter");
    };

    await page.goto(`http://127.0.0.1:${rig.gateway.port}/`);
    await tabTo(page.getByLabel("Token"));
    await enter("wrong");
    await page.getByText("does not know that token").waitFor();
    await tabTo(page.getByLabel("Token"));
    await keyboard.press("ControlOrMeta+a");
    await enter(TOKEN);
    await tabTo(page.getByRole("link", { name: /^newer/ }));
    await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
    await page.getByRole("heading", { name: "older" }).waitFor();
    await tabTo(page.getByRole("textbox", { name: "Message" }));
    await enter("m2 hold");
    await tabTo(page.button("Stop"));
    await keyboard.press("Enter");
    await rig.event("chat", ({ outcome, sessionKey }) => outcome === "cancelled" && sessionKey === "agent:main:older");

    await tabTo(page.button("Reset"));
    await keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await keyboard.press("Escape");
    await eventually(() => hasFocus(page.button("Reset"))).toBe(true);
    expect(await rig.transcript("older")).toContain("user: m1");
  },
);
