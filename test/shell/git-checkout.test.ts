import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/core/base/limits";
import { listConcerns } from "../../src/core/tools/list-concerns";
import { CACHE, commit, git, GITHUB, LEDGER, makeRepo, NEW_RECORD, QUEUE, RECORDS, team } from "./clones";
import { adr, CONFIG } from "./fixtures";
import { isWindows, runCommand, write } from "./helpers";

const REWRITTEN = { [LEDGER]: adr("1. Keep a ledger", "One ledger for each customer.") };

describe("a repo is read as after git pull", () => {
  test("with what was added, changed and deleted, from the very next call", async () => {
    const { shop, marks, fetch, open } = team();
    expect(await marks()).toEqual({ [LEDGER]: "", [QUEUE]: "" });
    fetch({ ...NEW_RECORD, ...REWRITTEN, [QUEUE]: null });
    expect(await marks()).toEqual({ [LEDGER]: "upstream", [CACHE]: "upstream" });
    const opened = await open(LEDGER);
    expect(opened.results[0].snippet).toContain("each customer");
    expect(opened.warnings).toBeUndefined();
    git(shop, "pull --quiet");
    expect(await marks()).toEqual({ [LEDGER]: "", [CACHE]: "" });
  });

  test("but what was changed in the checkout stays as it lies", async () => {
    const { shop, marks, fetch } = team();
    fetch({ ...NEW_RECORD, ...REWRITTEN, [QUEUE]: null });
    git(shop, "checkout --quiet -b spike");
    commit(shop, { [QUEUE]: adr("2. Use a queue", "Mine.") });
    write(shop, { [LEDGER]: adr("1. Keep a ledger", "Mine."), [CACHE]: adr("3. Mine", "Mine.") });
    expect(await marks()).toEqual({ [LEDGER]: "uncommitted", [QUEUE]: "unmerged", [CACHE]: "uncommitted" });
    fs.rmSync(path.join(shop, LEDGER));
    write(shop, NEW_RECORD);
    expect(await marks()).toEqual({ [QUEUE]: "unmerged", [CACHE]: "" });
  });

  test("an edit, a commit, a checkout and a merge each show in the next answer", async () => {
    const { shop, marks } = team();
    git(shop, "checkout --quiet -b spike");
    const steps = [
      [() => write(shop, REWRITTEN), "uncommitted"],
      [() => commit(shop, {}), "unmerged"],
      [() => git(shop, "checkout --quiet main"), ""],
      [() => git(shop, "pack-refs --all") + git(shop, "checkout --quiet spike"), "unmerged"],
      [() => git(shop, "branch --force main spike"), ""],
    ] as const;
    for (const [step, mark] of steps) {
      step();
      expect((await marks())[LEDGER]).toBe(mark);
    }
  });

  test.each(["--bare", "--mirror"])("a %s clone comes wholly from its default branch", async (flags) => {
    const { origin, shop, marks, ask } = team({ flags, files: { ...RECORDS, "CLAUDE.md": "# Rules\n\nBe kind.\n" } });
    write(shop, { "docs/stray.md": "# Stray\n" });
    expect(await marks()).toEqual({ "CLAUDE.md": "upstream", [LEDGER]: "upstream", [QUEUE]: "upstream" });
    commit(origin, NEW_RECORD);
    git(shop, "fetch --quiet origin main:main");
    expect((await ask("cache")).matches[0]).toMatchObject({ source_file: CACHE, date: "2024-03-05" });
  });

  test.each([
    ["a docs folder that is new", { "doc-path": "shop/docs" }, CACHE, {}],
    ["one of another name", {}, "Documentation/adr/0003-cache.md", {}],
    ["a folder that a new marker names", {}, "notes/x/0003-cache.md", { ".adr-dir": "notes/x\n" }],
    ["a folder deep in a monorepo", { "doc-path": "shop/apps/a/docs" }, `apps/a/${CACHE}`, { [LEDGER]: "# Other" }],
  ])("%s is found", async (_, entry, file, more) => {
    const { fetch, ask, served } = team({ files: { "main.c": "" }, entry: { ...entry, "repo-name": "shop" } });
    fetch({ [file]: NEW_RECORD[CACHE], ...more });
    const source_file = file.replace("apps/a/", "");
    expect(await served()).toEqual([source_file]);
    expect((await ask("cache")).matches[0]).toMatchObject({ source_file, checkout: "upstream", date: "2024-03-05" });
  });

  test("the default branch is the one that origin/HEAD names, else main or master", async () => {
    const { origin, shop, marks, fetch } = team();
    git(origin, "checkout --quiet -b trunk");
    fetch(NEW_RECORD);
    expect(await marks()).not.toHaveProperty([CACHE]);
    git(shop, "remote set-head origin trunk");
    expect(await marks()).toHaveProperty([CACHE], "upstream");
    git(shop, "remote set-head origin --delete");
    write(shop, REWRITTEN);
    expect(await marks()).toEqual({ [LEDGER]: "uncommitted", [QUEUE]: "" });
    git(shop, "remote remove origin");
    expect(await marks()).toEqual({ [LEDGER]: "", [QUEUE]: "" });
  });

  test.each([
    ["CRLF line ends", { flags: "--config core.autocrlf=true" }],
    ["SHA-256", { initFlags: ["--object-format=sha256"] }],
    ["a shallow clone", { flags: "--depth=1" }],
  ])("with %s too", async (_, options) => {
    const { marks, fetch } = team(options);
    fetch(REWRITTEN);
    expect(await marks()).toEqual({ [LEDGER]: "upstream", [QUEUE]: "" });
  });

  const [major, minor] = git(".", "version").match(/\d+/g).map(Number);
  test.runIf(major > 2 || minor >= 45)("with reftable too", async () => {
    const { marks, fetch } = team({ flags: "--ref-format=reftable" });
    expect(await marks()).toEqual({ [LEDGER]: "", [QUEUE]: "" });
    fetch(REWRITTEN);
    expect(await marks()).toEqual({ [LEDGER]: "upstream", [QUEUE]: "" });
  });

  test("where only git can say what HEAD is, too", async () => {
    const { shop, marks, fetch } = team();
    git(shop, "symbolic-ref refs/heads/alias refs/heads/main");
    git(shop, "symbolic-ref HEAD refs/heads/alias");
    fetch(REWRITTEN);
    expect(await marks()).toEqual({ [LEDGER]: "upstream", [QUEUE]: "" });
  });

  test("in a linked worktree too", async () => {
    const { home, shop, marks, fetch } = team({ entry: { "repo-name": "shop", "repo-path": "fix" } });
    git(shop, "worktree add --quiet ../fix");
    expect(await marks()).toEqual({ [LEDGER]: "", [QUEUE]: "" });
    commit(path.join(home, "fix"), REWRITTEN);
    fetch(NEW_RECORD);
    expect(await marks()).toEqual({ [LEDGER]: "unmerged", [QUEUE]: "", [CACHE]: "upstream" });
  });

  test("a submodule's files are held against its own commits", async () => {
    const { home, shop, marks } = team();
    git(shop, ["submodule", "--quiet", "add", makeRepo(path.join(home, "rules"), { "a.md": "# A\n" }), "docs/rules"]);
    commit(shop, {});
    write(shop, { "docs/rules/b.md": "# B\n" });
    expect(await marks()).toMatchObject({ "docs/rules/a.md": "", "docs/rules/b.md": "uncommitted" });
  });

  test("lint finds a link's target on the fetched branch, and draft takes the number after its records", async () => {
    const { home, shop, fetch, run } = team();
    fetch({ [CACHE]: adr("3. Add a cache", "See [it](../../src/cache.c) and [more](gone.md)."), "src/cache.c": "" });
    const dead = (await run("lint --json")).json.findings.filter(({ rule }) => rule === "dead-link");
    expect(dead).toMatchObject([{ message: expect.stringContaining("gone.md") }]);
    expect((await runCommand(["draft", "Tea", "--json"], shop, { home })).json.source_file).toContain("0004");
  });
});

describe("a blob is treated as a file is", () => {
  test("it is masked, limited and refused when binary", async () => {
    const { fetch, open, served } = team();
    fetch({
      [CACHE]: adr("3. Add a cache", "DB_PASSWORD=swordfish"),
      "docs/huge.md": "x".repeat(LIMITS.fileBytes + 1),
      "docs/long.md": "\n".repeat(LIMITS.fileLines + 1),
      "docs/binary.md": new Uint8Array(100),
    });
    const { results, warnings } = await open(CACHE);
    expect(results[0].snippet).toContain("DB_PASSWORD=[redacted]");
    expect(warnings.join()).toMatch(/binary\.md: it is binary.*huge\.md: it is larger.*long\.md: it has more/);
    expect(await served()).toEqual([LEDGER, QUEUE, CACHE]);
  });

  test.each(["", "--mirror"])("it is excluded, by its own entry or another's %s", async (flags) => {
    const { home, fetch, served, doctor, run } = team({ files: { "main.c": "" }, flags });
    fetch({ "doc/open.md": "# A", "doc/hr/pay.md": "# B", "api/docs/a.md": "# C", "api/docs/secret.md": "# D" });
    write(home, {
      [CONFIG]: [
        { "repo-path": "shop", include: ["api/**"], exclude: ["hr/pay.md"] },
        { "doc-path": "shop/api/docs", exclude: ["secret.md"] },
      ],
    });
    expect((await served()).sort()).toEqual(["api/docs/a.md", "doc/open.md", "docs/a.md"]);
    expect(await doctor()).toContain("shop: ");
    expect((await run("doctor")).stdout).not.toContain("matches no document");
  });

  test.each([
    ["docs", "", 1],
    ["docs", "--mirror", 1],
    ["docs/decisions", "", 1],
    ["docs", "--recurse-submodules", 0],
    ["docs/themes/book", "", 0],
  ])("a submodule at %s, cloned with %j, gives %i warnings", async (folder, flag, count) => {
    const { home, origin, shop, warnings } = team({ files: { "README.md": "# Shop" } });
    git(origin, ["submodule", "--quiet", "add", makeRepo(path.join(home, "rules"), { "a.md": "# A\n" }), folder]);
    commit(origin, {});
    fs.rmSync(shop, { recursive: true });
    git(home, ["clone", "--quiet", flag, origin, shop].filter(Boolean));
    const expected = `Skipped shop: ${folder}/: it is a submodule or link that is not checked out.`;
    expect((await warnings()).filter((each) => each.startsWith("Skipped"))).toEqual(Array(count).fill(expected));
  });

  test("no link, submodule, private folder or climbing path in a tree is followed", async () => {
    const { home, origin, shop, served } = team({ entry: { include: ["docs/.git/**", ".lumem/local/**"] } });
    write(home, { "secret.md": "# Secret\n" });
    const blob = (input) => git(origin, "hash-object -w --stdin", { input });
    const tree = (...rows) => git(origin, "mktree", { input: `${rows.join("\n")}\n` });
    const inner = tree(`100644 blob ${blob("# Inner")}\tinner.md`);
    const docs = tree(
      `100644 blob ${blob("# Plain")}\tplain.md`,
      `120000 blob ${blob("../../secret.md")}\tlink.md`,
      `160000 commit ${git(origin, "rev-parse HEAD")}\tmodule.md`,
      ...["..", ".git"].map((name) => `040000 tree ${inner}\t${name}`),
    );
    const top = tree(`040000 tree ${docs}\tdocs`, `040000 tree ${tree(`040000 tree ${inner}\tlocal`)}\t.lumem`);
    git(origin, `update-ref HEAD ${git(origin, `commit-tree ${top} -p HEAD -m odd`)}`);
    git(shop, "fetch --quiet");
    expect(await served()).toEqual(["docs/plain.md"]);
  });
});

test("a sibling's draft retires nothing, until it is on the default branch or is the caller's own", async () => {
  const { home, shop, open } = team();
  git(shop, "checkout --quiet -b spike");
  write(shop, { [CACHE]: adr("3. Drop the ledger", "No more.", { header: "**Supersedes**: ADR-0001\n" }) });
  const standing = async () => (await open(LEDGER)).results[0];
  expect(await standing()).toMatchObject({ status: "accepted", note: expect.stringContaining("uncommitted") });
  const inside = await runCommand(["context", "shop", "--source-file", LEDGER, "--json"], shop, { home });
  expect(inside.json.results[0].status).toBe("superseded");
  commit(shop, {});
  expect(await standing()).toMatchObject({ status: "accepted", note: expect.stringContaining("unmerged") });
  git(shop, "branch --force main spike");
  expect((await standing()).status).toBe("superseded");
});

describe("url", () => {
  test("names a pushed commit with this very text, from git's top, and holds no login", async () => {
    const files = { [`apps/a/${LEDGER}`]: RECORDS[LEDGER] };
    const { shop, ask, fetch } = team({ files, entry: { "repo-path": "shop/apps/a" } });
    const tip = fetch({ "main.c": "" });
    git(shop, "remote set-url origin https://ann:hunter2@github.com/acme/shop.git");
    const url = async () => (await ask("ledger")).matches[0].url;
    expect(await url()).toMatch(`https://github.com/acme/shop/blob/${tip}/apps/a/${LEDGER}?plain=1#L`);
    git(shop, "checkout --quiet -b spike");
    const own = commit(shop, { [`apps/a/${LEDGER}`]: REWRITTEN[LEDGER] });
    expect(await url()).toBeUndefined();
    git(shop, "update-ref refs/remotes/origin/spike HEAD");
    expect(await url()).toContain(own);
  });

  test.each([
    ["resolve cache", "0003-cache.md:\\d+ \\(upstream\\)\n +"],
    [`context shop --source-file ${CACHE}`, "0003-cache.md:\\d+ \\(upstream\\)\n +"],
    ["check plan.md", "0003-cache.md:\\d+ \\(upstream\\)\n +"],
    ["check plan.md --format github", "0003-cache.md:\\d+ \\[accepted\\] \\(upstream\\) <"],
    ["lint", "\\[dead-link\\] \\(upstream\\)\n +"],
    ["lint --format github", "title=dead-link::.* \\(upstream\\)%0A"],
    ["export", '"checkout":"upstream","url":"'],
  ])("and checkout are printed by %s", async (command, before) => {
    const { shop, fetch, run } = team();
    const tip = fetch({ [CACHE]: adr("3. Add a cache", "Prices sit in [a cache](gone.md).") });
    git(shop, `remote set-url origin ${GITHUB}`);
    write(path.dirname(shop), { "plan.md": "- Keep prices in a cache." });
    expect((await run(command)).stdout).toMatch(new RegExp(`${before}https://github.com/acme/shop/blob/${tip}/`));
  });
});

describe("a date from history", () => {
  test("is that of the commit which added the file, though it was edited or moved since", async () => {
    const { fetch, call, ask, run } = team();
    fetch(NEW_RECORD, "2025-01-02");
    fetch({ ...REWRITTEN, [QUEUE]: null, "docs/adr/0002-moved.md": RECORDS[QUEUE] }, "2025-06-07");
    fetch({ "docs/adr/0004-tea.md": adr("4. Tea", "Tea.", { header: "**Date**: 2020-02-02\n" }) });
    expect((await ask("ledger")).matches[0]).toMatchObject({ date: "2024-03-05", dated_by: "git" });
    expect((await call(listConcerns, { since: "2025-01-01" })).concerns).toHaveLength(1);
    expect((await run("export")).json.documents.map(({ date, dated_by }) => [date, dated_by])).toEqual([
      ["2024-03-05", "git"],
      ["2024-03-05", "git"],
      ["2025-01-02", "git"],
      ["2020-02-02", undefined],
    ]);
    expect((await run("export --html")).stdout).toContain("2025-01-02");
  });

  test("is not taken in a shallow clone, until that is deepened", async () => {
    const { shop, ask, doctor } = team({ flags: "--depth=1" });
    expect((await ask("ledger")).matches[0]).not.toHaveProperty("date");
    expect(await doctor()).toContain("the clone is shallow");
    git(shop, "fetch --quiet --unshallow");
    expect((await ask("ledger")).matches[0].date).toBe("2024-03-05");
  });
});

test.skipIf(isWindows)("git is started only for what is not yet known", async () => {
  const { shop, wrapGit, call, ask, fetch } = team();
  const started = wrapGit();
  await call(listConcerns, {});
  expect(started()).toEqual(["ls-tree"]);
  await ask("ledger");
  expect(started()).toEqual(["log"]);
  write(shop, REWRITTEN);
  await ask("ledger");
  expect(started()).toEqual(["ls-files", "config", "check-ignore"]);
  await ask("queue");
  expect(started()).toEqual([]);
  fetch({ ...NEW_RECORD, ".adr-dir": "docs/adr" });
  await ask("cache");
  expect(started()).toContain("cat-file");
  await ask("cache");
  expect(started()).toEqual([]);
});
