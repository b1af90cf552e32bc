import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CACHE, git, GITHUB, LEDGER, team } from "./clones";
import { adr, CONFIG, TEAM } from "./fixtures";
import { environment, isWindows, runCommand, scratch, write } from "./helpers";

const writtenBy = async ({ home, run }, command) => {
  fs.rmSync(path.join(home, CONFIG));
  await run(command);
  return JSON.parse(fs.readFileSync(path.join(home, CONFIG), "utf8"));
};

test.each([
  [GITHUB, GITHUB],
  ["https://ann:p@ss@github.com/acme/shop.git", GITHUB],
  ["https://ann:pass/word@github.com/acme/shop.git", undefined],
  [`${GITHUB}?token=abc`, GITHUB],
  ["git@github.com:acme/shop.git", "git@github.com:acme/shop.git"],
  ["ssh://ann@example.invalid:29418/shop", "ssh://example.invalid:29418/shop"],
  ["ann@example.invalid:shop", "example.invalid:shop"],
  ["ext::sh -c x", undefined],
])("init writes the url of %s as %s", async (remote, url) => {
  const made = team();
  git(made.shop, ["remote", "set-url", "origin", remote]);
  expect(await writtenBy(made, "init shop")).toEqual([{ "repo-path": "./shop", url }]);
});

test("init finds a mirror and its deep places, and writes no url for a folder within a clone", async () => {
  const made = team({ files: { [`apps/a/${LEDGER}`]: adr("1. Keep a ledger", "A ledger.") } });
  git(made.home, "clone --quiet --mirror origin mirrors/billing.git");
  expect(await writtenBy(made, "init mirrors shop/apps")).toEqual([
    { "repo-path": "./mirrors/billing.git", url: expect.stringMatching(/origin$/), include: ["apps/a/docs/adr/**"] },
    { "repo-path": "./shop/apps/a" },
  ]);
  expect((await made.run("concerns --json")).json.searched_repos).toEqual(["billing", "a"]);
});

test
  .skipIf(isWindows)
  .each([
    { "repo-path": "it's $(new); x" },
    { "doc-path": "a b/docs" },
    { "doc-path": "new" },
    { "repo-path": "mirrors/new.git" },
  ])("the command in a missing repo's warning brings it: %j", async (entry) => {
  const { home, origin, ask, run } = team();
  write(home, { [CONFIG]: [{ "repo-name": "new", url: origin, ...entry }] });
  const [, command] = /To get new, run: (.*)/.exec((await ask("ledger")).warnings.join("\n"));
  expect((await run("doctor")).stdout).toContain(command);
  execSync(command, { cwd: home, env: environment(home), stdio: "pipe" });
  expect((await ask("ledger")).matches[0]).toMatchObject({ repo_name: "new", source_file: LEDGER });
});

test("the command holds no login, and is not given for a repo that is there", async () => {
  const { home, ask } = team();
  const url = "https://ann:hunter2@github.com/acme/shop.git";
  write(home, { [CONFIG]: ["gone/docs", "shop/handbook"].map((folder) => ({ "doc-path": folder, url })) });
  const commands = (await ask("ledger")).warnings.filter((warning) => warning.startsWith("To get"));
  expect(commands).toEqual([expect.stringContaining(`To get gone, run: git clone ${GITHUB} `)]);
});

test("a remote caller has no current repo, and learns of no path, and of no repo that it may not see", async () => {
  const { home, shop, ask, fetch } = team();
  git(home, "clone --quiet origin vault");
  git(path.join(home, "vault"), "checkout --quiet --detach");
  fetch({ "docs/note.md": "# Note" });
  git(path.join(home, "vault"), "fetch --quiet");
  write(shop, { [CACHE]: adr("3. Drop it", "No more.", { header: "**Supersedes**: ADR-0001\n" }) });
  write(home, { [CONFIG]: [{ "repo-path": "shop" }, { "repo-path": "vault" }, { "repo-path": "gone", url: GITHUB }] });
  const cwd = process.cwd();
  process.chdir(shop);
  try {
    expect((await ask("ledger")).warnings.join()).toMatch(/To get gone.*vault: origin\/main differs/);
    const answer = await ask("ledger", {}, { remote: { repos: ["shop", "gone"] } });
    expect(answer.matches[0]).toMatchObject({ source_file: LEDGER, status: "accepted" });
    expect(answer.warnings).toContain("Not searched: gone, whose repo-path does not exist.");
    expect(JSON.stringify(answer)).not.toMatch(/vault|git clone|lore-test-/);
  } finally {
    process.chdir(cwd);
  }
});

test.each([
  [{ git: "false" }, false],
  [{ git: 0 }, false],
  [{ git: null }, false],
  [{ Git: false }, false],
  [{ gti: false }, false],
  [{ "use-git": false }, false],
  [{ noGit: true }, false],
  [{ git: GITHUB }, true],
  [{ url: "--upload-pack=x" }, true],
  [{ url: "a\nb" }, true],
  [{ id: 7, org: "acme", wip: false, github: true, uri: "x" }, true],
])("an entry with %j gets a warning, and is served: %s", async (keys, isServed) => {
  const home = scratch({ ...TEAM, [CONFIG]: [{ "doc-path": "shop/docs", ...keys }, { "doc-path": "*/docs" }] });
  const { searched_repos, warnings } = (await runCommand(["concerns", "--json"], home)).json;
  expect(searched_repos.includes("shop")).toBe(isServed);
  expect(warnings[0]).toContain(`"${Object.keys(keys)[0]}"`);
});
