import { expect, test } from "vitest";
import { runCommand, scratch } from "./helpers";
import { CONFIG, CONFIGURED, snapshot } from "./setup-helpers";

const NOT_TEXT = Object.entries({
  "Windows-1252": (text: string) => Buffer.from(text, "latin1"),
  "UTF-16LE with no BOM": (text: string) => Buffer.from(text, "utf16le"),
  "UTF-16BE with no BOM": (text: string) => Buffer.from(text, "utf16le").swap16(),
  "UTF-16 that is cut short": (text: string) => Buffer.from(`\ufeff${text}\n`, "utf16le").subarray(0, -1),
});

test.each(NOT_TEXT)("a config and a client's settings in %s are refused, and left as they are", async (_, encode) => {
  const home = scratch({
    ...CONFIGURED,
    "team.json": encode('[{ "repo-name": "café", "doc-path": "gone/docs" }]'),
    ".cursor/mcp.json": encode('{ "theme": "café" }'),
  });
  const before = snapshot(home);
  const advice = expect.stringContaining("save it as UTF-8");
  expect((await runCommand(["resolve", "postgres", "--json", "--config", "team.json"], home)).json).toMatchObject({
    error: "CONFIG_ERROR",
    message: advice,
  });
  expect(await runCommand(["init", "--config", "team.json"], home)).toMatchObject({ status: 1, stderr: advice });
  expect(await runCommand(["install", "cursor", "--config", CONFIG], home)).toMatchObject({
    status: 1,
    stderr: advice,
  });
  expect(snapshot(home)).toEqual(before);
});
