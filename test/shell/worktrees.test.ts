import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { listResources } from "../../src/shell/mcp/resource-handlers";
import { commit, git, makeRepo } from "./clones";
import { adr, CONFIG } from "./fixtures";
import { cli, runCommand, scratch, write } from "./helpers";

const [CENTS, LAYOFFS, MONEY] = ["docs/adr/0001-cents.md", "docs/adr/0002-layoffs.md", "src/billing/money.ts"];
const FILES = {
  [CENTS]: adr("1. Cents", `Count whole cents in \`${MONEY}\`.`),
  [LAYOFFS]: adr("2. Layoffs", "Half must go."),
  [MONEY]: "1\n",
};
const NEW = { "docs/adr/0003-cache.md": adr("3. Cache", "Prices sit in a cache.") };
const APP = { "repo-path": "app", exclude: ["docs/adr/0002-*"] };
const under = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [path.posix.join(folder, name), text]));

/** A clone `app`, and its worktree with one more record. */
function checkouts(entries: object[], { at = "app-wt", folder = "" } = {}) {
  const home = scratch({ [CONFIG]: entries });
  const [app, worktree] = [makeRepo(path.join(home, "app"), under(folder, FILES)), path.join(home, at)];
  git(app, ["worktree", "add", "--quiet", worktree]);
  commit(worktree, under(folder, NEW));
  return { home, app, worktree };
}

const briefIn = (cwd: string, home: string) => cli(["brief"], cwd, { home }).stdout;
const titlesIn = (brief: string) => (brief.match(/^- .*?: ".*?"/gm) ?? []).map((line) => line.slice(2)).sort();

test.each([
  [APP, {}],
  [{ ...APP, exclude: [".claude", "app/docs/adr/0002-*"] }, { at: "app/.claude/worktrees/x" }],
  [{ "repo-path": "*", exclude: ["0002-*"] }, {}],
  [{ "doc-path": "app/docs", exclude: ["adr/0002-*"] }, {}],
  [{ ...APP, "repo-path": "app/pkg", "repo-name": "app" }, { folder: "pkg" }],
])("in a worktree, %j is read from there, once, less what it excludes", (entry, options) => {
  const { home, worktree } = checkouts([entry], options);
  const brief = briefIn(path.join(worktree, options.folder ?? "", "src"), home);
  expect(brief).toContain("1 repo in view: app (current).");
  expect(titlesIn(brief)).toEqual(['app: "Cache"', 'app: "Cents"']);
});

test("so is a doc-path that is a clone of its own, and a bare clone", () => {
  const home = scratch({ [CONFIG]: [{ "doc-path": "book", "repo-name": "book", exclude: ["book/adr/0002-*"] }] });
  git(
    makeRepo(path.join(home, "book"), { "adr/0001-a.md": FILES[CENTS], "adr/0002-b.md": FILES[LAYOFFS] }),
    "worktree add --quiet ../book-wt",
  );
  write(home, { "book-wt/adr/0003-c.md": adr("3. Cache", "A cache.") });
  expect(titlesIn(briefIn(path.join(home, "book-wt"), scratch()))).toEqual(['book: "Cache"', 'book: "Cents"']);

  git(home, ["clone", "--quiet", "--bare", makeRepo(path.join(home, "origin"), FILES), "app.git"]);
  git(path.join(home, "app.git"), "worktree add --quiet ../fix");
  write(home, { [CONFIG]: [{ ...APP, "repo-path": "app.git" }], ...under("fix", NEW) });
  expect(titlesIn(briefIn(path.join(home, "fix"), home))).toEqual(['app: "Cache"', 'app: "Cents"']);
});

test.each([
  ["a deeper entry", [{ "repo-path": "app" }, { "doc-path": "app/docs/adr", exclude: ["0002-*"] }]],
  ["a deeper entry alone", [{ "doc-path": "app/docs/adr", exclude: ["0002-*"] }]],
  ["a skipped entry", [{ "repo-path": "app", exlude: ["0002-*"] }]],
  ["an entry above", [{ "repo-path": ".", exclude: [`app/${LAYOFFS}`] }]],
])("what %s hides is hidden in a worktree too", async (_, entries) => {
  const { home, app } = checkouts(entries);
  const [worktree, user] = [path.join(scratch(), "fix"), scratch()];
  git(app, ["worktree", "add", "--quiet", worktree]);
  const args = ["context", "fix", "--source-file", LAYOFFS, "--config", path.join(home, CONFIG)];
  expect(await runCommand(args, worktree, { home: user })).toMatchObject({ status: 1, stdout: "" });
});

test("a worktree with an entry of its own is read by that", () => {
  const { home, worktree } = checkouts([APP, { "repo-path": "app-wt", exclude: ["0001-*", "0002-*"] }]);
  expect(titlesIn(briefIn(worktree, home))).toEqual(['app-wt: "Cache"', 'app: "Cents"']);
});

test("a remote caller gets the configured folder, wherever the server runs", async () => {
  const { home, worktree } = checkouts([APP]);
  const spy = vi.spyOn(process, "cwd").mockReturnValue(worktree);
  onTestFinished(() => spy.mockRestore());
  const served = async (session = {}) =>
    (await listResources(undefined, { configFlag: path.join(home, CONFIG), ...session })).resources.length;
  expect([await served(), await served({ remote: { repos: ["app"] } }), await served()]).toEqual([2, 1, 2]);
});

test("the hook, check --diff and draft work in a worktree within the repo", async () => {
  const { home, app, worktree } = checkouts([APP], { at: "app/.claude/worktrees/x" });
  for (const [cwd, edited] of [
    [worktree, worktree],
    [app, worktree],
    [worktree, app],
  ]) {
    const tool_input = { file_path: path.join(edited, MONEY) };
    const input = JSON.stringify({ hook_event_name: "PostToolUse", cwd, tool_name: "Edit", tool_input });
    expect(cli(["hook"], cwd, { home, input }).stdout).toContain(`(${CENTS}:`);
  }
  write(worktree, { [MONEY]: "2\n" });
  const input = `${git(worktree, "diff")}\n`;
  expect(cli(["check", "--diff"], worktree, { home, input }).stdout).toContain("bear on 1 of 1");
  expect((await runCommand(["draft", "X"], worktree, { home })).stderr).toMatch(/Save it as docs.adr.0004-x/);
});

test("a clone beside a doc-path is its own repo, less what that excludes; a submodule is not", async () => {
  const team = scratch({
    [CONFIG]: [{ "doc-path": "handbook", "repo-name": "book", exclude: [`shop/${LAYOFFS}`] }, { "repo-path": "app" }],
    "handbook/adr/0001-a.md": adr("1. Be kind", "Be kind."),
  });
  const [home, shop, app] = [scratch(), ...["shop", "app"].map((name) => makeRepo(path.join(team, name), FILES))];
  git(app, ["submodule", "--quiet", "add", shop, "lib"]);
  const repoOf = async (cwd: string) => (await runCommand(["draft", "X", "--json"], cwd, { home })).json.repo_name;
  expect([await repoOf(shop), await repoOf(path.join(team, "handbook")), await repoOf(path.join(app, "lib"))]).toEqual([
    "shop",
    "book",
    "app",
  ]);
  expect(titlesIn(briefIn(shop, home)).filter((line) => line.startsWith("shop"))).toEqual(['shop: "Cents"']);
});

test("docs that the worktree lacks, as git ignores them, are read where they lie", async () => {
  const home = scratch({ [CONFIG]: [{ "repo-path": "app" }] });
  const app = makeRepo(path.join(home, "app"), { ...FILES, ".gitignore": "docs/" });
  git(app, "worktree add --quiet ../app-wt");
  const { json } = await runCommand(["resolve", "cents", "--json"], path.join(home, "app-wt"), { home });
  expect(json.matches[0].source_file).toBe(CENTS);
});
