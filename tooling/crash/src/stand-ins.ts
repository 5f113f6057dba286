import { setTimeout as sleep } from "node:timers/promises";
import { startMcpServer } from "@laneway/testkit/mcp-server";
import { type ModelRequest, type ScriptedReply, startScriptedModel } from "@laneway/testkit/scripted-model";
import { type ModelCall, type Observations, tag, tagsIn, taskOf } from "./history.ts";
import type { Random } from "./random.ts";
import { startReceiver } from "./receiver.ts";

export interface StandIns extends AsyncDisposable {
  /** The part of `laneway.json` that names them. */
  config: object;
  nextRequest(): Promise<unknown>;
  /** Why the model refused requests, as a strict provider would. */
  refusals(): string[];
}

const TOOL = "kit__work";
const TASK = /^Task (\(t\d+\))$/m;

/** A model, a tool server and a webhook that take their time, and note all that they are asked. */
export async function startStandIns(random: Random, seen: Observations): Promise<StandIns> {
  async function* stream(call: ModelCall): AsyncIterable<string> {
    yield "Reply ";
    await sleep(random.below(80));
    call.endedAt = performance.now();
    yield tag(call.id);
  }

  async function respond({ system, messages, tools, lastUserText }: ModelRequest): Promise<ScriptedReply> {
    const prompt = tagsIn([system, ...messages.map(({ text }) => text)].join("\n"));
    const [, task] = TASK.exec(lastUserText) ?? [];
    if (task) {
      if (prompt.length > 1) seen.surprises.push(`a subagent was shown ${prompt.join(" and ")}`);
      await sleep(random.below(80));
      return { text: `Result ${task}` };
    }
    const id = `r${seen.modelCalls.length + 1}`;
    const call: ModelCall = { id, prompt: [...new Set(prompt)], startedAt: performance.now() };
    seen.modelCalls.push(call);
    const chunks = stream(call);
    const roll = random.below(100);
    if (!tools.includes(TOOL) || roll >= 35) return { chunks };
    if (roll >= 10) return { chunks, toolCalls: [{ name: TOOL, arguments: { id } }] };
    const spawn = { task: `Task ${tag(taskOf(id))}`, wait: random.percent(50) };
    return { chunks, toolCalls: [{ name: "sessions_spawn", arguments: spawn }] };
  }

  const model = await startScriptedModel({ respond, keepRequests: 0 });
  const kit = await startMcpServer({
    async work({ id }) {
      seen.toolRuns.push(String(id));
      await sleep(random.below(80));
      return "done";
    },
  });
  const receiver = await startReceiver(random.fork("receiver"), seen);
  // No context fills this window, so every prompt has to hold its whole transcript.
  const models = [{ id: "m", contextWindow: 2_000_000 }];
  const mock = { baseUrl: model.baseUrl(), api: "openai-completions", apiKey: "unused", models };
  return {
    config: { ...receiver.config, models: { providers: { mock } }, mcp: { servers: { kit: { url: kit.url } } } },
    nextRequest: () => model.nextRequest(),
    refusals: () => model.rejections.map(({ message }) => `the model refused a request: ${message}`),
    [Symbol.asyncDispose]: async () =>
      void (await Promise.all([model.close(), kit.close(), receiver[Symbol.asyncDispose]()])),
  };
}
