import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/browser/chromium.ts";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  outputDir: "test-results/browser",
  reporter: "dot",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // Only to end a hung run: speed is measured by the benchmark.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromiumOptions(), viewport: { width: 390, height: 844 } },
});
