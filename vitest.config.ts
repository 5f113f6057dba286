import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { isPostgresAvailable } from "./tooling/testkit/src/postgres-server.ts";

// Sessions reset at 4:00 local time, so tests run where it is day. Workers and their children inherit the zone.
const hour = new Date().getUTCHours();
process.env.TZ = hour >= 6 && hour < 18 ? "UTC" : "Etc/GMT-12";
// Hundreds of processes and threads load the same modules.
process.env.NODE_COMPILE_CACHE ??= join(tmpdir(), "node-compile-cache");

const shared = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 20 } },
  unstubEnvs: true,
  // Loading and warming up the gateway anew for each file would take longer than most tests.
  isolate: false,
  // Tests run the built packages as Node loads them, worker threads included.
  server: { deps: { external: [/\/dist\//] } },
};

const gatewayOnPostgres = {
  ...shared,
  name: "postgres",
  include: ["apps/gateway/test/*.test.ts"],
  // The others start gateways of their own, or test the browser.
  exclude: ["**/*.files.test.ts", "**/{cluster*,channel-crashes,embedding-examples,console}.test.ts"],
  env: { LANEWAY_TEST_BACKEND: "postgres" },
};

export default defineConfig({
  test: {
    globalSetup: ["tooling/testkit/src/postgres-setup.ts"],
    // More than there are cores, since many tests wait for a lease, a grace or a child.
    maxWorkers: 4,
    projects: [
      { test: { ...shared, name: "default", include: ["{packages,apps,tooling}/*/test/**/*.test.ts"] } },
      ...(isPostgresAvailable() ? [{ test: gatewayOnPostgres }] : []),
    ],
  },
});
