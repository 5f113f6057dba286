import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { binPath, cleanEnv } from "@laneway/testkit/binary";
import { needs } from "@laneway/testkit/programs";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";

/** The pseudo-terminal comes from util-linux's `script`. */
export const hasTerminal = needs(
  "script",
  /util-linux/.test(spawnSync("script", ["--version"]).stdout?.toString() ?? ""),
);

/** Runs `laneway` in a terminal emulator. */
export function openTerminal(args, { stateDir, columns = 80 }) {
  const words = [process.execPath, binPath, ...args].map((word) => `'${word}'`).join(" ");
  const child = spawn("script", ["-qfec", `stty cols ${columns} rows 40; exec ${words}`, "/dev/null"], {
    env: cleanEnv(stateDir, { TERM: "xterm-256color", SHELL: "/bin/sh", CI: undefined }),
  });
  const emulator = new xterm.Terminal({ cols: columns, rows: 40, scrollback: 10_000, allowProposedApi: true });
  child.stdout.on("data", (bytes) => emulator.write(bytes));
  const exited = once(child, "close").then(([code]) => new Promise((done) => emulator.write("", () => done(code))));
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const rows = () => Array.from({ length: emulator.buffer.active.length }, (_, y) => emulator.buffer.active.getLine(y));
  const screen = () =>
    rows()
      .map((row) => row.translateToString(true).trimEnd())
      .join("\n")
      .trimEnd();
  return {
    exited,
    rows,
    screen,
    type: (keys) => child.stdin.write(keys),
    shows: (text) => expect.poll(screen, { timeout: 10_000, interval: 20 }).toContain(text),
  };
}
