import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    globalSetup: ["tooling/testkit/src/postgres-setup.ts"],
    testTimeout: 30_000,
    hookTimeout: 30_000,
    maxWorkers: 3,
    // Tests run the built packages as Node loads them, worker threads included.
    server: { deps: { external: [/\/dist\//] } },
  },
});
