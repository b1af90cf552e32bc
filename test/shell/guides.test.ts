import path from "node:path";
import { expect, test } from "vitest";
import { runCommand, scratch, write } from "./helpers";
import { connect } from "./mcp-clients";
import { ADR, CONFIG, readJson } from "./setup-helpers";

const RULE = "# Dates\n\nWrite each zebra in UTC.\n";

async function found(files, entry = {}) {
  const inRepo = Object.fromEntries(Object.entries(files).map(([file, text]) => [`r/${file}`, text]));
  const home = scratch({
    "r/docs/adr/0001-a.md": ADR,
    "outside.md": RULE,
    ...inRepo,
    [CONFIG]: [{ "repo-path": "r", ...entry }],
  });
  const { json } = await runCommand(["resolve", "zebra", "--limit", "20", "--json"], home);
  return (json.matches ?? []).map(({ source_file, phase }) => `${source_file} ${phase}`).sort();
}

test.each([
  ...["guides/a.md", "documentation/a.md", "handbook/x/a.md", "Wiki/a.md", "README.md", "CONTRIBUTING.rst"].map(
    (file) => [file, "docs"],
  ),
  [".cursor/rules/dates.mdc", "claude-md"],
])("a repo-path reads %s as %s", async (file, phase) => {
  expect(await found({ [file]: RULE, "src/notes.md": RULE, "CHANGELOG.md": RULE })).toEqual([`${file} ${phase}`]);
});

test("what a conventions file imports is conventions, as far as the repo and its exclude reach", async () => {
  const files = {
    "CLAUDE.md":
      "See @rules/logging.md, @docs/style.md and @../outside.md.\n\n@secret/a.md @nowhere.md\n\nNot `@code.md`, nor me@mail.md.\n\n```\n@fenced.md\n```\n",
    "rules/logging.md": `${RULE}\n@more/deep.md and @../CLAUDE.md\n`,
    ...Object.fromEntries(
      ["rules/more/deep.md", "docs/style.md", "secret/a.md", "code.md", "mail.md", "fenced.md"].map((file) => [
        file,
        `# ${file}\n\nA zebra for ${file}.\n`,
      ]),
    ),
  };
  expect(await found(files, { exclude: ["secret"] })).toEqual([
    "docs/style.md claude-md",
    "rules/logging.md claude-md",
    "rules/more/deep.md claude-md",
  ]);
});

test("an import that is added shows in the next answer", async () => {
  const home = scratch({ "r/CLAUDE.md": "Be kind.", "r/rules/a.md": RULE, [CONFIG]: [{ "repo-path": "r" }] });
  const { call } = await connect(home);
  expect((await call("resolve_concern", { concern: "zebra" })).error).toBe("CONCERN_NOT_FOUND");
  write(home, { "r/CLAUDE.md": "@rules/a.md" });
  expect((await call("resolve_concern", { concern: "zebra" })).matches).toMatchObject([{ source_file: "rules/a.md" }]);
});

test("an entry's conventions declares more, and an older remark under that key is ignored", async () => {
  expect(await found({ "team/rules/a.md": RULE }, { conventions: ["team/rules/*.md"] })).toEqual([
    "team/rules/a.md claude-md",
  ]);
  expect(await found({ "guides/a.md": RULE }, { conventions: "see the wiki" })).toEqual(["guides/a.md docs"]);
});

const PROSE = {
  "r/docs/adr/0001-a.md": ADR,
  "r/guides/a.md": RULE,
  "r/web/docs/a.md": RULE,
  "r/web/docs/b.md": RULE,
  "r/web/README.md": RULE,
  ...Object.fromEntries(["a", "b", "c", "d"].map((name) => [`r/pages/${name}.md`, RULE])),
};

test("doctor counts the prose that an entry leaves unread, and gives the line to add", async () => {
  const home = scratch({ ...PROSE, [CONFIG]: [{ "doc-path": "r/docs" }] });
  const { json } = await runCommand(["doctor", "--json"], home);
  expect(json.findings.find(({ rule }) => rule === "unread-prose")).toMatchObject({
    message: expect.stringContaining("7 documents"),
    fix: expect.stringContaining('"include": ["pages/*.md","web/docs/**","guides/**"]'),
  });
});

test("init includes a deeper folder of prose, and names other folders of documents", async () => {
  const home = scratch({ ...PROSE, "r/LICENSE": "" });
  const { stdout } = await runCommand(["init", "."], home, { home: scratch() });
  expect(readJson(path.join(home, CONFIG))).toMatchObject([{ include: ["web/docs/**"] }]);
  expect(stdout).toContain("pages/*.md (4)");
});

test("where no repo has a docs folder, searched_repos has each that was looked at", async () => {
  const { call } = await connect(
    scratch({ "a/README.md": "Hello.", [CONFIG]: [{ "doc-path": "a/docs" }, { "doc-path": "gone/docs" }] }),
  );
  expect((await call("list_concerns", {})).searched_repos).toEqual(["a"]);
  expect((await call("resolve_concern", { concern: "zebra" })).searched_repos).toEqual(["a"]);
});

test("an end of a path governs a file only while it fits no other in the repo", async () => {
  const record = "# Rounding\n\n## Decision\n\nRound in `total.ts`.\n";
  const home = scratch({ "r/docs/adr/0001-a.md": record, "r/src/cart/total.ts": "", [CONFIG]: [{ "repo-path": "r" }] });
  const { call } = await connect(home);
  const confidence = async () => (await call("resolve_concern", { concern: "src/cart/total.ts" })).confidence;
  expect(await confidence()).toBe("high");
  write(home, { "r/src/tax/total.ts": "" });
  expect(await confidence()).toBe("low");
});
