import { defineConfig } from "vitest/config";

// The timeout only catches a hang, and a deep run of the properties has none. Speed is for `npm run bench`.
const testTimeout = process.env.LORE_FUZZ_RUNS ? 0 : 120_000;

export default defineConfig({
  test: { include: ["test/**/*.test.ts"], testTimeout, hookTimeout: 120_000 },
});
