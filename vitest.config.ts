import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/node/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    // Loading the source anew for each file takes longer than the tests do.
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
