import { describe, expect, test } from "vitest";
import { adr, pages, resolve, treeOf, workspaceOf } from "../helpers";
import { byRank, filler, repos, stems } from "./matches";

const record = (title, decision, more = {}) => ({ "docs/adr/0001-a.md": adr(title, decision, more) });
const inPassing = (words) => record("Fonts", "One serif.", { rest: `\n## Risks\n\n${words}\n` });
const late = (title, words) => record(title, `So it shall be. ${filler(7)}\n\n${words}`);
const notes = (body) => ({ "docs/architecture/overview.md": `# Overview\n\n${body}\n` });
const stack = (line) => notes(`## Stack\n\n${line}`);
const guide = (title, body) => ({ "docs/a.md": `# ${title}\n\n${body}\n` });
const namesIn = (entries = []) => entries.map(({ repo_name }) => repo_name);

describe("per_repo", () => {
  const other = record("Words", "Ledger, backup, feature flag, retention, audit, platform, hosting.");

  test.each([
    ["ledger", "row", stack("Ledger: one table")],
    ["ledger", "row", stack("- **The sales ledger** is one table")],
    ["ledger", "row", stack("| Area | Part | Choice |\n|---|---|---|\n| Money | Ledger | One table |")],
    ["ledger and backup", "row", stack("Ledger: one table")],
    ["ledger", "mention", stack("| Area | Part | Note |\n|---|---|---|\n| Money | Sums | Ledger |")],
    ["ledger", "mention", stack("What slows the ledger down: rain")],
    ["ledger", "mention", stack("It is near the ledger.")],
    ["ledger", "mention", inPassing("Ledger: it may grow.")],
    ["ledger", "row", notes("## Ledger\n\nOne table.")],
    ["ledger", "mention", notes("## Background\n\n### Ledger\n\nOne table.")],
    ["ledger", "mention", stack("Ledger: we rejected paper because it is slow.")],
    ["ledger", "mention", guide("Setup", "Hello.\n\n## Ledger\n\nOpen it.")],
    ["ledger and backup", "row", guide("Ledger", "Open the ledger.")],
    ["ledger and backup", "row", record("Backup", "Nightly.")],
    ["ledger and backup", "mention", inPassing("The backup may fail.")],
    ["ledger, backup", "row", record("Ledger", "One table.")],
    ["ledger, backup", "silent", record("Backup", "Nightly.")],
    ["ledger and zebras", "mention", inPassing("The ledger may grow.")],
    ["zebra ledger", "row", record("Ledger", "One table.")],
    ["ledger platform", "row", record("Ledger", "One table.")],
    ["ledger platform", "silent", record("Platform", "One team.")],
    ["platform", "row", record("Platform", "One team.")],
    ["the ledger in all repositories", "row", record("Ledger", "One table.")],
    ["ledger backup retention", "row", record("Ledger backup", "Nightly.")],
    ["ledger backup", "silent", record("Ledger", "One table.")],
    ["ledger backup", "row", late("Ledger", "We take a ledger backup.")],
    ["ledger backup", "mention", late("Ledger", "```\nledger backup\n```")],
    ["ledger backup", "mention", late("Fonts", "We take a ledger backup.")],
    ["ledger backup", "row", late("Ledger", "A backup by day. A backup by week. A backup by year.")],
    ["ledger backup", "mention", late("Ledger", "A backup by day. A backup by week. So the ledger is safe.")],
    ["feature flag", "row", record("Rollout", "Each feature toggle has an owner.")],
    ["feature flag", "silent", record("Feature options", "Sort them.")],
    ["flag", "row", record("Options", "Sort them.")],
    ["flag", "mention", record("Fonts", "A serif is an option.")],
    ["hosting", "row", late("Heroku", "It is cheap.")],
    ["hosting", "mention", notes("## Alternatives\n\n### Hosting\n\nIt is cheap.")],
    ["hosting", "row", record("Fonts", `Heroku serves them. ${filler(7)}\n\nIts hosting is cheap.`)],
    ["hosting", "mention", inPassing("Heroku may cache them.")],
    ["hosting", "row", { "CLAUDE.md": `# Rules\n\n## Notes\n\n${filler(7)} It all runs on Heroku.\n` }],
    ["hosting", "mention", stack("It all runs on Heroku.")],
    ["hosting", "silent", record("Google fonts", "One serif.")],
  ])("%#: for %s, a repo is a %s", (concern, place, shop) => {
    const { matches, mentioned_in, silent_repos } = resolve(repos({ shop, other }), concern, { per_repo: true });
    const places = { row: namesIn(matches), mention: namesIn(mentioned_in), silent: silent_repos };
    expect(Object.keys(places).filter((each) => places[each].includes("shop"))).toEqual([place]);
  });

  test("ranks the rows, and names one mention of a repo", () => {
    const twice = { ...inPassing("The ledger may grow."), ...guide("Setup", "Open the ledger.") };
    const all = repos({ a: stack("Ledger: one table"), b: record("Ledger", "One ledger."), c: twice });
    const response = resolve(all, "ledger", { per_repo: true });
    expect([namesIn(byRank(response)), namesIn(response.mentioned_in)]).toEqual([["b", "a"], ["c"]]);
  });
});

describe("the caller's repo", () => {
  const many = (count, folder, text) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}/${1000 + n}-x.md`, text(n)]));
  const decided = (count) => many(count, "docs/adr", (n) => adr(`Ledger ${n}`, `The ledger of shop${n} is oak${n}.`));
  const asking = (own, theirs) => repos({ own, theirs }, { currentRepo: "own" });
  const all = (workspace) =>
    pages("resolve_concern", workspace, { concern: "ledger", limit: 50 })
      .flatMap(byRank)
      .map(({ repo_name, source_file }) => `${repo_name}/${source_file}`);

  test("leads, and every match of either repo comes once", () => {
    const found = all(asking(decided(65), decided(66)));
    expect([found[0].slice(0, 3), found.length, new Set(found).size]).toEqual(["own", 131, 131]);
  });

  test("has only two of another repo's among its own matches", () => {
    const own = { ...record("Ledger", "One table."), ...guide("Setup", `${filler(30)} Open the ledger.`) };
    expect(
      all(asking(own, decided(4)))
        .join(" ")
        .replace(/\/\S+/g, ""),
    ).toBe("own theirs theirs own theirs theirs");
  });

  test.each([
    ["theirs", inPassing("The ledger may grow. A ledger is big. Mind the ledger."), decided(1)],
    ["own", record("Sales", "They go in the ledger."), decided(1)],
    ["own", inPassing(`${filler(30)} The ledger may grow.`), inPassing("The ledger may grow.")],
    ["own", decided(1), record("Fonts", "One serif.")],
  ])("%#: the first answer is %s", (leader, own, theirs) =>
    expect(byRank(resolve(asking(own, theirs), "ledger"))[0].repo_name).toBe(leader),
  );

  test("keeps its other matches when a section on the concern goes first", () => {
    const own = {
      ...inPassing("The sales ledger may grow. ".repeat(6)),
      "docs/b.md": "# Sales\n\nHi.\n\n## Ledger\n\nBy year.",
    };
    expect(stems(resolve(asking(own, {}), "sales ledger", { limit: 9 }))).toEqual(["b", "0001-a"]);
  });

  test("is told where a successor in another repo lies, which is listed once", () => {
    const theirs = {
      "docs/adr/0007-b.md": adr("Books", "On paper.", { header: "**Supersedes**: own/docs/adr/0001-a.md\n" }),
    };
    const own = record("Ledger", "One ledger.");
    expect(byRank(resolve(asking(own, theirs), "ledger")).map(({ repo_name, note }) => [repo_name, note])).toEqual([
      ["theirs", undefined],
      ["own", "docs/adr/0007-b.md is in the repo theirs"],
    ]);
  });
});

describe("a path", () => {
  const shop = {
    "docs/adr/a.md": adr("Floats", "Use floats in `src/cart/total.ts`.", { status: "Deprecated" }),
    "docs/adr/b.md": adr("Purity", "All in `src/cart/` is pure."),
    "docs/adr/c.md": adr("Rounding", "Round once.", { rest: "\n## Notes\n\nIt is done in `src/cart/total.ts`.\n" }),
  };

  test.each([
    [{}, ["c", "b", "a"]],
    [{ status: "deprecated" }, ["a"]],
  ])("with %j has the narrowest decision in force first", (args, order) =>
    expect(stems(resolve(repos({ shop }, { currentRepo: "shop" }), "src/cart/total.ts", args))).toEqual(order),
  );

  test.each([
    ["node.js", false],
    ["node.js/dev/prod", false],
    ["../node/prod", true],
    ["lib/node/prod", true],
  ])("%s is said to be ungoverned: %s", (concern, isPath) => {
    const filesIn = (name) => (name === "shop" ? ["README.md", "lib/a.ts"] : []);
    const { warnings = [] } = resolve(
      repos({ shop: record("Runtime", "Node.js in prod."), blog: {} }, { filesIn }),
      concern,
    );
    expect(warnings.join().includes("No decision covers")).toBe(isPath);
  });
});

describe("what was not read", () => {
  const tree = (name, more = {}) => ({ ...treeOf(record("Ledger", "One ledger."), { name }), ...more });
  const lost = (name, more = {}) => ({ name, docPath: `/code/${name}`, reason: "is missing", ...more });
  const card = "---\ntitle: Salaries\nprivacy_level: 3\n---\nHigh.\n";

  test.each([
    [[], { isLocal: true }, undefined],
    [[tree("a", { caveat: "git failed" }), tree("b", { caveat: "git failed" })], {}, ["a, b: git failed."]],
    [
      [],
      { unreachable: [lost("a", { cloneCommand: "git clone a" }), lost("b"), lost("c")] },
      ["Not searched: a, b, c, whose doc-path is missing.", "To get a, run: git clone a"],
    ],
    [
      [treeOf({ "docs/a.md": Uint8Array.from(Buffer.from("# Caf\xe9 au lait", "latin1")) }, { name: "a" })],
      {},
      ["Not valid text, so some words may be missed: a: docs/a.md. Save it as UTF-8."],
    ],
    [
      [treeOf({ "primary/a.md": card }, { name: "a", layout: { format: "mindvault" } })],
      { isLocal: true },
      ['a: 1 card withheld, for a privacy_level above its "trust-level" of 0 in the config.'],
    ],
  ])("%#: is named in a warning", (trees, more, warnings) =>
    expect(resolve(workspaceOf([tree("shop"), ...trees], more), "ledger").warnings).toEqual(warnings),
  );

  test("keeps a miss from passing for undecided", () => {
    const trees = [..."abcd"].map((name) => tree(name, { uncovered: ["rfcs/**", "**/adr/**", "notes/**"] }));
    expect(resolve(workspaceOf(trees), "zebra").message).toContain(
      '"c" has decisions that were not read, in rfcs/, **/adr/, notes/. So has 1 other repo.',
    );
  });

  test("is all there is to say where no repo could be searched", () =>
    expect(
      resolve(workspaceOf([], { unreachable: [lost("a"), lost("b", { lacksDocs: true })] }), "ledger"),
    ).toMatchObject({
      message: expect.stringMatching(/^No repo could be searched/),
      searched_repos: ["b"],
    }));
});
