import { describe, expect, test } from "vitest";
import { adr, call, exported, type Files, treeOf, workspaceOf } from "../helpers";

const record = (title: string, header = "") => adr(title, "Done.", { header: `${header}\n` });

/** What is told of the standing of the first decision with a title. */
function standingOf(source, wanted: string) {
  const decisions = exported(source).documents.flatMap((document) => document.decisions);
  const { status, superseded_by, amended_by, note } = decisions.find(({ title }) => title === wanted);
  return { status, by: superseded_by?.source_file, amended: amended_by?.map((place) => place.source_file), note };
}

describe("a draft in another repo than the caller's", () => {
  const [OLD, NEW] = ["docs/adr/0001-old.md", "docs/adr/0002-new.md"];
  const seenFrom = (currentRepo: string, files: Files, drafts: string[], checkout = "unmerged") => {
    const git = Object.fromEntries(drafts.map((path) => [path, { checkout }]));
    return workspaceOf([treeOf(files, { git })], { currentRepo });
  };

  test.each([
    ["Supersedes: ADR-1", "unmerged", `${NEW} would replace it, but is unmerged`],
    ["Amends: ADR-1", "uncommitted", `${NEW} would amend it, but is uncommitted`],
    ["Supersedes: billing ADR-1", "unmerged", undefined],
  ])("only leaves a note: %s, %s", (header, checkout, note) => {
    const files = { [OLD]: record("Old"), [NEW]: record("New", header) };
    expect(standingOf(seenFrom("mail", files, [NEW], checkout), "Old")).toEqual({ status: "accepted", note });
  });

  test("counts in its own repo", () => {
    const files = { [OLD]: record("Old"), [NEW]: record("New", "Supersedes: ADR-1") };
    expect(standingOf(seenFrom("shop", files, [NEW]), "Old")).toEqual({ status: "superseded", by: NEW });
  });

  test.each([
    ["Superseded by ADR-2", [OLD, NEW], "unknown"],
    ["Superseded", [NEW], "superseded"],
  ])("beside an older record that reads %j, with the drafts %j", (written, drafts, status) => {
    const files = { [OLD]: adr("Old", "Done.", { status: written }), [NEW]: record("New", "Supersedes: ADR-1") };
    const note = `${NEW} would replace it, but is unmerged`;
    expect(standingOf(seenFrom("mail", files, drafts), "Old")).toEqual({ status, note });
  });

  const NOTES = "docs/feature/feeds/deliver/notes.md";

  test.each([
    ["So D1 is reversed.", `${NOTES}:1 would replace it, but is unmerged`],
    ["After the spike D1, in the end, got reversed.", undefined],
  ])("is named by its line where it is no decision: %s", (text, note) => {
    const files = { "docs/feature/feeds/design/wave-decisions.md": "- D1: Send XML", [NOTES]: text };
    expect(standingOf(seenFrom("mail", files, [NOTES]), "Send XML")).toEqual({ status: "unknown", note });
  });
});

describe("a number that two records have", () => {
  const files = (a: string, c: string, d = ""): Files => ({
    "docs/adr/0001-a.md": record("A", a),
    "docs/adr/0002-c.md": record("C", c),
    "docs/adr/0002-d.md": record("D", d),
    "docs/adr/0003-e.md": record("E"),
  });
  const EITHER = '"ADR-2", which may be docs/adr/0002-c.md or docs/adr/0002-d.md';

  test("is told apart by the one that answers, whatever else they declare", () =>
    expect(standingOf(files("Superseded by ADR-2", "Supersedes ADR-1, ADR-3", "Supersedes ADR-3"), "A")).toEqual({
      status: "superseded",
      by: "docs/adr/0002-c.md",
    }));

  test("is not told apart by one that claims the same", () =>
    expect(standingOf(files("Supersedes ADR-2", "Supersedes ADR-1"), "D")).toEqual({
      status: "accepted",
      note: 'docs/adr/0001-a.md replaces "ADR-2", which may be this or another record',
    }));

  test("leaves an amendment in doubt, from either end", () => {
    expect(standingOf(files("Amended by ADR-2", ""), "A")).toEqual({
      status: "accepted",
      note: `it is amended by ${EITHER}`,
    });
    expect(standingOf(files("Amends ADR-2", ""), "C").note).toBe(
      'docs/adr/0001-a.md amends "ADR-2", which may be this or another record',
    );
  });

  test("names a log's entry by its line", () => {
    const log = { "docs/decisions.md": "# Log\n\n## ADR-009 — Keep a ledger\n\nSupersedes: ADR-2\n" };
    expect(standingOf({ ...files("", ""), ...log }, "C").note).toMatch(/^docs\/decisions\.md:3 replaces "ADR-2"/);
  });
});

describe("a file name that several folders have", () => {
  const FOLDERS = ["docs/adr", "docs/decisions", "docs/pay/adr", "docs/tax/adr"];
  const endedBy = (reference: string, folders = FOLDERS) =>
    exported({
      ...Object.fromEntries(folders.map((folder) => [`${folder}/0001-keys.md`, record("Keys")])),
      "docs/adr/0002-new.md": record("New", `Supersedes: ${reference}`),
    }).documents.flatMap(({ source_file, superseded_by }) =>
      superseded_by ? source_file.replace("/0001-keys.md", "") : [],
    );

  test.each([
    ["../pay/adr/0001-keys.md", "docs/pay/adr"],
    ["docs/tax/adr/0001-keys.md", "docs/tax/adr"],
    ["/docs/tax/adr/0001-keys.md", "docs/tax/adr"],
    ["moved/decisions/0001-keys.md", "docs/decisions"],
    ["0001-keys", "docs/adr"],
    ["shop ADR-1", "docs/adr"],
  ])("%s is that of %s", (reference, folder) => expect(endedBy(reference)).toEqual([folder]));
});

describe("a reference with the name of another repo in it", () => {
  const ended = (reference: string, more: Files = {}) => {
    const billing = { "docs/adr/0009-new.md": record("New", `Supersedes: ${reference}`), ...more };
    const { documents } = exported(
      workspaceOf([treeOf({ "docs/adr/0004-a.md": record("Ours") }), treeOf(billing, { name: "billing" })]),
    );
    return documents.flatMap(({ title, superseded_by }) => (superseded_by ? title : []));
  };

  test("does not mean it as the organisation of a URL", () =>
    expect(ended("https://github.com/shop/payroll/blob/main/docs/adr/0004-a.md")).toEqual([]));

  test.each([
    ["shop/docs/adr/0004-a.md", "shop/docs/adr/0004-a.md"],
    ["shop/0005-b.md", "docs/adr/shop/0005-b.md"],
    ["../shop/docs/adr/0004-a.md", "docs/shop/docs/adr/0004-a.md"],
  ])("may mean the speaker's own folder: %s", (reference, path) =>
    expect(ended(reference, { [path]: record("Theirs") })).toEqual(["Theirs"]),
  );
});

test("a number is looked for in its own feature first", () => {
  const path = (feature: string, name: string) => `docs/feature/${feature}/design/adr-${name}.md`;
  const files = {
    [path("pay", "001-a")]: record("Pay"),
    [path("tax", "001-a")]: record("Tax"),
    [path("tax", "002-b")]: record("New", "Supersedes: ADR-001"),
  };
  expect(standingOf(files, "Tax")).toEqual({ status: "superseded", by: path("tax", "002-b") });
  expect(standingOf(files, "Pay")).toEqual({ status: "accepted" });
});

test.each(["adr-001", "adr001"])("a link to #%s means the entry of that log alone", (anchor) => {
  const log = (wave: string) => `docs/feature/tax/${wave}/wave-decisions.md`;
  const files = {
    [log("design")]: "## ADR-001: Round each line\n\nYes.",
    [log("deliver")]: "## ADR-001: Ship every single week\n\nYes.",
    "docs/adr/0002-b.md": record("B", `Supersedes [it](../../${log("design")}#${anchor})`),
  };
  expect(standingOf(files, "Round each line")).toEqual({ status: "superseded", by: "docs/adr/0002-b.md" });
  expect(standingOf(files, "Ship every single week")).toEqual({ status: "unknown" });
});

describe("a part", () => {
  const withParts = (...newer: string[]): Files => ({
    "docs/adr/0001-a.md": adr("A", "### 1. Keys lie in a file\n\nYes.\n\n### 2. Keys last a year\n\nYes."),
    ...Object.fromEntries(
      newer.map((status, index) => [`docs/adr/000${index + 2}-x.md`, adr("X", "Done.", { status })]),
    ),
  });

  test("lists what amends its record, and then what amends it", () =>
    expect(
      standingOf(withParts("Accepted. Amends ADR-1 §2", "Accepted. Amends ADR-1"), "Keys last a year").amended,
    ).toEqual(["docs/adr/0003-x.md", "docs/adr/0002-x.md"]));

  test("has the note of its record", () =>
    expect(standingOf(withParts("Proposed. Supersedes ADR-1"), "Keys last a year")).toEqual({
      status: "accepted",
      note: "docs/adr/0002-x.md proposes to replace it",
    }));
});

describe("the records that a plan cites", () => {
  const repos = [
    treeOf({ "docs/adr/0004-a.md": record("Cents") }),
    treeOf({ "docs/adr/0004-b.md": record("Tax"), "docs/adr/0009-money.md": record("Money") }, { name: "Billing" }),
  ];
  const touchedBy = (reference: string, currentRepo: string) =>
    call("resolve_concern", workspaceOf(repos, { currentRepo }), {
      plan: `- Paint the fence, per ${reference}.`,
    }).touches.map(({ title }) => title);

  test.each([
    ["ADR-4", "shop", ["Cents"]],
    ["ADR-4", "Billing", ["Tax"]],
    ["ADR-9", "shop", ["Money"]],
    ["billing ADR-4", "shop", ["Tax"]],
    ["billing/ADR-4", "shop", ["Tax"]],
    ["ADR-4 in the billing repo", "shop", ["Tax"]],
    ["[it](https://github.com/acme/billing/blob/main/docs/adr/0004-b.md)", "shop", ["Tax"]],
    ["[it](docs/adr/0004-a.md)", "shop", ["Cents"]],
    ["payroll/ADR-4", "shop", []],
    ["ADR-4 in the payroll repo", "shop", []],
    ["[it](https://github.com/acme/payroll/blob/main/docs/adr/0004-a.md)", "shop", []],
    ["[ADR-4](vendor/other.md)", "shop", []],
    ["D4", "shop", []],
  ])("%s, from %s", (reference, currentRepo, titles) => expect(touchedBy(reference, currentRepo)).toEqual(titles));
});

test("a record with no date takes that of the commit which added it", () => {
  const files = { "docs/adr/0001-a.md": record("A"), "docs/adr/0002-b.md": record("B", "**Date**: 2025-05-06") };
  const { documents } = exported(workspaceOf([treeOf(files)], { addedOn: () => "2024-01-02" }));
  expect(documents.map(({ date, dated_by }) => ({ date, dated_by }))).toEqual([
    { date: "2024-01-02", dated_by: "git" },
    { date: "2025-05-06" },
  ]);
});

test.each(["This ADR replaces it, as in ADR-1.", "This decision removes the cron job, as ADR-1 asked."])(
  "a record that is cited after the verb's own object is not changed: %s",
  (said) => {
    const [older] = exported({
      "docs/adr/0001-a.md": adr("Links", "Sign every link."),
      "docs/adr/0002-b.md": `# Reports\n\nStatus: Accepted\n\n## Context\n\n${said}\n\n## Decision\n\nSend CSV.`,
    }).documents[0].decisions;
    expect([older.status, older.amended_by]).toEqual(["accepted", undefined]);
  },
);
