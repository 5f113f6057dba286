import { setTimeout as sleep } from "node:timers/promises";
import { startMcpServer } from "@laneway/testkit/mcp-server";
import { type ModelRequest, type ScriptedReply, startScriptedModel } from "@laneway/testkit/scripted-model";
import { type ModelCall, type Observations, tag, tagsIn } from "./history.ts";
import type { Random } from "./random.ts";

export interface StandIns extends AsyncDisposable {
  /** The part of `laneway.json` that names them. */
  config: object;
  nextRequest(): Promise<unknown>;
  /** Why the model refused requests, as a strict provider would. */
  refusals(): string[];
}

const TOOL = "kit__work";

/** A model and a tool server that take their time, and note all that they are asked. */
export async function startStandIns(random: Random, seen: Observations): Promise<StandIns> {
  async function* stream(call: ModelCall): AsyncIterable<string> {
    yield "Reply ";
    await sleep(random.below(80));
    call.endedAt = performance.now();
    yield tag(call.id);
  }

  function respond({ system, messages, tools }: ModelRequest): ScriptedReply {
    const id = `r${seen.modelCalls.length + 1}`;
    const prompt = tagsIn([system, ...messages.map(({ text }) => text)].join("\n"));
    const call: ModelCall = { id, prompt: [...new Set(prompt)], startedAt: performance.now() };
    seen.modelCalls.push(call);
    const callsTool = tools.includes(TOOL) && random.percent(35);
    return { chunks: stream(call), toolCalls: callsTool ? [{ name: TOOL, arguments: { id } }] : undefined };
  }

  const model = await startScriptedModel({ respond, keepRequests: 0 });
  const kit = await startMcpServer({
    async work({ id }) {
      seen.toolRuns.push(String(id));
      await sleep(random.below(80));
      return "done";
    },
  });
  // No context fills this window, so every prompt has to hold its whole transcript.
  const models = [{ id: "m", contextWindow: 2_000_000 }];
  const mock = { baseUrl: model.baseUrl(), api: "openai-completions", apiKey: "unused", models };
  return {
    config: { models: { providers: { mock } }, mcp: { servers: { kit: { url: kit.url } } } },
    nextRequest: () => model.nextRequest(),
    refusals: () => model.rejections.map(({ message }) => `the model refused a request: ${message}`),
    [Symbol.asyncDispose]: async () => void (await Promise.all([model.close(), kit.close()])),
  };
}
