import { defineConfig } from "vitest/config";

export default defineConfig({
  // The timeouts only catch a hang. Speed is for `npm run bench`.
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
