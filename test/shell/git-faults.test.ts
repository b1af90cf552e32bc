import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hurryGit } from "../../src/shell/git/run-git";
import { CACHE, commit, git, LEDGER, makeRepo, NEW_RECORD, QUEUE, RECORDS, team } from "./clones";
import { adr, CONFIG } from "./fixtures";
import { cli, isWindows, runCommand, write } from "./helpers";

const AS_THEY_LIE = { [LEDGER]: "", [QUEUE]: "" };

describe.skipIf(isWindows)("when git cannot answer, the files are served as they lie, and doctor says why", () => {
  test.each([
    ["an old git", "echo 'unknown option: --no-optional-locks' >&2; exit 129", "is too old"],
    ["another owner's repo", "export GIT_TEST_ASSUME_DIFFERENT_OWNER=1", "refuses a repo that another user owns"],
    ["a git that fails part of the way", 'case "$*" in *diff-tree*) echo "bad $PWD" >&2; exit 128; esac', "failed"],
    ["a git that is killed", "kill -9 $$", "failed"],
  ])("%s", async (_, lines, why) => {
    const { home, fetch, wrapGit, marks, warnings, doctor } = team();
    fetch(NEW_RECORD);
    wrapGit(lines);
    expect(await marks()).toEqual(AS_THEY_LIE);
    expect(await warnings()).toEqual([expect.stringContaining(`shop: git ${why}`)]);
    expect((await warnings()).join()).not.toContain(home);
    expect(await doctor()).toContain(`note: shop: its files are read as they lie, as git ${why}`);
  });

  test("a git that hangs is waited for once, and brief still has the repo", async () => {
    const { home, fetch, wrapGit, marks, warnings } = team();
    fetch(NEW_RECORD);
    const started = wrapGit("exec sleep 600");
    hurryGit(1);
    onTestFinished(() => hurryGit(Infinity));
    expect(await marks()).toEqual(AS_THEY_LIE);
    started();
    expect(await warnings()).toEqual([expect.stringContaining("git gave no answer in time")]);
    expect(started()).toEqual([]);
    expect(cli(["brief"], home)).toMatchObject({ status: 0, stdout: expect.stringContaining("shop") });
  });

  test("a fault that has passed is forgotten in time", async () => {
    const { fetch, wrapGit, marks } = team();
    fetch(NEW_RECORD);
    wrapGit("exit 128");
    expect(await marks()).toEqual(AS_THEY_LIE);
    wrapGit();
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 3600_000);
    onTestFinished(() => clock.mockRestore());
    expect(await marks()).toHaveProperty([CACHE], "upstream");
  });

  test("with no git, and none is taken from the repo by a relative PATH", async () => {
    const { shop, fetch, marks, warnings, doctor } = team();
    fetch(NEW_RECORD);
    fs.writeFileSync(path.join(shop, "git"), "#!/bin/sh\n: > ran\n", { mode: 0o755 });
    vi.stubEnv("PATH", ".:");
    expect(await marks()).toEqual(AS_THEY_LIE);
    expect(await warnings()).toEqual([]);
    expect(await doctor()).toContain("git is not on the PATH");
    expect(fs.readdirSync(shop)).not.toContain("ran");
  });

  test("a bare clone has no files, so it is not searched", async () => {
    const { wrapGit, warnings } = team({ flags: "--mirror" });
    wrapGit("exit 128");
    expect(await warnings()).toEqual([expect.stringMatching(/^Not searched: shop.*git failed/)]);
  });

  test('"git": false starts no git at all', async () => {
    const { fetch, wrapGit, marks, run } = team({ entry: { git: false, exclude: ["x"] } });
    fetch(NEW_RECORD);
    const started = wrapGit();
    expect(await marks()).toEqual(AS_THEY_LIE);
    for (const command of ["doctor", "export", "lint"]) expect((await run(command)).status).toBe(0);
    expect(started()).toEqual([]);
  });
});

describe("where git pull would bring nothing, a warning comes only if a document differs", () => {
  const rebase = (shop) => {
    git(shop, "checkout --quiet -b spike");
    commit(shop, { "other.c": "" });
    expect(() => git(shop, "rebase --exec false HEAD~")).toThrow();
  };
  test.each([
    ["HEAD is detached", "", (shop) => git(shop, "checkout --quiet --detach"), "fetch"],
    ["a rebase is under way", "", rebase, "fetch"],
    ["the clone has no commit that both branches share", "--depth=1", () => "", "fetch --depth=1"],
    ["the clone is partial", "--filter=blob:none", () => "", "fetch"],
  ])("%s", async (why, flags, prepare, fetch) => {
    const { origin, shop, marks, warnings, doctor } = team({ flags });
    prepare(shop);
    commit(origin, { "main.c": "int x;" });
    git(shop, fetch);
    expect(await warnings()).toEqual([]);
    commit(origin, { ...NEW_RECORD, [LEDGER]: adr("1. Keep a ledger", "Changed.") });
    git(shop, fetch);
    expect(await marks()).toEqual(AS_THEY_LIE);
    const warning = `shop: origin/main differs in 2 documents, but the files are read as they lie, as ${why}`;
    expect(await warnings()).toEqual([expect.stringContaining(warning)]);
    expect(await doctor()).toContain(`note: ${warning}`);
  });

  test.each([
    ["no commit yet", (shop) => git(shop, "init --quiet")],
    ["finds no repo", (shop) => write(shop, { ".git": "gitdir: gone\n" })],
  ])("%s", async (why, prepare) => {
    const { shop, marks, warnings, doctor } = team();
    fs.rmSync(path.join(shop, ".git"), { recursive: true });
    prepare(shop);
    expect(await marks()).toEqual(AS_THEY_LIE);
    expect(await warnings()).toEqual([]);
    expect(await doctor()).toContain(why);
  });
});

describe.skipIf(isWindows)("a file that git stores through a filter", () => {
  const rot13 = (text: string) =>
    text.replace(/[a-z]/g, (letter) => String.fromCharCode(((letter.charCodeAt(0) - 84) % 26) + 97));
  function filtered() {
    const all = team({ files: { ...RECORDS, [LEDGER]: rot13(RECORDS[LEDGER]), ".gitattributes": "0001-* filter=x" } });
    for (const way of ["clean", "smudge"]) git(all.shop, ["config", `filter.x.${way}`, "tr a-z n-za-m"]);
    fs.rmSync(path.join(all.shop, LEDGER));
    git(all.shop, "checkout --quiet .");
    return all;
  }

  test("has no mark until it is edited", async () => {
    const { shop, marks, open } = filtered();
    expect((await open(LEDGER)).results[0].snippet).toContain("One ledger for each cart.");
    expect(await marks()).toEqual(AS_THEY_LIE);
    write(shop, { [LEDGER]: adr("1. Keep a ledger", "Edited.") });
    expect((await marks())[LEDGER]).toBe("uncommitted");
    git(shop, "add --all");
    expect((await marks())[LEDGER]).toBe("uncommitted");
  });

  test("is read as it lies, with a warning, when the default branch has changed it", async () => {
    const { fetch, open, warnings } = filtered();
    fetch({ [LEDGER]: rot13(adr("1. Keep a ledger", "Changed.")) });
    expect((await open(LEDGER)).results[0].snippet).toContain("One ledger for each cart.");
    expect(await warnings()).toEqual([expect.stringMatching(/differs in 1 document.*through a filter/)]);
  });

  test("is no record where only its LFS pointer is at hand", async () => {
    const { fetch, served, warnings } = team();
    fetch({ [CACHE]: `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 90\n` });
    expect(await served()).toEqual([LEDGER, QUEUE]);
    expect(await warnings()).toEqual([expect.stringContaining("only points to a text in Git LFS")]);
  });
});

test("doctor gives the branch, how far behind it is and the last fetch, and asks for one when that is old", async () => {
  const { origin, shop, fetch, doctor } = team();
  expect(await doctor()).toMatch(/^info: shop: on main, 0 commits behind origin\/main; last fetched \d{4}-\S+ $/);
  commit(origin, {});
  fetch(NEW_RECORD);
  fs.utimesSync(path.join(shop, ".git/FETCH_HEAD"), new Date("2021-04-05"), new Date("2021-04-05"));
  expect(await doctor()).toMatch(/2 commits behind origin\/main; last fetched 2021-04-05\. \nnote: .*git -C .* fetch$/);
  git(shop, "remote set-url origin ../gone");
  expect(() => git(shop, "fetch")).toThrow();
  expect(await doctor()).toContain("no fetch is known to have succeeded");
});

describe.skipIf(isWindows)("a repo's own config runs nothing, fetches nothing and writes nothing", () => {
  const snapshot = (folder) =>
    fs.readdirSync(folder, { recursive: true }).map((name) => {
      const { size, mtimeMs } = fs.lstatSync(path.join(folder, name));
      return [name, size, mtimeMs];
    });

  /** Each with a command that shows the trap to be a real one. */
  test.each([
    ["core.fsmonitor", "status"],
    ["filter.x.clean", "diff HEAD"],
    ["filter.x.smudge", `cat-file --filters HEAD:${LEDGER}`],
    ["filter.x.process", "diff HEAD"],
    ["diff.external", "diff HEAD"],
    ["diff.x.textconv", `blame ${LEDGER}`],
    ["gpg.program", "log"],
    ["remote.origin.uploadpack", `cat-file blob origin/main:${CACHE}`],
  ])("%s", async (key, trigger) => {
    const { home, shop, fetch, run } = team({ flags: "--filter=blob:none" });
    fetch(NEW_RECORD);
    const signed = git(shop, "cat-file commit HEAD").replace(
      "\n\n",
      "\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----\n\n",
    );
    const root = git(shop, "hash-object -t commit -w --stdin", { input: `${signed}\n` });
    git(shop, `update-ref HEAD ${git(shop, `commit-tree HEAD^{tree} -p HEAD -p ${root} -m merge`)}`);
    write(shop, { [LEDGER]: adr("1. Keep a ledger", "Edited."), "docs/new.md": "# New", ".gitignore": "new.md" });
    write(shop, { ".git/info/attributes": "* filter=x diff=x\n" });
    const [trap, ran] = ["trap", "ran"].map((name) => path.join(home, name));
    fs.writeFileSync(trap, `#!/bin/sh\n: > '${ran}'\nexit 1\n`, { mode: 0o755 });
    const always = [`core.pager ${trap}`, `trace2.normalTarget ${ran}`, "log.showSignature true"];
    for (const setting of [`${key} ${trap}`, "protocol.file.allow always", ...always]) git(shop, `config ${setting}`);

    const before = snapshot(shop);
    expect((await run("resolve ledger --json")).json.matches[0]).toMatchObject({
      checkout: "uncommitted",
      dated_by: "git",
    });
    for (const command of ["doctor", "export", "lint", "init --dry-run"]) expect((await run(command)).status).toBe(0);
    expect(fs.existsSync(ran)).toBe(false);
    expect(snapshot(shop)).toEqual(before);

    try {
      git(shop, trigger);
    } catch {
      // The trap fails, and so may git.
    }
    expect(fs.existsSync(ran)).toBe(true);
  });

  test.each(["blob:none", "tree:0"])("nor does a clone that lacks objects (%s), with any git", async (filter) => {
    const { shop, fetch, wrapGit, marks, warnings } = team({ flags: `--filter=${filter}` });
    fetch(NEW_RECORD);
    wrapGit("unset GIT_NO_LAZY_FETCH");
    const before = snapshot(shop);
    expect(await marks()).toEqual(AS_THEY_LIE);
    expect(await warnings()).toHaveLength(1);
    expect(snapshot(shop)).toEqual(before);
  });
});

test("a ref that holds an option is not given to git", async () => {
  const { home, shop, ask } = team();
  write(shop, { ".git/refs/remotes/origin/main": `--output=${home}/written\n` });
  expect((await ask("ledger")).matches[0]).toMatchObject({ source_file: LEDGER, dated_by: "git" });
  expect(fs.readdirSync(home)).not.toContain("written");
});

test("the variables of a git hook do not lead git to another repo", async () => {
  const { home, origin, fetch } = team();
  fetch(NEW_RECORD);
  const { json } = await runCommand(["resolve", "cache", "--json"], home, { env: { GIT_DIR: `${origin}/.git` } });
  expect(json.matches[0].checkout).toBe("upstream");
});

test("a committed folder that looks like a bare clone is not opened as one", async () => {
  const { home, shop, served } = team();
  const secret = makeRepo(path.join(home, "secret"), RECORDS);
  commit(shop, {
    "pkg/HEAD": "ref: refs/heads/main\n",
    "pkg/refs/heads/main": `${git(secret, "rev-parse HEAD")}\n`,
    "pkg/objects/info/alternates": `${secret}/.git/objects\n`,
    "pkg/docs/own.md": "# Own\n",
  });
  write(home, { [CONFIG]: [{ "repo-path": "shop/pkg" }] });
  expect(await served()).toEqual(["docs/own.md"]);
});
