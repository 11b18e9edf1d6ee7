import { defineConfig } from "vitest/config";

// Apart from `npm test`, because these checks install packages from the registry.
export default defineConfig({
  test: { include: ["test/package/*.check.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});
