import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commonConfig, type LaunchPlan, type Settings, type Target } from "./target.ts";

export function builtBinary(): string {
  const root = join(import.meta.dirname, "../../../..");
  return join(root, JSON.parse(readFileSync(join(root, "package.json"), "utf8")).bin.laneway);
}

export function lanewayTarget(bin: string): Target {
  return { name: "laneway", bin, configure };
}

function configure(settings: Settings): LaunchPlan {
  const { stateDir, port, token } = settings;
  writeFileSync(join(stateDir, "laneway.json"), JSON.stringify(commonConfig(settings), null, 2));
  return {
    env: { LANEWAY_STATE_DIR: stateDir, LANEWAY_GATEWAY_TOKEN: token },
    start: ["gateway", "--port", String(port)],
  };
}
