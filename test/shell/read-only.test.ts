import path from "node:path";
import { expect, test } from "vitest";
import { team } from "./clones";
import { CALLS, TEAM } from "./fixtures";
import { BIN, cli, runCommand, scratch } from "./helpers";
import { connect } from "./mcp-clients";

const flag = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
const NO_WRITES = [flag, "--allow-fs-read=*", "--no-warnings"];

test.each([
  "concerns",
  "resolve ledger",
  "features shop",
  "context shop cart",
  "export --json",
  "export --mermaid",
  "export --html",
  "doctor",
  "lint",
  "brief",
  "instructions",
  "draft Tea",
])("%s needs no permission to write", async (command) => {
  const home = scratch(TEAM);
  const [args, cwd] = [command.split(" "), path.join(home, "shop")];
  const { stdout } = await (command === "brief" ? cli : runCommand)(args, cwd, { home });
  expect(cli(args, cwd, { home, node: NO_WRITES })).toMatchObject({ status: 0, stdout });
});

test("no tool or resource needs permission to write", async () => {
  const { client, call, stderr } = await connect(scratch(TEAM), { command: [process.execPath, ...NO_WRITES, BIN] });
  for (const [name, args] of CALLS) expect(JSON.stringify(await call(name, args))).toContain("cart");
  expect((await client.listResources()).resources).toHaveLength(4);
  expect(stderr()).toBe("");
});

test("a clone needs none either, and is read as it lies where no process may be started", () => {
  const { home } = team();
  const bestUnder = (node) => cli(["resolve", "ledger", "--json"], home, { node }).json.matches[0];
  expect(bestUnder([...NO_WRITES, "--allow-child-process"])).toMatchObject({ rank: 1, dated_by: "git" });
  expect(bestUnder(NO_WRITES)).not.toHaveProperty("dated_by");
});
