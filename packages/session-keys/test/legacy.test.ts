import { legacySpellings, mayAdopt, ownersKey } from "@laneway/session-keys";
import { expect, test } from "vitest";

const from = (address) => ({ origin: { from: address } });

test("only the default agent has bare spellings", () => {
  expect(legacySpellings("agent:main:cron:j", { defaultAgentId: "main" })).toEqual(["cron:j"]);
  expect(legacySpellings("agent:work:cron:j", { defaultAgentId: "main" })).toEqual([]);
});

test("a direct chat may be stored unescaped, with dm, or in lower case", () => {
  expect(legacySpellings("agent:a:matrix:direct:@Kim%3Ax", { defaultAgentId: "main" })).toEqual([
    "agent:a:matrix:direct:@Kim:x",
    "agent:a:matrix:dm:@Kim:x",
    "agent:a:matrix:direct:@kim:x",
    "agent:a:matrix:dm:@kim:x",
  ]);
});

test.each([
  ["a bare name", "main", "main", {}],
  ["a dm key", "irc:direct:kim", "irc:dm:kim", {}],
  ["an id on a channel with one case", "slack:channel:C1", "slack:channel:c1", {}],
  ["an id with no letters", "x:group:1%3A2", "x:group:1:2", {}],
  ["an id that kept its case", "signal:group:aB+/c=", "signal:group:aB+/c=", {}],
  ["an id that the origin has exactly", "matrix:direct:@Kim%3Ax", "matrix:direct:@kim:x", from("matrix:@Kim:x")],
  ["a room that the origin has exactly", "matrix:room:!R%3Ax", "matrix:room:!r:x", { origin: { to: "room:!R:x" } }],
  ["a thread that the origin has exactly", "x:group:1:thread:T", "x:group:1:thread:t", { origin: { threadId: "T" } }],
  ["a linked person's row", "direct:~kim", "direct:kim", from("telegram:5")],
])("%s is adopted, unless Laneway created the row", (_, rest, stored, row) => {
  expect(mayAdopt(`agent:main:${rest}`, stored, row)).toBe(true);
  expect(mayAdopt(`agent:main:${rest}`, stored, { ...row, createdBy: "laneway" })).toBe(false);
});

test.each([
  ["an unrelated key", "trip", "main", {}],
  ["a lower-cased id with no origin", "signal:group:aB+/c=", "signal:group:ab+/c=", {}],
  ["an id that may have been lower-cased", "matrix:direct:@kim%3Ax", "matrix:direct:@kim:x", { origin: null }],
  ["an id whose origin has another case", "matrix:direct:@kim%3Ax", "matrix:direct:@kim:x", from("matrix:@Kim:x")],
  ["a dm key whose origin has another case", "irc:direct:kim", "irc:dm:kim", from("irc:Kim")],
  ["a per-peer key whose origin has another case", "direct:kim", "dm:kim", from("irc:Kim")],
  ["an origin that only ends in the id", "irc:direct:Kim", "irc:direct:kim", from("irc:x:Kim")],
  ["a lower-cased thread with no origin", "x:group:1:thread:T", "x:group:1:thread:t", {}],
  ["the thread that a group's id spells", "telegram:group:g%3Athread%3A1", "telegram:group:g:thread:1", {}],
  ["the direct chat that a channel's id spells", "slack:channel:direct%3A7", "slack:channel:direct:7", {}],
  ["the link that a peer's id spells", "telegram:direct:%7Ekim", "telegram:direct:~kim", {}],
  ["a peer who is called as the link is", "direct:~kim", "direct:kim", from("irc:Kim")],
  ["a row that may or may not be the link's", "direct:~kim", "direct:kim", {}],
])("%s is not adopted", (_, rest, stored, row) => {
  expect(mayAdopt(`agent:main:${rest}`, `agent:main:${stored}`, row)).toBe(false);
});

test.each([
  ["irc:direct:kim", from("irc:Kim"), "irc:direct:Kim"],
  ["direct:kim", from("irc:Kim"), "direct:Kim"],
  ["signal:group:ab+/c=", { origin: { to: "group:aB+/c=" } }, "signal:group:aB+/c="],
  ["x:group:1:thread:t", { origin: { threadId: "T" } }, "x:group:1:thread:T"],
  ["direct:kim", from("telegram:5"), "direct:~kim"],
])("the row under %s with %j is filed under %s, unless Laneway created it", (stored, row, owners) => {
  expect(ownersKey(`agent:main:${stored}`, row)).toBe(`agent:main:${owners}`);
  expect(ownersKey(`agent:main:${owners}`, row)).toBe(`agent:main:${owners}`);
  expect(ownersKey(`agent:main:${stored}`, { ...row, createdBy: "laneway" })).toBe(`agent:main:${stored}`);
});

test.each([
  ["agent:main:irc:direct:kim", from("irc:kim")],
  ["agent:main:irc:direct:kim", {}],
  ["agent:main:irc:dm:kim", from("irc:Kim")],
  ["agent:main:slack:channel:c1", from("slack:channel:C1")],
  ["agent:main:main", from("irc:Main")],
  ["not a\nkey", from("irc:Kim")],
])("the row under %j with %j stays there", (stored, row) => {
  expect(ownersKey(stored, row)).toBe(stored);
});
