import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@laneway/testkit/folders";
import { expect, test } from "vitest";
import * as z from "zod";
import { references } from "../src/generate.ts";

const read = (path) => readFileSync(join(repoRoot, path), "utf8");

test.each(Object.entries(references()))("%s is current", (path, text) => {
  expect(read(path), "run `pnpm reference`").toBe(text);
});

test("the JSON Schema ships in the package, takes a real config and finds mistakes", () => {
  expect(JSON.parse(read("package.json")).files).toContain("laneway.schema.json");
  const schema = z.fromJSONSchema(JSON.parse(read("laneway.schema.json")));
  const models = { providers: { local: { baseUrl: `\${MODEL_URL}`, models: [{ id: "m" }] } } };
  expect(schema.safeParse({ $schema: "./laneway.schema.json", models }).error).toBeUndefined();
  for (const mistake of [{ sesion: {} }, { session: { dmScope: "all" } }, { gateway: { port: "80" } }])
    expect(schema.safeParse(mistake).success).toBe(false);
});
