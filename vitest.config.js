import { defineConfig } from "vitest/config";

// The timeout only catches a hang, and a deep run of the properties has none. Speed is for `npm run bench`.
const testTimeout = process.env.LORE_FUZZ_RUNS ? 0 : 120_000;
const CORE = "test/core/**/*.test.ts";

export default defineConfig({
  test: {
    testTimeout,
    hookTimeout: 120_000,
    projects: [
      // The core is pure, so its test files can share one copy of it. Importing it for each took half of their time.
      { extends: true, test: { name: "core", include: [CORE], isolate: false } },
      { extends: true, test: { name: "shell", include: ["test/**/*.test.ts"], exclude: [CORE] } },
    ],
  },
});
