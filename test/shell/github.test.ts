import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { adr, TEAM } from "./fixtures";
import { cli, PROJECT, scratch } from "./helpers";
import { read } from "./setup-helpers";

const times = <Item>(count: number, item: (index: number) => Item) => Array.from({ length: count }, (_, n) => item(n));
const starting = (lines: string[], start: string) => lines.filter((line) => line.startsWith(start));

function lint(deadLinks: number, notes: number) {
  const links = times(deadLinks, (n) => `[a](gone-${n}%0A%23%23%5Berror%5D.md)`).join("\n\n");
  const folder = scratch({
    "docs/adr/0001-a.md": adr("A", links),
    "docs/adr/0002-b.md": adr("B", "B.", { header: "**Supersedes**: ADR-99\n" }),
    ...Object.fromEntries(times(notes, (n) => [`docs/adr/01${n + 10}-c.md`, adr(`C${n}`, "C.", { status: "Blorp" })])),
    "lore-mcp.config.json": [{ "repo-path": "." }],
  });
  return cli(["lint", "--format", "github"], folder).stdout.trimEnd().split("\n");
}

test("ten annotations of a level are all given", () => {
  const lines = lint(9, 10);
  expect([starting(lines, "::error").length, starting(lines, "::notice").length]).toEqual([10, 10]);
  expect(lines.slice(20)).toEqual(["Errors: 10. Notes: 10."]);
});

test("past ten, the gravest are annotated, the rest are logged as plain text, and the last line counts them", () => {
  const lines = lint(12, 10);
  expect(lines[0]).toContain("title=supersession-missing");
  expect([starting(lines, "::error").length, starting(lines, "::notice").length]).toEqual([10, 10]);
  const logged = lines.filter((line) => !line.startsWith("::"));
  expect(logged).toEqual([
    ...times(3, () => expect.stringMatching(/^error: docs\/adr\/0001-a\.md:\d+: dead-link: .* ## \[error\]/)),
    expect.stringMatching(/^notice: .*unknown-status/),
    "Errors: 13. Notes: 10.",
  ]);
  expect(lines.at(-1)).toBe("::notice::Only in the step's log: 3 more errors, 1 more notice.");
});

test("a plan's conflicts past ten are counted too", () => {
  const input = "- Keep the ledger on tape, as it is not too slow.\n".repeat(12);
  const { status, stdout } = cli(["check", "-", "--format", "github"], scratch(TEAM), { input });
  const lines = stdout.trimEnd().split("\n");
  expect([status, starting(lines, "::error").length]).toEqual([3, 10]);
  expect(lines.at(-1)).toContain("2 more errors");
});

const filesIn = (folder: string, ending: string) =>
  fs.readdirSync(path.join(PROJECT, folder)).flatMap((name) => (name.endsWith(ending) ? `${folder}/${name}` : []));

const WORKFLOWS = [
  ...filesIn(".github/workflows", ".yml").map((file) => [file, read(PROJECT, file)]),
  ...["README.md", ...filesIn("docs", ".md")].flatMap((file) =>
    [...read(PROJECT, file).matchAll(/^```yaml\r?\n([^`]*^jobs:[^]*?)^```/gm)].map(([, text]) => [file, text]),
  ),
];

const actionsIn = (text: string) => text.match(/(?<=uses: )\S+/g) ?? [];

test("the samples use the versions of the actions that our own CI runs", () => {
  expect(WORKFLOWS.map(([file]) => file)).toEqual(expect.arrayContaining(["docs/lint.md", "docs/hooks.md"]));
  const actions = [...new Set(WORKFLOWS.flatMap(([, text]) => actionsIn(text)))];
  expect(actions.map((action) => action.split("@")[0])).toEqual([
    ...new Set(actions.map((each) => each.split("@")[0])),
  ]);
});

test.each(WORKFLOWS)("in %s, a failure inside a pipe fails the step, and the token only reads", (_, text) => {
  const { defaults, permissions } = parse(text);
  expect({ defaults, permissions }).toEqual({
    defaults: { run: { shell: "bash" } },
    permissions: { contents: "read" },
  });
});
