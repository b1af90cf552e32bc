import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { cli, runCommand, scratch, write } from "./helpers";
import { ADR, answering, CONFIG, ENCODINGS, read, readJson, snapshot } from "./setup-helpers";

const repos = (...names: string[]) => Object.fromEntries(names.map((name) => [`${name}/docs/adr/0001-a.md`, ADR]));

const served = async (cwd: string, options = {}, args: string[] = []) =>
  (await runCommand(["concerns", "--json", ...args], cwd, options)).json.searched_repos;

describe("finding repos", () => {
  test("inside a repo, takes it and its siblings, and writes relative paths in the working directory", async () => {
    const home = scratch({ ...repos("code/a", "code/b", "code/.hidden", "code/node_modules"), "code/plain/x.txt": "" });
    const cwd = path.join(home, "code/a");
    const { status, stdout } = await runCommand(["init"], cwd, { home });
    expect(status).toBe(0);
    expect(stdout).toMatch(/\+ b .*1 ADR/);
    expect(readJson(cwd, CONFIG)).toEqual([{ "repo-path": "." }, { "repo-path": "../b" }]);
    expect(await served(cwd, { home })).toEqual(["a", "b"]);
  });

  test.each([
    { layout: "doc/adr", files: { "r/doc/adr/0001-a.md": ADR } },
    { layout: "a capital", files: { "r/Docs/adr/0001-a.md": ADR } },
    { layout: "top-level adr/", files: { "r/adr/0001-a.md": ADR } },
    { layout: ".adr-dir", files: { "r/.adr-dir": "notes/log\n", "r/notes/log/0001-a.md": ADR } },
    {
      layout: ".log4brains.yml",
      files: { "r/.log4brains.yml": "project:\n  adrFolder: ./log\n", "r/log/20200101-a.md": ADR },
    },
    {
      layout: "the folder that has the decisions",
      files: { "r/CLAUDE.md": "# Rules", "r/docs/guide.md": "# Guide", "r/decisions/0001-a.md": ADR },
    },
    { layout: "a repo named HOME", files: repos("HOME"), root: "./HOME" },
    { layout: "a name like a glob", files: repos("[r] (1)"), root: "./[r] (1)" },
  ])("writes an entry that the server reads: $layout", async ({ files, root = "./r" }) => {
    const home = scratch(files);
    await runCommand(["init"], home);
    expect(readJson(home, CONFIG)).toEqual([{ "repo-path": root }]);
    expect((await runCommand(["resolve", "postgres", "--json"], home)).json.matches).toHaveLength(1);
  });

  test("a repo with only lumem's memory is served without its private files", async () => {
    const fact = "# Notes\n\n- [2026-01-02] Orders live in Postgres.\n";
    const files = [
      "memory/project.md",
      "memory/preference.md",
      "local/a.md",
      "local/adr/0001-a.md",
      "notes.md",
      "x/y.md",
    ];
    const home = scratch(Object.fromEntries(files.map((file) => [`r/.lumem/${file}`, fact])));
    await runCommand(["init"], home);
    const { matches } = (await runCommand(["resolve", "postgres", "--json"], home)).json;
    expect(matches.map(({ source_file, also_in }) => [source_file, also_in])).toEqual([
      [".lumem/memory/project.md", undefined],
    ]);
  });

  test("says why a folder is left out, and writes nothing when nothing is found", async () => {
    const home = scratch({
      "guide/docs/a.md": "# A",
      "bare/main.c": "",
      "linked/x": "",
      ...repos(".elsewhere"),
    });
    fs.symlinkSync(path.join(home, ".elsewhere/docs"), path.join(home, "linked/docs"), "junction");
    const { status, stdout } = await runCommand(["init"], home);
    expect(stdout).toMatch(/bare: .*no decisions.*\n.*guide: .*no known layout.*\n.*linked: .*\n.*docs: .*leads out/);
    expect(status).toBe(1);
    expect(fs.existsSync(path.join(home, CONFIG))).toBe(false);
  });

  test("a named folder that is a repo counts, with its sub-projects", async () => {
    const home = scratch(repos("mono", "mono/api"));
    await runCommand(["init", "mono"], home);
    expect(await served(home)).toEqual(["mono", "api"]);
  });

  test("clashing names get a repo-name", async () => {
    const home = scratch(repos("one/api", "two/API"));
    await runCommand(["init", "one", "two", "one"], home);
    expect(readJson(home, CONFIG)).toEqual([
      { "repo-path": "./one/api" },
      { "repo-name": "two-API", "repo-path": "./two/API" },
    ]);
  });
});

describe("the file", () => {
  test("--user writes under XDG_CONFIG_HOME, with paths from the home folder", async () => {
    const home = scratch(repos("code/a"));
    const env = { XDG_CONFIG_HOME: path.join(home, "xdg") };
    await runCommand(["init", "code", "--user"], home, { env });
    expect(readJson(home, "xdg/lore-mcp", CONFIG)).toEqual([{ "repo-path": "~/code/a" }]);
    expect(await served(home, { env })).toEqual(["a"]);
  });

  test("--config names it, and paths are relative to it", async () => {
    const home = scratch(repos("a"));
    await runCommand(["init", "--config", "team/lore.json"], home);
    expect(readJson(home, "team/lore.json")).toEqual([{ "repo-path": "../a" }]);
  });

  test("warns when another config outranks it", async () => {
    const home = scratch({ ...repos("a"), [CONFIG]: [] });
    expect((await runCommand(["init", "--user"], home)).stderr).toContain(`still ${path.join(home, CONFIG)}`);
  });

  test.each(Object.entries(ENCODINGS))(
    "adds to the object form, keeping comments, tabs, CRLF and %s",
    async (_, encode) => {
      const lines = (...middle: string[]) =>
        ["// Équipe", "{", '\t"repos": [', ...middle, "\t],", '\t"synonyms": [["a", "b"]],', "}"].join("\r\n");
      const home = scratch({ ...repos("a", "b"), [CONFIG]: encode(lines('\t\t{ "doc-path": "a/docs" } // ours')) });
      await runCommand(["init"], home);
      expect(fs.readFileSync(path.join(home, CONFIG))).toEqual(
        encode(lines('\t\t{ "doc-path": "a/docs" }, // ours', "\t\t{", '\t\t\t"repo-path": "./b"', "\t\t}")),
      );
    },
  );

  test.each(["", "[]", '{"repos":[]}', '[{"nonsense":1},]'])("adds to %j, and twice equals once", async (text) => {
    const home = scratch({ ...repos("a", "b"), [CONFIG]: text });
    await runCommand(["init"], home);
    const once = snapshot(home);
    expect(await runCommand(["init"], home)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Nothing to add"),
    });
    expect(snapshot(home)).toEqual(once);
    expect(await served(home)).toEqual(["a", "b"]);
  });

  test.each(["*/docs", "a", "~/a/docs"])("a repo that %s covers is not added again", async (docPath) => {
    const home = scratch({ ...repos("a"), [CONFIG]: [{ "doc-path": docPath }] });
    expect((await runCommand(["init"], home)).stdout).toContain("already in the config");
    expect(readJson(home, CONFIG)).toHaveLength(1);
  });

  test.each([
    { why: "--dry-run", args: ["--dry-run"], config: "[]", status: 0, says: '+    "repo-path": "./a"' },
    { why: "a broken config", args: [], config: "[{", status: 1, says: "not valid JSON" },
    { why: "a config of the wrong shape", args: [], config: "{}", status: 1, says: '"repos" array' },
    { why: "a skipped entry", args: [], config: '[{"repo-path":"a","exlude":["x"]}]', status: 1, says: '"exlude"' },
    { why: "a missing folder", args: ["nope"], config: "[]", status: 1, says: "nope is not a folder" },
    { why: "two targets", args: ["--user", "--config", "x"], config: "[]", status: 2, says: "not both" },
  ])("writes nothing on $why", async ({ args, config, status, says }) => {
    const home = scratch({ ...repos("a"), [CONFIG]: config });
    const before = snapshot(home);
    const run = await runCommand(["init", ...args], home);
    expect(run.stdout + run.stderr).toContain(says);
    expect(run.status).toBe(status);
    expect(snapshot(home)).toEqual(before);
  });
});

describe("a Lumina Vault marker", () => {
  const VAULT = { "repo-name": "shop-cart-vault", "doc-path": "~/.vaults/shop/cart", format: "lumina-vault" };
  const withMarker = () =>
    scratch({
      ...repos("a"),
      "a/.luminavault.json": { project: "shop", subproject: "cart", path: "HOME/.vaults" },
      ".vaults/shop/cart/decisions.md": "# Decisions\n## 2026-03-02\n- Prices are whole cents.\n",
    });

  test("is only proposed without a terminal, even with a yes piped in", () => {
    const home = withMarker();
    expect(cli(["init"], home, { input: "y\n" }).stdout).toContain(JSON.stringify(VAULT));
    expect(read(home, CONFIG)).not.toContain("vault");
  });

  test.each(["n\n", "\n", ""])("is not added on the answer %j", async (answer) => {
    const home = withMarker();
    answering(answer, ["init"], home);
    expect(await served(home)).toEqual(["a"]);
  });

  test("is added on a yes, and not proposed again", async () => {
    const home = withMarker();
    answering("y\n", ["init"], home);
    expect(readJson(home, CONFIG)[1]).toEqual(VAULT);
    expect((await runCommand(["resolve", "cents", "--json"], home)).json.matches[0].repo_name).toBe("shop-cart-vault");
    expect((await runCommand(["init"], home)).stdout).not.toContain("Lumina");
  });

  test.each([{ project: "../.." }, { project: "absent" }, "{"])(
    "%j gives a warning and no proposal",
    async (marker) => {
      const home = withMarker();
      write(home, { "a/.luminavault.json": marker });
      expect(answering("y\n", ["init"], home).stderr).toContain(".luminavault.json names");
      expect(await served(home)).toEqual(["a"]);
    },
  );
});
