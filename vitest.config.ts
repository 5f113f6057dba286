import { defineConfig } from "vitest/config";
import { isPostgresAvailable } from "./tooling/testkit/src/postgres-server.ts";

const shared = {
  testTimeout: 30_000,
  hookTimeout: 30_000,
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
    maxWorkers: 3,
    projects: [
      { test: { ...shared, name: "default", include: ["{packages,apps,tooling}/*/test/**/*.test.ts"] } },
      ...(isPostgresAvailable() ? [{ test: gatewayOnPostgres }] : []),
    ],
  },
});
