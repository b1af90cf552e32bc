import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { CACHE, git, LEDGER, makeRepo, NEW_RECORD, QUEUE, RECORDS, team } from "./clones";
import { adr, CONFIG } from "./fixtures";
import { isWindows, write } from "./helpers";
import { standIn } from "./stand-in";

const REMOTE = { remote: { repos: undefined } };
const PRIVATE = "docs/adr/private/0009-layoffs.md";

function withPrivateRecord() {
  const made = team({ files: { ...RECORDS, ".gitignore": "private/\nout/\n" } });
  const rest = "\n## Alternatives\n\n- **Kafka**: too dear for the layoffs.\n";
  write(made.shop, {
    [PRIVATE]: adr("9. Plan the layoffs", "The [layoffs](gone.md) empty the ledger.", {
      header: "**Supersedes**: ADR-0001\n",
      rest,
    }),
    "docs/adr/private/layoffs.md": new Uint8Array(100),
    "out/adr/0001-a.md": adr("1. Built", "Built."),
  });
  write(made.home, { "plan.md": "- Use Kafka for events\n" });
  return made;
}

test.each([
  ["resolve ledger", "export"],
  ["concerns", "export --html"],
  ["features shop --json", "export --mermaid"],
  ["lint", "lint --format github"],
  ["check plan.md", "check plan.md --format github"],
])("what git ignores is in %s, and not in %s", async (local, shared) => {
  const { run } = withPrivateRecord();
  const output = async (command) => run(command).then(({ stdout, stderr }) => stdout + stderr);
  expect(await output(local)).toContain("layoffs");
  const shown = await output(shared);
  expect(shown).not.toMatch(/layoffs|error: /);
  expect(shown).not.toBe("");
});

test("a remote caller gets no text, name or note of it", async () => {
  const { shop, ask, served } = withPrivateRecord();
  if (!isWindows) fs.symlinkSync("../../../../gone", path.join(shop, "docs/adr/private/layoffs-link.md"));
  expect(await served()).toContain(PRIVATE);
  expect(await served(REMOTE)).toEqual([LEDGER, QUEUE]);
  const answer = await ask("ledger", {}, REMOTE);
  expect(answer.matches).toHaveLength(1);
  expect(JSON.stringify(answer)).not.toMatch(/layoffs|0009|private/);
});

test("it is found by its words, and never sent for embedding", async () => {
  const { ask } = withPrivateRecord();
  const { sent } = await standIn();
  expect(JSON.stringify(await ask("ledger"))).toContain(PRIVATE);
  const texts = sent().join();
  expect(texts).toContain("One ledger for each cart");
  expect(texts).not.toContain("layoffs");
});

test("init and doctor say so, and init calls left out only what is not read", async () => {
  const { home, run, doctor } = withPrivateRecord();
  const promise = "never exported, served over HTTP, annotated or sent for embedding";
  expect(await doctor()).toMatch(new RegExp(`git ignores 1 document: .*${promise}`));
  fs.rmSync(path.join(home, CONFIG));
  const { stdout } = await run("init shop");
  expect(stdout).toContain(`git ignores ${PRIVATE}: served over stdio and on the terminal, and ${promise}`);
  expect(stdout).toContain("left out out/: it is ignored by git");
});

test("git decides, and a change to any of its ignore files or to the index shows in the next answer", async () => {
  const { home, shop, served } = team();
  write(shop, NEW_RECORD);
  const steps = [
    [{ "shop/.gitignore": "0003-CACHE.md\n0001-*\n" }, git(shop, "config --default false core.ignoreCase") !== "true"],
    [{ "shop/.gitignore": "*.md\n" }, false],
    [{ "shop/docs/.gitignore": "!0003-*\n" }, true],
    [{ "shop/docs/.gitignore": "", "shop/.gitignore": "", "shop/.git/info/exclude": "0003-*" }, false],
    [{ "shop/.git/info/exclude": "" }, true],
    [{ ".config/git/ignore": "0003-*" }, false],
    [{ ".gitconfig": "[core]\nexcludesFile = ~/mine\n" }, true],
    [{ mine: "docs" }, false],
  ] as const;
  for (const [files, isShared] of steps) {
    write(home, files);
    expect(await served(REMOTE), JSON.stringify(files)).toEqual([LEDGER, QUEUE, ...(isShared ? [CACHE] : [])]);
  }
  git(shop, `add --force ${CACHE}`);
  expect(await served(REMOTE)).toContain(CACHE);
});

test("a clone in an ignored folder is ignored too, and so is what a clone within ignores", async () => {
  const { shop, served } = withPrivateRecord();
  makeRepo(path.join(shop, "docs/out"), { "a.md": "# A" });
  write(makeRepo(path.join(shop, "docs/inner"), { "b.md": "# B", ".gitignore": "c.md" }), { "c.md": "# C" });
  expect(await served()).toEqual(expect.arrayContaining(["docs/out/a.md", "docs/inner/c.md"]));
  expect(await served(REMOTE)).toEqual([LEDGER, QUEUE, "docs/inner/b.md"]);
});

test.skipIf(isWindows)("nothing more is shared while git fails", async () => {
  const { shop, served, wrapGit } = withPrivateRecord();
  wrapGit('case "$*" in *check-ignore*) exit 128; esac');
  expect(await served(REMOTE)).toEqual([LEDGER, QUEUE]);
  wrapGit();
  expect(await served(REMOTE)).toEqual([LEDGER, QUEUE]);
  wrapGit("exit 128");
  git(shop, "checkout --quiet -b spike");
  expect(await served(REMOTE)).toEqual([LEDGER, QUEUE]);
});

test.each([".gitignore", ".git/info/exclude", "../.config/git/ignore"])(
  "with no git, no untracked file is shared where %s has a rule, and a warning says so",
  async (ignoreFile) => {
    const { shop, served, warnings } = team({ files: { ...RECORDS, "docs/café.md": "# Café" } });
    write(shop, NEW_RECORD);
    vi.stubEnv("PATH", "");
    const tracked = [LEDGER, QUEUE, "docs/café.md"];
    expect([(await served(REMOTE)).toSorted(), await warnings()]).toEqual([[...tracked, CACHE].toSorted(), []]);
    write(shop, { [ignoreFile]: "0003-*" });
    expect(await served()).toContain(CACHE);
    expect((await served(REMOTE)).toSorted()).toEqual(tracked);
    expect(await warnings(REMOTE)).toEqual([expect.stringMatching(/git is not on the PATH.*not exported or shared/)]);
  },
);

test("nor is an ignored file named among the places that a doc-path misses", async () => {
  const { shop, ask } = team({ entry: { "doc-path": "shop/docs" }, files: { ...RECORDS, ".gitignore": "pay-*" } });
  write(shop, { "pay-decisions.md": "# Pay", "rfcs/0001-a.md": "# A" });
  const answer = JSON.stringify(await ask("zebra", {}, REMOTE));
  expect(answer).toContain("not read, in rfcs/");
  expect(answer).not.toContain("pay-");
});

test("the local user is told how many a shared output lacks, and its readers are not", async () => {
  const { run, warnings } = withPrivateRecord();
  const told = "Left out 1 document that git ignores";
  for (const command of ["export", "export --html", "export --mermaid"]) {
    const { stdout, stderr } = await run(command);
    expect([stderr.includes(told), stdout.includes("git ignores")], command).toEqual([true, false]);
  }
  for (const command of ["lint --format github", "check plan.md --format github"])
    expect((await run(command)).stdout).toContain(`::warning::${told}`);
  expect((await run("lint")).stderr).not.toContain(told);
  expect(await warnings(REMOTE)).toEqual([]);
});
