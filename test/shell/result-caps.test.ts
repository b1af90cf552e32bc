import { expect, test } from "vitest";
import { resultCapOf } from "../../src/shell/mcp/result-caps";

test.each([
  ["claude-code", 48_000],
  ["codex-mcp-client", 36_000],
  ["opencode", 50_000],
  ["Visual Studio Code - Insiders", 7500],
  ["Code - OSS", 7500],
  ["claude-ai", undefined],
])("the client name %s selects the cap %s", (name, chars) => {
  expect(resultCapOf(name, false)?.chars).toBe(chars);
});

test.each([
  ["", { chars: 38_000 }],
  ["claude-code", { chars: 38_000, bytes: 64_000 }],
  ["Cline", { chars: 6000 }],
])("over HTTP, the name %j can only lower the cap", (name, cap) => {
  expect(resultCapOf(name, true)).toEqual(cap);
});
