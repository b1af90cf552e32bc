import path from "node:path";
import { expect, test } from "vitest";
import { CALLS, TEAM, THREADED } from "./fixtures";
import { BIN, cli, connect, scratch } from "./helpers";

const flag = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
const NO_WRITES = [flag, "--allow-fs-read=*", "--no-warnings"];

test.each([
  "concerns",
  "resolve ledger",
  "features shop",
  "context shop cart",
  "export --json",
  "export --mermaid",
  "doctor",
  "lint",
  "brief",
  "instructions",
  "draft Tea",
])("%s needs no permission to write", (command) => {
  const home = scratch(TEAM);
  const run = (node) => cli(command.split(" "), path.join(home, "shop"), { home, node });
  expect(run(NO_WRITES)).toMatchObject({ status: 0, stdout: run([]).stdout });
});

test("no tool or resource needs permission to write", async () => {
  const { client, call, stderr } = await connect(scratch(TEAM), { command: [process.execPath, ...NO_WRITES, BIN] });
  for (const [name, args] of CALLS) expect(JSON.stringify(await call(name, args))).toContain("cart");
  expect((await client.listResources()).resources).toHaveLength(4);
  expect(stderr()).toBe("");
});

test.each([
  ["may", ["--allow-worker"]],
  ["may not", []],
])("nor does a large search, which gives the same answer when it %s start a thread", async (_, threads) => {
  const folder = scratch({ ...TEAM, ...THREADED });
  const { call, stderr } = await connect(folder, { command: [process.execPath, ...NO_WRITES, ...threads, BIN] });
  const search = () => call("resolve_concern", { concern: "item 7" });
  const expected = cli(["resolve", "item 7", "--json"], folder).json;
  expect([await search(), await search(), stderr()]).toEqual([expected, expected, ""]);
  expect(expected.matches[0].source_file).toBe("docs/bulk/7.md");
});

test("the same permissions do stop a command that writes", () => {
  const home = scratch(TEAM);
  expect(cli(["init", home, "--user"], home, { node: NO_WRITES }).status).toBe(1);
  expect(cli(["init", home, "--user"], home).status).toBe(0);
});
