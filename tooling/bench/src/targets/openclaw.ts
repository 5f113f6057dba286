import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { UsageError } from "../usage-error.ts";
import { type Config, commonConfig, type LaunchPlan, type Settings, type Target } from "./target.ts";

const SWITCHES = [
  "NO_RESPAWN",
  "NO_AUTO_UPDATE",
  "DISABLE_BONJOUR",
  "SKIP_CHANNELS",
  "SKIP_CRON",
  "SKIP_CANVAS_HOST",
  "SKIP_GMAIL_WATCHER",
  "SKIP_BROWSER_CONTROL_SERVER",
];

// The config schema is strict and differs by release. These fit 2026.5.22 (JSONL) and 2026.9.6 (SQLite).
const JSONL_EXTRAS_OFF: Config = {
  models: { pricing: { enabled: false } },
  agents: { defaults: { memorySearch: { enabled: false } } },
};
const SQLITE_EXTRAS_OFF: Config = {
  models: { catalogRefresh: { enabled: false } },
  agents: { defaults: { utilityModel: "" } },
  memory: { search: { enabled: false } },
  skills: { workshop: { autonomous: { mode: "off" } } },
  gateway: { controlUi: { sessionObserver: false } },
  logging: { audit: { enabled: false } },
  telemetry: { enabled: false },
};

export function openclawTarget(bin: string): Target {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  if (addresses.some(({ internal }) => !internal)) {
    throw new UsageError("OpenClaw runs only in a loopback-only network namespace. See tooling/bench/README.md.");
  }
  const { version } = JSON.parse(readFileSync(join(dirname(realpathSync(bin)), "package.json"), "utf8"));
  const sqlite = version.localeCompare("2026.9", "en", { numeric: true }) >= 0;
  return { name: "openclaw", bin, configure: (settings) => configure(settings, sqlite) };
}

function configure(settings: Settings, sqlite: boolean): LaunchPlan {
  const { stateDir, port } = settings;
  const layers = [commonConfig(settings), extrasOff(settings), sqlite ? SQLITE_EXTRAS_OFF : JSONL_EXTRAS_OFF];
  writeFileSync(join(stateDir, "openclaw.json"), JSON.stringify(layers.reduce(merge), null, 2));
  const start = ["gateway", "--port", String(port)];
  const env = {
    ...Object.fromEntries(SWITCHES.map((name) => [`OPENCLAW_${name}`, "1"])),
    OPENCLAW_STATE_DIR: stateDir,
    OPENCLAW_TRAJECTORY: "0",
    OPENCLAW_EXEC_SHELL_SNAPSHOT: "0",
  };
  // An install script normally writes this index. Without it 2026.5.22 rescans its plugins on every turn.
  if (!sqlite) return { env, start, prepare: ["plugins", "registry", "--refresh"] };
  return {
    env: { ...env, OPENCLAW_DISABLE_BUNDLED_PLUGINS: "1" }, // 2026.5.22 cannot run a turn with this set
    start,
    importSeed: ["doctor", "--session-sqlite", "import", "--session-sqlite-all-agents", "--non-interactive"],
  };
}

function extrasOff({ stateDir, token }: Settings): Config {
  return {
    gateway: {
      mode: "local",
      bind: "loopback",
      auth: { mode: "token", token },
      controlUi: { enabled: false },
      reload: { mode: "off" },
    },
    update: { checkOnStart: false, auto: { enabled: false } },
    discovery: { mdns: { mode: "off" } },
    browser: { enabled: false },
    cron: { enabled: false },
    hooks: { internal: { enabled: false } },
    diagnostics: { enabled: false },
    logging: { level: "warn", consoleLevel: "warn", file: join(stateDir, "openclaw.log") },
    plugins: { enabled: false, slots: { memory: "none" } },
    skills: { load: { watch: false } },
    tools: { profile: "minimal", deny: ["*"] },
    models: { mode: "replace" },
    agents: {
      defaults: {
        workspace: join(stateDir, "workspace"),
        skipBootstrap: true,
        contextInjection: "never",
        startupContext: { enabled: false },
        skills: [],
        heartbeat: { every: "0m" },
        compaction: { memoryFlush: { enabled: false } },
      },
    },
  };
}

function merge(base: Config, overrides: Config): Config {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const present = merged[key];
    merged[key] = isConfig(present) && isConfig(value) ? merge(present, value) : value;
  }
  return merged;
}

function isConfig(value: unknown): value is Config {
  return value?.constructor === Object;
}
