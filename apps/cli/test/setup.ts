import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, runCommand, startDaemon } from "@laneway/testkit/binary";
import { tempDir } from "@laneway/testkit/folders";
import { startScriptedModel } from "@laneway/testkit/scripted-model";
import { expect, onTestFinished } from "vitest";

/** A state folder whose model is scripted, and the ways to run `laneway` on it. */
export async function setUp(respond = ({ lastUserText }) => `re: ${lastLine(lastUserText)}`, config = {}) {
  const stateDir = tempDir();
  const model = await startScriptedModel({ respond });
  onTestFinished(() => model.close());
  const models = [{ id: "m1", contextWindow: 1_000_000, maxTokens: 500_000, input: ["text", "image"] }];
  const mock = { baseUrl: model.baseUrl(), api: "openai-completions", apiKey: "key", maxRetries: 0, models };
  const writeConfig = (extra) => {
    const base = { models: { providers: { mock } }, messages: { queue: { mode: "followup", debounceMs: 0 } } };
    writeFileSync(join(stateDir, "laneway.json"), JSON.stringify({ ...base, ...extra }));
  };
  writeConfig(config);
  const run = (...args) => runCommand(args, { stateDir });
  return {
    stateDir,
    model,
    writeConfig,
    run,
    launch: (...args) => launch(args, { stateDir }),
    daemon: () => startDaemon({ stateDir }),
    /** All of stdout must parse. */
    async json(...args) {
      const { code, stdout, stderr } = await run("--json", ...args);
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    },
  };
}

/** A message without the line that names its sender. */
export const lastLine = (text) => text.split("\n").at(-1);

export const lockFiles = (stateDir) =>
  readdirSync(stateDir, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".lock"));

export const never = () => new Promise(() => {});
