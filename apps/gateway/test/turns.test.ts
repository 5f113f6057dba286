import { expect, test } from "vitest";
import { startRig, textOf } from "./rig.ts";

test.each(["openai-completions", "anthropic-messages"])(
  "a conversation over %s carries on after a restart",
  async (api) => {
    const rig = await startRig({ model: { api } });
    expect(textOf((await rig.ask("first")).message)).toBe("reply 1");
    await rig.reopen();
    expect(textOf((await rig.ask("second")).message)).toBe("reply 2");
    expect(rig.model.requests[1].messages.map(({ text }) => text.split("\n").at(-1))).toEqual([
      "first",
      "reply 1",
      "second",
    ]);
    expect(await rig.transcript()).toEqual(["user: first", "assistant: reply 1", "user: second", "assistant: reply 2"]);
  },
);
