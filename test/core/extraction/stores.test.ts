import { describe, expect, test } from "vitest";
import { exported, repoOf, resolve, treeOf, workspaceOf } from "../helpers";

const store = (format, files, trustLevel = 0) => exported(repoOf(files, { layout: { format }, trustLevel }));
const search = (format, files, concern) => resolve(repoOf(files, { layout: { format } }), concern);

describe("lumem", () => {
  const PATH = ".lumem/memory/project.md";

  test("a fact's comment is not searched", () => {
    const files = { [PATH]: "- [2026-03-02] Whole cents.\n  <!-- src:manual conf:high -->" };
    expect([resolve(files, "manual").error, resolve(files, "cents").total_matches]).toEqual(["CONCERN_NOT_FOUND", 1]);
  });
});

describe("Mindvault", () => {
  const card = (fields: string, body = "\n# Whole cents\n\nStore integers.\n\n") =>
    `---\ntitle: Whole cents\nprivacy_level: 0\n${fields}\n---\n${body}`;

  test.each([
    ["primary", "status: active\nverification_status: verified", "accepted", undefined],
    ["staging", "status: active", "proposed", undefined],
    ["primary", "status: candidate", "proposed", undefined],
    ["primary", "status: Archived", "deprecated", "archived"],
    ["primary", "valid_until: 2026-03-02", "accepted", undefined],
    ["primary", "valid_until: 2026-03-01T00:00:00Z", "deprecated", "expired on 2026-03-01"],
    ["primary", "status: archived\nverification_status: expired", "deprecated", "archived, expired"],
    ...["contested", "disputed", "stale"].map((doubt) => [
      "primary",
      `verification_status: ${doubt}`,
      "accepted",
      doubt,
    ]),
    [
      "staging",
      'status: rejected\ncontext: "Tried.\\nRejection reason: too\\nslow"',
      "rejected",
      "Rejection reason: too slow",
    ],
    ["primary", "verification_status: pending_verification", "accepted", "pending verification"],
    ["primary", "status: rejected\nverification_status: stale", "rejected", "stale"],
  ])("a card in %s with %j is %s", (folder, fields, status, note) => {
    const [decision] = store("mindvault", { [`${folder}/a.md`]: card(fields) }).documents[0].decisions;
    expect([decision.status, decision.note]).toEqual([status, note]);
  });

  test.each([
    ["tags: [money]", 1],
    ["domain: money", 1],
    ["library: money", 1],
    ["problem: Money", undefined],
  ])("a card with %j matches that word: %s", (field, count) => {
    expect(search("mindvault", { "primary/a.md": card(field) }, "money").total_matches).toBe(count);
  });

  test("a secret in a title is masked, even behind an escape", () => {
    const { documents } = store("mindvault", { "primary/a.md": card(`title: "\\x67hp_${"a1".repeat(18)}"`, "Body") });
    expect(documents).toMatchObject([{ title: "[redacted]", decisions: [{ title: "[redacted]" }] }]);
  });

  test.each([
    ["1", 0, false],
    ["10", 10, true],
    ...["", "high", "-1", "0.5"].map((level) => [level, 3, false] as const),
  ])("privacy level %j at trust %i is shown: %s", (level, trust, isShown) => {
    const repo = store("mindvault", { "primary/a.md": `---\ntitle: A\nprivacy_level: ${level}\n---` }, trust);
    expect([repo.documents.length, repo.warnings]).toEqual([Number(isShown), undefined]);
  });

  test("a malformed card is skipped, and named only when it is known not to be private", () => {
    const repo = store("mindvault", {
      "primary/a.md": "---\ntitle: [\n---",
      "primary/b.md": "---\nprivacy_level: 0\n---",
    });
    expect(repo).toEqual({
      documents: [],
      warnings: [
        "Skipped shop: a card: it has no readable front matter.",
        "Skipped shop: primary/b.md: it is a card with no title.",
      ],
    });
  });

  test.each([true, false])("withheld cards are counted to a local caller alone: %s", (isLocal) => {
    const tree = treeOf({ "primary/a.md": card("privacy_level: 3") }, { layout: { format: "mindvault" } });
    const answer = JSON.stringify(resolve(workspaceOf([tree], { isLocal }), "cents"));
    expect(answer.includes("shop: 1 card withheld")).toBe(isLocal);
  });

  test("the filler of a blank section is not searched", () => {
    const files = { "primary/a.md": card("", "# Whole cents\n\n## Insight\n_Not specified._\n") };
    expect(search("mindvault", files, "specified").error).toBe("CONCERN_NOT_FOUND");
  });

  test("a card is found by its tag, and a rejected one is a rejected path", () => {
    const answer = search("mindvault", { "primary/a.md": card("status: rejected\ntags: [currency]") }, "currency");
    expect(answer.matches).toMatchObject([{ phase: "memory", status: "rejected" }]);
    expect(answer.rejected_paths).toMatchObject([{ name: "Whole cents" }]);
  });
});

describe("Memvault", () => {
  const RECORD = '<!-- memvault:{"title":"As recorded","body":"Use doubloons.","updated":"2026-03-02T09:00:00Z"} -->\n';

  test("the comment's copy of the body is not searched", () => {
    expect(search("memvault", { "memories/a1.md": `${RECORD}Store integers.` }, "doubloons").error).toBe(
      "CONCERN_NOT_FOUND",
    );
  });
});
