import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { PROJECT, scratch } from "./helpers";
import { readJson } from "./setup-helpers";

test("the shipped schema is current; if not, run `npm run build:schema`", () => {
  const fresh = path.join(scratch(), "schema.json");
  spawnSync(process.execPath, ["scripts/build-schema.mjs", fresh], { cwd: PROJECT });
  expect(readJson(PROJECT, "lore-mcp.schema.json")).toEqual(readJson(fresh));
});
