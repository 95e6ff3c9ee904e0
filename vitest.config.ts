import { defineConfig } from "vitest/config";

// The generous timeout is for busy CI machines: no test measures time.
export default defineConfig({ test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 120_000 } });
