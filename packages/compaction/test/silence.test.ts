import { readReply, SilenceFilter } from "@laneway/compaction";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "./messages.ts";

function stream(deltas: Iterable<string>) {
  const filter = new SilenceFilter();
  const shown = [...deltas].map((delta) => filter.push(delta));
  return [...shown, filter.end()];
}

test.each([
  "NO_REPLY",
  "NO_REPLY nothing to add",
  " \nNO_REPLY\n",
  "no_reply",
  "NO_REPLY NO_REPLY",
  "NO_REPLYNO_REPLY",
  "NO_REPLY.",
  "NO_REPLY没有",
  "**NO_REPLY**",
  "<think>They are not talking to me.</think>\nNO_REPLY",
  "<Thinking>a</Thinking> <think>b</think>`no_reply`",
])("%j is silent", (reply) => {
  expect(readReply(reply)).toEqual({ kind: "silent" });
});

test.each([
  "The marker NO_REPLY means silence.",
  "The marker is NO_REPLY",
  "`NO_REPLY` means silence.",
  "No reply came yet.",
  "NO_REPLYING",
  "NO",
  "NO_REPLYNO",
  "no_reply@example.com sent it.",
  "Write:\nNO_REPLY\nand nothing else.",
  "```\nNO_REPLY\n```",
  "  indented\n\n",
  "<think>NO_REPLY?</think>Yes.",
  "<think>never closed",
  "<thi",
  "...",
])("%j is delivered whole", (reply) => {
  expect(readReply(reply)).toEqual({ kind: "text", text: reply });
});

test.each([
  ["Done.\nNO_REPLY", "Done."],
  ["Done.\r\n\r\n no_reply. \nNO_REPLY\n", "Done."],
  ["```\ncode\n```\nNO_REPLY", "```\ncode\n```"],
])("%j loses its last line", (reply, text) => {
  expect(readReply(reply)).toEqual({ kind: "text", text });
});

test.each(["", " \n\t"])("%j is empty, not silent", (reply) => {
  expect(readReply(reply)).toEqual({ kind: "empty" });
});

test("no split of the token shows any text", () => {
  for (let cuts = 0; cuts < 2 ** 7; cuts++) {
    const marked = [..."NO_REPLY"].map((char, n) => char + ((cuts >> n) & 1 ? "|" : "")).join("");
    expect(stream(marked.split("|")).join("")).toBe("");
  }
});

test("text is held back only while it may be the token", () => {
  expect(stream(["N", "O"])).toEqual(["", "", "NO"]);
  expect(stream(["No", " way", " ", "out.\nNo", "pe"])).toEqual(["", "No way", " ", "out.", "\nNope", ""]);
});

test("every split shows the text that the whole reply gives, which is a start of that reply", async () => {
  const word = fc.constantFrom(
    "NO_REPLY",
    "no_reply",
    "NO",
    "_",
    "\n",
    "\r\n",
    " ",
    ".",
    "*",
    "a",
    "😀",
    "<think>",
    "</think>",
    "<",
  );
  const property = fc.property(fc.array(word, { maxLength: 8 }), fc.array(fc.nat(5)), (words, lengths) => {
    const reply = words.join("");
    const units = reply.split("");
    const deltas = [...lengths.map((length) => units.splice(0, length).join("")), units.join("")];
    const read = readReply(reply);
    const shown = stream(deltas).join("");
    expect(shown).toBe(read.text ?? "");
    expect(reply.startsWith(shown)).toBe(true);
    if (!/no_reply/i.test(reply) && reply.trim()) expect(shown).toBe(reply);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

test.each([
  ["white space", `a${"\n".repeat(300_000)}b`],
  ["reasoning", `<think>${"x".repeat(300_000)}</think>b`],
  ["tokens", `a\n${"NO_REPLY ".repeat(30_000)}b`],
])("a very long stretch of held-back %s comes out whole", (_name, reply) => {
  expect(stream(reply).join("") === reply).toBe(true);
});
