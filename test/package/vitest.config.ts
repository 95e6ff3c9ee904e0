import { defineConfig } from "vitest/config";

// Apart from the quick suite, since these tests install from the registry.
export default defineConfig({
  test: { include: ["test/package/*.install.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
});
