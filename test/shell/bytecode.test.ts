import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { BIN, cli, environment, PROJECT, scratch } from "./helpers";

const ARGS = ["resolve", "throttling", "--config", path.join(PROJECT, "lore-mcp.config.json")];
const FROM_SOURCE = "compiling from source";

/** Runs a copy of the build, after something has been done to its bytecode. */
function runCopy(change, nodeFlags = []) {
  const folder = scratch();
  fs.cpSync(path.dirname(BIN), folder, { recursive: true });
  change(
    path.join(
      folder,
      fs.readdirSync(folder).find((name) => name.endsWith(".bytecode")),
    ),
  );
  const options = { cwd: PROJECT, env: environment(folder, { LORE_MCP_LOG: "debug" }), encoding: "utf8" };
  return spawnSync(process.execPath, [...nodeFlags, path.join(folder, path.basename(BIN)), ...ARGS], options);
}

test("the program runs from its bytecode, wherever it is copied", () => {
  const { stdout, stderr } = runCopy(() => undefined);
  expect(stdout).toContain("token bucket");
  expect(stderr).not.toContain(FROM_SOURCE);
});

test.each([
  ["is for another Node", (file) => fs.renameSync(file, file.replace(process.version, "v1.0.0"))],
  ["is empty", (file) => fs.truncateSync(file)],
  ["was cut short", (file) => fs.truncateSync(file, 100_000)],
  ["is for other flags", () => undefined, ["--no-opt"]],
])("the answer is the same when the bytecode %s", (_, change, nodeFlags = []) => {
  const { status, stdout, stderr } = runCopy(change, nodeFlags);
  expect(stderr).toContain(FROM_SOURCE);
  expect([status, stdout]).toEqual([0, cli(ARGS, PROJECT, { home: scratch() }).stdout]);
});
