// Runs publint on every published package, and fails on any remark. The packages must be built.
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { publishedMembers } from "./workspace.ts";

for (const { path, manifest } of publishedMembers()) {
  const { messages, pkg } = await publint({ pkgDir: path, pack: "pnpm", level: "warning" });
  for (const message of messages) console.error(`${manifest.name}: ${formatMessage(message, pkg)}`);
  if (messages.length > 0) process.exitCode = 1;
}
