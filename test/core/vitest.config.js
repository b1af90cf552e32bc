import { defineConfig } from "vitest/config";

// For Stryker: the shell's tests run the built bin, in which no mutant is switched on.
export default defineConfig({ test: { include: ["test/core/**/*.test.ts"], testTimeout: 60_000 } });
