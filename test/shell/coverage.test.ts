import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { settingsFor } from "../../src/shell/calls";
import { globsOf } from "../../src/shell/config/globs";
import type { Settings } from "../../src/shell/config/settings";
import { readWorkspace } from "../../src/shell/workspace/read-workspace";
import { Scheduler } from "../../src/shell/workspace/scheduler";
import { git } from "./clones";
import { isWindows, runCommand, scratch, write } from "./helpers";
import { ADR, CONFIG, readJson } from "./setup-helpers";

const each = (...paths: string[]) => Object.fromEntries(paths.map((file) => [file, `${ADR}\n${file}\n`]));
const paths = ({ files }) => files.map((file) => file.path).sort();

async function read(home: string, wanted?: string, remote?) {
  const settings = settingsFor({ configFlag: path.join(home, CONFIG), remote }) as Settings;
  const repos = settings.repos.filter(({ name }) => wanted === undefined || name === wanted);
  return { ...(await readWorkspace(settings, repos, new Scheduler({}))), warnings: settings.warnings };
}

describe("an entry", () => {
  const REPO = each("r/docs/adr/1.rst", "r/adr/1.adoc", "r/DECISIONS.md", "r/web/adr/1.md", "r/api/adr/1.md");

  test.each([
    [{ "doc-path": "r/docs" }, "docs/adr/1.rst", ["DECISIONS.md", "adr/**"]],
    [{ "doc-path": "r/docs", include: ["adr"], exclude: ["DECISIONS.md"] }, "adr/1.adoc docs/adr/1.rst", []],
    [{ "repo-path": "*" }, "DECISIONS.md adr/1.adoc docs/adr/1.rst", []],
    [
      { "repo-path": "r", include: ["{web,api}/adr/**"], exclude: ["docs", "/adr/*"] },
      "DECISIONS.md api/adr/1.md web/adr/1.md",
      [],
    ],
  ])("%j reads %s", async (entry, files, uncovered) => {
    const [tree] = (await read(scratch({ ...REPO, [CONFIG]: [entry] }))).repos;
    expect([paths(tree).join(" "), tree.uncovered]).toEqual([files, uncovered]);
  });

  test("sees a new place at the top on the next call, and never lists a folder of sources", async () => {
    const home = scratch({
      ...each("r/src/a/adr/1.md", "r/src/b/x.md"),
      [CONFIG]: [{ "repo-path": "r", include: ["src/a/adr"] }],
    });
    await read(home);
    write(home, each("r/rfcs/0001-a.md"));
    const readdir = vi.spyOn(fs, "readdirSync");
    onTestFinished(() => readdir.mockRestore());
    expect(paths((await read(home)).repos[0])).toEqual(["rfcs/0001-a.md", "src/a/adr/1.md"]);
    const inSources = readdir.mock.calls
      .map(([folder]) => String(folder))
      .filter((folder) => folder.includes(`${path.sep}src`));
    expect(inSources).toEqual([path.join(home, "r/src/a/adr")]);
  });

  test.skipIf(isWindows)("stays inside its repo", async () => {
    const home = scratch({
      ...each("out/adr/1.md", "r/.git/adr/1.md", "r/rfcs/0001-a.md", "r/.env"),
      [CONFIG]: [{ "repo-path": "r", include: [".git/**", "up/adr/**", "../out/**"] }],
    });
    const links = {
      docs: "../out",
      adr: ".git/adr",
      up: "../out",
      "DECISIONS.md": ".env",
      "GEMINI.md": "../out/adr/1.md",
    };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(home, "r", name));
    const { repos, warnings } = await read(home);
    expect(paths(repos[0])).toEqual(["rfcs/0001-a.md"]);
    expect(repos[0].skipped.map((skip) => skip.path).sort()).toEqual(Object.keys(links).sort());
    expect(warnings).toEqual([expect.stringContaining("leads out of the repo")]);
  });

  test("whose docs folder is missing still serves the conventions, and says so", async () => {
    const entries = [{ "doc-path": "r/docs" }, { "doc-path": "r/uncloned" }, { "repo-path": "gone" }];
    const { repos, unreachable } = await read(scratch({ "r/CLAUDE.md": "# Rules", [CONFIG]: entries }));
    expect(repos).toMatchObject([{ files: [{ path: "CLAUDE.md" }], skipped: [{ path: "docs/" }] }]);
    expect(unreachable.map(({ key }) => key)).toEqual([undefined, "repo-path"]);
  });

  test.each([
    ["apps\\web\\adr\\**", ["apps/web/adr/**"]],
    ["app/\\[id\\]/**", ["app/\\[id\\]/**"]],
    ["{a,b/c}/adr", ["a/adr", "b/c/adr"]],
    ...["!a", "{..,a}/b", "~/a", "{a,b}".repeat(30), "{1..99999999}"].map((glob) => [glob, []]),
  ])("includes %s as %j", (glob, globs) => {
    const { warnings, ...result } = globsOf({ include: [glob] }, "include");
    expect([result.globs.sort(), warnings.length]).toEqual([globs, Number(globs.length === 0)]);
  });
});

describe("siblings", () => {
  const FILES = {
    ...each(
      "a/adr/1.md",
      "b/adr/1.md",
      "b/DECISIONS.md",
      "b/docs/guide.md",
      "b/docs/feature/x/decisions.md",
      "c/adr/1.md",
    ),
    [CONFIG]: [{ "repo-path": "*" }, { "repo-path": "gone" }],
  };

  test("have only their records and logs, and spare what a whole read kept", async () => {
    const home = scratch(FILES);
    const whole = await read(home, "b");
    const { siblings } = await read(home, "a");
    expect(siblings.map(paths)).toEqual([["DECISIONS.md", "adr/1.md"], ["adr/1.md"]]);
    expect((await read(home, "b")).repos[0]).toBe(whole.repos[0]);
    expect((await read(home, "a")).siblings[0]).toBe(siblings[0]);
  });

  test("are only those that a token may see", async () => {
    const { siblings } = await read(scratch(FILES), "a", { repos: ["a", "c"] });
    expect(siblings.map(({ name, docPath }) => [name, docPath])).toEqual([["c", "."]]);
  });
});

describe("a linked worktree", () => {
  const FILES = {
    ...each("shop/docs/adr/1.md", "shop-fix/docs/adr/1.md", "lib/docs/adr/1.md"),
    "shop/.git/HEAD": "",
    "shop/.git/worktrees/shop-fix/commondir": "../..\n",
    "shop-fix/.git": "gitdir: ../shop/.git/worktrees/shop-fix\n",
    "lib/.git": "gitdir: ../shop/.git/modules/lib\n",
  };

  test.each([
    [[{ "doc-path": "*/docs" }], "lib shop"],
    [[{ "repo-path": "shop-*" }], "shop-fix"],
    [[{ "repo-path": "s*" }, { "repo-path": "shop-fix" }], "shop shop-fix"],
  ])("under %j leaves %s", async (entries, names) => {
    expect((await read(scratch({ ...FILES, [CONFIG]: entries }))).repoNames.join(" ")).toBe(names);
  });

  test("is left out by init, unless it is named", async () => {
    const home = scratch(FILES);
    expect((await runCommand(["init"], home)).stdout).toContain("shop-fix: left out, as it is a git worktree of shop");
    expect((await runCommand(["init", "shop-fix"], home)).stdout).toContain("+ shop-fix");
  });
});

describe("a look through the repo", () => {
  const FILES = {
    ...each("r/CLAUDE.md", "r/web/adr/1.md", "r/out/adr/1.md", "r/api/gen/adr/1.md", "r/api/out/adr/1.md"),
    ...each("r/lib/adr/1.md", "r/test/adr/1.md", "r/tmp/adr/1.md", "go/pkg/adr/1.md"),
    "r/.gitignore": "out/\n",
    "r/.git/info/exclude": "tmp\n",
    "r/api/.gitignore": "/gen\n!out/\n",
    "r/lib/.git": "",
  };

  test("by init includes the deep places, names what it left out, and adds new ones later", async () => {
    const home = scratch(FILES);
    git(home, "init --quiet r");
    const { stdout } = await runCommand(["init"], home);
    expect(stdout).toContain("left out api/gen/, out/, tmp/: each is ignored by git");
    expect(stdout).toMatch(/go: left out.*lib\/: it is a git repo of its own.*test\/: it holds fixtures/s);
    write(home, each("r/app/AGENTS.md"));
    await runCommand(["init"], home);
    expect(readJson(home, CONFIG)).toEqual([
      { "repo-path": "./r", include: ["api/out/adr/**", "web/adr/**", "app/AGENTS.md"] },
    ]);
  });

  test("by doctor gives the line to add, and is content once it is there", async () => {
    const home = scratch({ ...FILES, [CONFIG]: [{ "repo-path": "r" }] });
    const uncovered = async () =>
      (await runCommand(["doctor", "--json"], home)).json.findings.filter(({ rule }) => rule === "uncovered");
    const [{ fix }] = await uncovered();
    write(home, { [CONFIG]: `[{ "repo-path": "r", ${/"include".*/.exec(fix)} }]` });
    expect(await uncovered()).toEqual([]);
  });
});

test("init --user leaves a config that a sibling and the home folder find, and plain init points to it", async () => {
  const home = scratch({ ...each("code/a/docs/adr/1.md", "code/b/adr/1.md") });
  const inRepo = path.join(home, "code/a");
  await runCommand(["init", "--user"], inRepo, { home });
  for (const cwd of [path.join(home, "code/b"), home])
    expect((await runCommand(["concerns", "--json"], cwd, { home })).json.searched_repos).toEqual(["a", "b"]);
  expect((await runCommand(["init"], inRepo, { home })).stderr).toContain("init --user");
});
