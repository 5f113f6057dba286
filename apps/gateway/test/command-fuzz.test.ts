import * as fc from "fast-check";
import { expect, test } from "vitest";
import { startRig, textOf } from "./rig.ts";

const NAMES = ["status", "context", "new", "reset", "stop", "queue", "model", "think", "verbose", "help", "compact"];
const LOOK_ALIKES = ["constructor", "__proto__", "etc/hosts", "", "/", "stopp", "ｓｔｏｐ", "new\u200b", "help@bot"];
const WORDS = [
  "list",
  "reset",
  "default",
  "off",
  "high",
  "m2",
  "mock/m1@",
  "cap:1",
  "cap:-1",
  "debounce:1ms",
  "toString",
];

const gap = fc.constantFrom(" ", "\n", "\t", "\u00a0", "\r\n", " ".repeat(500));
const word = fc.oneof(fc.constantFrom(...WORDS), fc.string({ unit: "binary", maxLength: 8 }));
const message = fc
  .record({
    lead: fc.oneof(fc.constant(""), gap),
    name: fc.oneof(fc.mixedCase(fc.constantFrom(...NAMES)), fc.constantFrom(...LOOK_ALIKES)),
    rest: fc.array(fc.tuple(gap, word), { maxLength: 2 }),
  })
  .map(({ lead, name, rest }) => ({ name, argument: rest.flat().join(""), lead }));

test("whatever follows a slash is carried out, refused with a cause, or reaches the model whole", async () => {
  const config = { messages: { queue: { debounceMs: 0 } } };
  const rig = await startRig({ config, respond: () => "from the model" });
  const messages = await fc.sample(message, { seed: 1, numRuns: 100 });
  for (const [index, { lead, name, argument }] of messages.entries()) {
    const [text, sessionKey] = [`${lead}/${name}${argument}`, `s${index}`];
    const end = await rig.ask(text, { sessionKey });
    const said = (await rig.history(sessionKey))
      .filter(({ role }) => role === "user")
      .map((user) => textOf(user).trim());
    const command = name.toLowerCase();
    const takesArgument = !["status", "stop", "help"].includes(command);
    const why = JSON.stringify(text.replaceAll(/ {9,}/g, "  "));
    if (!NAMES.includes(command) || (argument.trim() && !takesArgument)) {
      expect([said, textOf(end.message)], why).toEqual([[text.trim()], "from the model"]);
    } else if (["new", "reset"].includes(command) && argument.trim()) {
      expect(said, why).toEqual([argument.trim()]);
    } else {
      expect(said, why).toEqual([]);
      expect(end.errorMessage ?? textOf(end.message), why).toMatch(
        /^(?!.*(internal|is not a function|Cannot read))./is,
      );
    }
  }
});
