import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Only to end a hung run: speed is measured by the benchmark.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
