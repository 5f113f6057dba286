import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { configJsonSchema, configPage } from "./config-page.ts";
import { protocolPage } from "./protocol-page.ts";

/** Each generated file's text, by its path from the root. */
export function references(): Record<string, string> {
  return {
    "docs/reference/protocol.md": protocolPage(),
    "docs/reference/config.md": configPage(),
    "laneway.schema.json": configJsonSchema(),
  };
}

if (import.meta.main) {
  for (const [path, text] of Object.entries(references())) {
    writeFileSync(join(import.meta.dirname, "../../..", path), text);
    console.log(`Wrote ${path}`);
  }
}
