// A Vercel AI SDK agent behind Laneway: MODEL_URL=http://127.0.0.1:11434/v1 MODEL=qwen3 node ai-sdk-agent.ts
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { type AgentRunner, createGateway, type ModelCall } from "@laneway/gateway";
import { isStepCount, jsonSchema, type ModelMessage, streamText, type ToolSet, tool } from "ai";
import * as z from "zod";

const { MODEL_URL = "http://127.0.0.1:11434/v1", MODEL = "qwen3", MODEL_KEY, PORT } = process.env;
const model = createOpenAICompatible({ name: "local", baseURL: MODEL_URL, apiKey: MODEL_KEY })(MODEL);

// The agent's own tool. It runs inside the SDK's loop.
const clock = tool({
  description: "The time now.",
  inputSchema: z.object({}),
  execute: () => new Date().toISOString(),
});

function toSdk(message: ModelCall["messages"][number]): ModelMessage {
  const blocks =
    typeof message.content === "string" ? [{ type: "text" as const, text: message.content }] : message.content;
  const texts = blocks.filter((block) => block.type === "text");
  const value = texts.map(({ text }) => text).join("\n");
  if (message.role === "user") {
    const images = blocks.filter((block) => block.type === "image");
    const files = images.map(({ data, mimeType }) => ({ type: "file" as const, data, mediaType: mimeType }));
    return { role: "user", content: [...texts, ...files] };
  }
  if (message.role === "toolResult") {
    const { toolCallId, toolName } = message;
    return { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output: { type: "text", value } }] };
  }
  const calls = blocks.filter((block) => block.type === "toolCall");
  const parts = calls.map(({ id, name, arguments: input }) => ({
    type: "tool-call" as const,
    toolCallId: id,
    toolName: name,
    input,
  }));
  return { role: "assistant", content: [...texts, ...parts] };
}

const runner: AgentRunner = async (call) => {
  // Laneway's tools (memory, search, subagents, MCP) have no `execute`, so the SDK hands their calls back.
  const tools: ToolSet = Object.fromEntries(
    call.tools.map(({ name, description, parameters }) => [name, { description, inputSchema: jsonSchema(parameters) }]),
  );
  const result = streamText({
    model,
    instructions: call.systemPrompt,
    messages: call.messages.map(toSdk),
    tools: call.purpose === "turn" ? { ...tools, clock } : tools,
    maxOutputTokens: call.maxTokens,
    abortSignal: call.signal,
    stopWhen: isStepCount(10),
    prepareStep: async ({ messages }) => ({ messages: [...messages, ...(await call.steering()).map(toSdk)] }),
  });
  let text = "";
  for await (const part of result.stream) {
    if (part.type === "error") throw part.error;
    if (part.type !== "text-delta") call.onProgress();
    else {
      text += part.text;
      call.onText(part.text);
    }
  }
  const { toolCalls, finishReason } = await result.finalStep;
  return {
    text,
    cutOff: finishReason === "length",
    toolCalls: toolCalls
      .filter(({ toolName }) => toolName in tools)
      .map(({ toolCallId, toolName, input }) => ({
        id: toolCallId,
        name: toolName,
        arguments: input as Record<string, unknown>,
      })),
  };
};

const gateway = await createGateway({ runner, contextWindow: 32_000, port: PORT ? Number(PORT) : undefined });
console.log(`Listening on ${gateway.url}. Try: laneway send "What time is it?"`);
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => gateway.close());
