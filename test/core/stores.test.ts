import { describe, expect, test } from "vitest";
import { catalog, type Files, resolve, treeOf, workspaceOf } from "./helpers";

const store = (format: string | undefined, files: Files, trustLevel = 0) =>
  catalog(files, { layout: { format }, trustLevel });
const entriesIn = ({ documents }: ReturnType<typeof store>) =>
  documents.flatMap(({ memories: entries = [] }) =>
    entries.map(({ start, end, date = "undated", title }) => `${start}-${end} ${date} ${title}`),
  );
const search = (format: string, files: Files, concern: string) =>
  resolve(workspaceOf([treeOf(files, { layout: { format } })]), concern);

describe("lumem", () => {
  const PATH = ".lumem/memory/project.md";

  test("each fact is an entry", () => {
    const text =
      "# Facts\n- [2026-03-02] Prices are\n  whole cents.\n  <!-- src:manual conf:high -->\n* [2026-03-04] No *floats*.";
    const repo = store(undefined, { [PATH]: text });
    expect(entriesIn(repo)).toEqual(["2-4 2026-03-02 Prices are whole cents.", "5-5 2026-03-04 No floats."]);
    expect(repo).toMatchObject({ documents: [{ title: "lumem project memory", keywords: "" }], skipped: [] });
  });

  test("a fact's comment is not searched", () => {
    const files = { [PATH]: "- [2026-03-02] Whole cents.\n  <!-- src:manual conf:high -->" };
    expect([resolve(files, "manual").error, resolve(files, "cents").total_matches]).toEqual(["CONCERN_NOT_FOUND", 1]);
  });

  test.each([
    ["- undated\n- [2026-03-02] Kept", ":1", 1],
    ["\n- [2026-03-02] \n- [soon] A\n- see - [2026-03-02] B", ":2 (and 2 more)", 0],
  ])("a malformed fact is skipped: %j", (text, place, documents) => {
    const repo = store(undefined, { [PATH]: text });
    expect(repo.skipped).toEqual([{ path: PATH + place, reason: expect.stringContaining("not a fact") }]);
    expect(repo.documents).toHaveLength(documents);
  });
});

describe("Lumina Vault", () => {
  test.each([
    [
      "# Decisions\n## 2026-03-02\n- Whole cents.\n- No floats.\n### Why\n1. Rounding.",
      ["2-3 2026-03-02 Whole cents.", "4-4 2026-03-02 No floats.", "5-6 2026-03-02 Rounding."],
    ],
    ["## 2026-12-22 Drop the importer", ["1-1 2026-12-22 Drop the importer"]],
    ["## 2026-12-21 — Use Valkey\n**Reason:** licence", ["1-2 2026-12-21 Use Valkey"]],
    ["## 2026-12-24\n- **Freeze the schema**", ["1-2 2026-12-24 Freeze the schema"]],
    ["## 2026-12-23\n### End v1 on 2027-03-01\n- Mail all", ["2-3 2026-12-23 End v1 on 2027-03-01"]],
    [
      "## 2026-12-20\n- Use A\n- Rejected: B\n- Use C\n\nFor now.\n- Use D",
      ["1-3 2026-12-20 Use A", "4-6 2026-12-20 Use C", "7-7 2026-12-20 Use D"],
    ],
    ["## 2025-01-09\n- [x] Archived - by age.", ["1-2 2025-01-09 Archived - by age."]],
    ["# Memory\n- **Name:** shop\n- **Goal:** Sell **socks**", ["1-3 undated Goal: Sell socks"]],
    ["- **Goal:**\n  Sell socks", ["1-2 undated Goal: Sell socks"]],
    ["Ask for the **name**", ["1-1 undated Ask for the name"]],
    [
      "# Memory\n<!-- Fill in -->\n- **Name:** shop\n- **Last updated**: 2026-03-02\n- **Goal:** \n- **Stack**:\n  -\n## Next\n-\n10.\n- [ ]",
      [],
    ],
  ])("entries, case %#", (text, entries) => {
    const repo = store("lumina-vault", { "decisions.md": text });
    expect([entriesIn(repo), repo.documents.length]).toEqual([entries, Math.min(1, entries.length)]);
  });

  test("a sub-project's file is named after it", () => {
    expect(store("lumina-vault", { "cart/stack.md": "Go", "stack.md": "Go" }).documents).toMatchObject([
      { title: "cart: stack", keywords: "" },
      { title: "stack" },
    ]);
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
    expect(store("mindvault", { [`${folder}/a.md`]: card(fields!) }).documents).toMatchObject([
      { entries: [{ status, note }] },
    ]);
  });

  test.each([
    [
      card(
        "created_at: 2026-01-09\nupdated_at: 2026-02-01\ntags: [money]\ndomain: billing\nlibrary: shop\nproblem: no",
      ),
      "12-14 2026-02-01 Whole cents",
      "money billing shop",
    ],
    [
      card("created_at: 2026-01-09\nproblem: Drift\nsolution: Integers", " \n"),
      "1-8 2026-01-09 Whole cents",
      "Drift Integers",
    ],
    [card('title: "Caf\\xE9\n  prices"', "Body"), "7-7 undated Café prices", ""],
    [card(`title: "\\x67hp_${"a1".repeat(18)}"`, "Body"), "6-6 undated [redacted]", ""],
  ])("a card is one entry, case %#", (text, entry, keywords) => {
    const repo = store("mindvault", { "primary/a.md": text });
    expect([entriesIn(repo), repo.documents[0].keywords]).toEqual([[entry], keywords]);
  });

  test.each([
    ["1", 0, false],
    ["10", 10, true],
    ...["", "high", "-1", "0.5"].map((level) => [level, 3, false] as const),
  ])("privacy level %j at trust %i is shown: %s", (level, trust, isShown) => {
    const repo = store("mindvault", { "primary/a.md": `---\ntitle: A\nprivacy_level: ${level}\n---` }, trust);
    expect([repo.documents.length, repo.withheld, repo.skipped]).toEqual(isShown ? [1, 0, []] : [0, 1, []]);
  });

  test("a malformed card is skipped, and named only when it is known not to be private", () => {
    const repo = store("mindvault", {
      "primary/a.md": "---\ntitle: [\n---",
      "primary/b.md": "---\nprivacy_level: 0\n---",
    });
    expect(repo).toMatchObject({ documents: [], withheld: 1 });
    expect(repo.skipped).toEqual([
      { path: "a card", reason: "has no readable front matter" },
      { path: "primary/b.md", reason: "is a card with no title" },
    ]);
  });

  test.each([
    ["status: rejected\nsolution: Use floats.", "Use floats"],
    ['status: rejected\ncontext: "Problem: Drift. Solution: Use floats.\\nRejection reason: no"', "Use floats"],
    ["status: active\nsolution: Use floats.", "Whole cents"],
  ])("a card with %j is named %s", (fields, title) => {
    expect(store("mindvault", { "primary/a.md": card(fields) }).documents).toMatchObject([{ entries: [{ title }] }]);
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
  const VERSION = "a1--0123456789ab";
  const CONFLICT = "one of several conflicting versions of memory a1";

  test.each([
    ["a1", `${RECORD}# As edited\n\nStore integers.\n`, "2-4 2026-03-02 As edited", undefined],
    ["a1", `${RECORD.replace(" ", "")}\n## Part`, "3-3 2026-03-02 As recorded", undefined],
    [`${VERSION}c`, `${RECORD}Text`, "2-2 2026-03-02 As recorded", undefined],
    [VERSION, `${RECORD}Text`, "2-2 2026-03-02 As recorded", CONFLICT],
    [VERSION, "Text", `1-1 undated ${VERSION}`, CONFLICT],
  ])("memory %s, case %#", (id, text, entry, note) => {
    const repo = store("memvault", { [`memories/${id}.md`]: text });
    expect(entriesIn(repo)).toEqual([entry]);
    expect(repo.documents).toMatchObject([{ entries: [{ note }], keywords: "" }]);
  });

  test.each([
    ["<!-- memvault:{ -->\nText", ["has a malformed memvault record"]],
    [`Quoting ${RECORD}`, ["has no memvault record, as after a conflict"]],
    ["", ["has no memvault record, as after a conflict"]],
    [RECORD, []],
  ])("%j is no document", (text, reasons) => {
    const { documents, skipped } = store("memvault", { "memories/a1.md": text });
    expect([documents, skipped.map(({ reason }) => reason)]).toEqual([[], reasons]);
  });

  test.each([
    [`${RECORD}Merged`, ["memories/a1.md"]],
    ["In conflict", [`memories/${VERSION}.md`]],
  ])("the versions of a conflict count until it is settled, case %#", (text, paths) => {
    const { documents } = store("memvault", { "memories/a1.md": text, [`memories/${VERSION}.md`]: `${RECORD}Old` });
    expect(documents.map(({ path }) => path)).toEqual(paths);
  });

  test("a pending memory is proposed", () => {
    const files = { "memories/a1.md": `${RECORD.replace("{", '{"pending":true,')}Store integers.` };
    expect(search("memvault", files, "integers").matches).toMatchObject([{ status: "proposed" }]);
  });

  test("the comment's copy of the body is not searched", () => {
    expect(search("memvault", { "memories/a1.md": `${RECORD}Store integers.` }, "doubloons").error).toBe(
      "CONCERN_NOT_FOUND",
    );
  });
});
