import { describe, expect, test } from "vitest";
import { lockFiles, never, setUp } from "./setup.ts";
import { hasTerminal, openTerminal } from "./terminal.ts";

const CTRL_C = "\x03";
const CTRL_D = "\x04";

/** A reply that stops after `first` until the test lets it go on. */
function heldReply(first, rest) {
  const { promise, resolve } = Promise.withResolvers();
  async function* chunks() {
    yield first;
    await promise;
    yield* rest;
  }
  return { reply: { chunks: chunks() }, release: resolve };
}

async function openChat(cli, args = ["chat"]) {
  const terminal = openTerminal(args, cli);
  await terminal.shows("Ctrl-D leaves.\n\n>");
  return terminal;
}

describe.skipIf(!hasTerminal)("on a terminal", () => {
  test("what is typed during a turn stays apart from the reply, and is answered next", async () => {
    const { reply, release } = heldReply("The first half", [" and the second."]);
    const cli = await setUp(() => (cli.model.requestCount === 1 ? reply : "Next."));
    const chat = await openChat(cli, ["--port", "0"]);
    chat.type("one\r");
    await chat.shows("The first half");
    chat.type("tw");
    await chat.shows("The first half\n> tw");
    release();
    await chat.shows("The first half and the second.\n\n> tw");
    chat.type("o\r");
    await chat.shows("> one\nThe first half and the second.\n\n> two\nNext.\n");
    chat.type(CTRL_D);
    expect(await chat.exited).toBe(0);
    expect(lockFiles(cli.stateDir)).toEqual([]);
  });

  test("Ctrl-C stops the turn, and when there is none it leaves", async () => {
    const cli = await setUp(never);
    const chat = await openChat(cli);
    chat.type("hi\r");
    await cli.model.nextRequest();
    chat.type(CTRL_C);
    await chat.shows("[the message was cancelled]\n\n>");
    chat.type(CTRL_C);
    expect(await chat.exited).toBe(0);
  });

  test("Ctrl-C during send keeps the part of the reply that has come", async () => {
    const cli = await setUp(() => heldReply("So far", []).reply);
    const terminal = openTerminal(["send", "hi"], cli);
    await terminal.shows("So far");
    terminal.type(CTRL_C);
    expect(await terminal.exited).toBe(130);
    expect(terminal.screen()).toMatch(/^So far(\^C)?\nCancelled the message\.$/);
  });

  test("a chat shows notices and others' messages, and sends what was typed while the gateway was away", async () => {
    const cli = await setUp();
    const daemon = await cli.daemon();
    await cli.run("send", "earlier");
    const chat = await openChat(cli);
    await cli.json("call", "chat.inject", JSON.stringify({ sessionKey: "main", message: "Back at \x1b[2Jnoon" }));
    await chat.shows("Back at \\u001b[2Jnoon");
    await cli.run("send", "from elsewhere");
    await chat.shows("operator> from elsewhere\nre: from elsewhere\n");
    await daemon.stop();
    await chat.shows("Reconnecting");
    chat.type("still there?\r");
    await cli.daemon();
    await chat.shows("re: still there?\n\n>");
    expect(chat.screen().match(/re: still/g)).toHaveLength(1);
  });

  test.each(["chat", "send"])("%s goes on streaming a reply that is too long to repeat", async (command) => {
    const start = `START\n${`${"x".repeat(69)}\n`.repeat(4000)}`;
    const pause = Promise.withResolvers();
    async function* chunks() {
      yield* [start, "MIDDLE\n"];
      await pause.promise;
      yield "END";
    }
    const cli = await setUp(() => ({ chunks: chunks() }));
    const terminal = command === "chat" ? await openChat(cli) : openTerminal(["send", "hi"], cli);
    if (command === "chat") terminal.type("hi\r");
    await terminal.shows("MIDDLE");
    pause.resolve();
    await terminal.shows("MIDDLE\nEND");
    expect(terminal.screen().match(/START/g)).toHaveLength(1);
  });

  test("tables fit a narrow terminal, with wide characters in line", async () => {
    const cli = await setUp();
    await cli.daemon();
    await cli.run("sessions", "set", "a", "--create", "--label", "会议记录".repeat(10));
    await cli.run("sessions", "set", "b", "--create", "--label", "plain");
    const terminal = openTerminal(["sessions"], { ...cli, columns: 50 });
    await terminal.exited;
    expect(terminal.screen().split("\n")).toHaveLength(3);
    expect(terminal.screen()).toMatch(/会议记录.*…/);
    const start = terminal.screen().indexOf("UPDATED");
    const timeColumns = terminal
      .rows()
      .slice(0, 3)
      .map((row) => row.translateToString(true, start, start + 8).trim());
    expect(timeColumns).toEqual([
      "UPDATED",
      expect.stringMatching(/^(just now|\d+s ago)$/),
      expect.stringMatching(/^(just now|\d+s ago)$/),
    ]);
  });

  test("a question comes before a delete, and only yes deletes", async () => {
    const cli = await setUp();
    await cli.daemon();
    await cli.run("sessions", "set", "trip", "--create", "--label", "Camp");
    for (const [answer, code, left] of [
      ["\r", 1, 1],
      [CTRL_C, 1, 1],
      ["y\r", 0, 0],
    ]) {
      const terminal = openTerminal(["sessions", "delete", "Camp"], { ...cli, columns: 120 });
      await terminal.shows("[y/N]");
      terminal.type(answer);
      expect(await terminal.exited).toBe(code);
      expect((await cli.json("sessions")).sessions).toHaveLength(left);
    }
  });
});
