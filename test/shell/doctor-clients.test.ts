import path from "node:path";
import { expect, test } from "vitest";
import { BIN, runCommand, scratch, write } from "./helpers";
import { CONFIG, CONFIGURED, read, snapshot } from "./setup-helpers";

async function doctor(home: string) {
  const { status, json } = await runCommand(["doctor", "--json"], home);
  const findings = json.findings.filter(({ rule }) => rule.includes("client"));
  expect(findings.filter(({ severity, fix }) => severity !== "info" && !fix)).toEqual([]);
  return { status, findings, rules: findings.map(({ rule }) => rule) };
}

test("names the clients that have the server and the hook, and those that lack it, changing nothing", async () => {
  const home = scratch({ ...CONFIGURED, ".cursor/x": "" });
  await runCommand(["install", "codex", "copilot", "opencode", "--hook"], home);
  const before = snapshot(home);
  const { status, findings } = await doctor(home);
  expect(findings.map(({ rule, message }) => `${rule} ${message.split(":")[0]}`)).toEqual([
    "client codex",
    "client-hook codex",
    "client copilot",
    "client-hook copilot",
    "client-without-server cursor",
    "client opencode",
  ]);
  expect(findings[0].message).toContain(path.join(home, CONFIG));
  expect(status).toBe(0);
  expect(snapshot(home)).toEqual(before);
});

test("says so when there is no client", async () => {
  expect(await doctor(scratch(CONFIGURED))).toMatchObject({ status: 0, rules: ["no-client"] });
});

const GONE = path.resolve("/gone/lore-mcp.js");
const SOUND = { command: process.execPath, args: [BIN] };

test.each([
  { entry: { ...SOUND, command: GONE }, rule: "client-command" },
  { entry: { command: "no-such-command" }, rule: "client-command" },
  { entry: {}, rule: "client-command" },
  { entry: { ...SOUND, args: [GONE] }, rule: "client-bin" },
  { entry: { ...SOUND, env: { LORE_MCP_CONFIG: GONE } }, rule: "client-config" },
  { entry: { ...SOUND, args: [BIN, "--config", GONE] }, rule: "client-config" },
])("$rule is an error that its fix mends (case %#)", async ({ entry, rule }) => {
  const home = scratch({ ...CONFIGURED, ".cursor/mcp.json": { mcpServers: { "lore-mcp": entry } } });
  const { status, findings, rules } = await doctor(home);
  expect({ status, rules }).toEqual({ status: 3, rules: ["client", rule] });
  const fix = /"lore-mcp ([^"]+)"/.exec(findings[1].fix)[1].replace("FILE", CONFIG);
  await runCommand(fix.split(" "), home);
  expect(await doctor(home)).toMatchObject({ status: 0, rules: ["client"] });
});

test.each([
  { entry: { url: "http://localhost/mcp" }, rules: ["client"] },
  { entry: { command: "${workspaceFolder}/run" }, rules: ["client"] },
  { entry: { ...SOUND, disabled: true }, rules: ["client", "client-disabled"] },
  { entry: { command: "./npx", args: ["lore-mcp"] }, rules: ["client", "client-npx"] },
])("a hand-written $entry is no error", async ({ entry, rules }) => {
  const home = scratch({ ...CONFIGURED, ".cursor/mcp.json": { mcpServers: { "lore-mcp": entry } } });
  expect(await doctor(home)).toMatchObject({ status: 0, rules });
});

test("checks the hook's paths too", async () => {
  const home = scratch(CONFIGURED);
  await runCommand(["install", "claude-code", "--hook"], home);
  write(home, {
    ".claude/settings.json": read(home, ".claude/settings.json").replace("lore-mcp.js", "x/lore-mcp.js"),
  });
  expect(await doctor(home)).toMatchObject({ status: 3, rules: ["client", "client-hook", "client-bin"] });
});

test("notes settings that do not parse", async () => {
  const home = scratch({ ...CONFIGURED, ".codex/config.toml": "[" });
  expect(await doctor(home)).toMatchObject({ status: 0, rules: ["client-settings"] });
});
