import { GatewayError, methods, validate } from "@laneway/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const check = (method, params) =>
  validate(`${method} params`, methods[method].params, params, methods[method].unsupported);
const send = { sessionKey: "main", message: "hi" };

test("valid params come back parsed", () => {
  expect(check("chat.send", send)).toEqual(send);
  expect(check("chat.history", { sessionKey: "main", cursor: "7" }).cursor).toBe(7);
});

test.each([
  [{ message: "hi" }, "must have required property 'sessionKey'"],
  [{ ...send, message: 5 }, "at message: "],
  [{ ...send, attachments: [5] }, "at attachments.0: "],
  [{ ...send, colour: "red" }, "at root: unexpected property 'colour'"],
  [{ ...send, fastMode: true }, "'fastMode' is not supported by Laneway; leave it out"],
  [{ ...send, deliver: true }, "at deliver: a reply goes back to where its message came from"],
  [null, "at root: "],
])("%j is refused by field", (params, problem) => {
  const message = expect.stringContaining(`invalid chat.send params: ${problem}`);
  expect(() => check("chat.send", params)).toThrow(expect.objectContaining({ code: "INVALID_REQUEST", message }));
});

test("a refusal stays short, however much is wrong", () => {
  expect(() => check("chat.send", { ...send, ["x".repeat(10_000)]: 1 })).toThrow(/^.{1,400}$/);
  expect(() => check("chat.send", { ...send, attachments: Array(1000).fill(5) })).toThrow(/^.{1,400}$/);
});

test("any JSON for any method is accepted or refused with a GatewayError", async () => {
  const field = fc.constantFrom("key", "sessionKey", "message", "limit", "cursor", "runId", "label");
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1, valueOf: 1 }));
  const params = fc.oneof(value, fc.dictionary(field, value));
  const property = fc.property(fc.constantFrom(...Object.keys(methods)), params, (method, given) => {
    try {
      check(method, given);
    } catch (error) {
      expect(error).toBeInstanceOf(GatewayError);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 3000 });
});
