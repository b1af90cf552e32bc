import { expect, test } from "vitest";
import { resultCapOf } from "../../src/shell/mcp/result-caps";

test.each([
  ["claude-code", 48_000],
  ["codex-mcp-client", 36_000],
  ["opencode", 50_000],
  ["claude-ai", undefined],
])("the client name %s selects the cap %s", (name, chars) => {
  expect(resultCapOf(name)?.chars).toBe(chars);
});
