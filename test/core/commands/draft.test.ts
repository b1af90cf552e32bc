import { describe, expect, test } from "vitest";
import { draft, exported, findingsIn } from "../helpers";

const DATE = "2026-03-02";
const empty = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, ""]));

describe.each([
  {
    name: "nWave",
    old: ["docs/adrs/ADR-009-floats.md", "# Floats\n## Build status"],
    path: "docs/adrs/ADR-010-whole-cents.md",
    opening: `# ADR-010: Whole cents\n\n**Status**: Proposed\n**Date**: ${DATE}\n«**Supersedes**: LINK\n»\n## Context\n`,
  },
  {
    name: "nWave with bullets and no numbers",
    old: ["docs/product/architecture/adr-floats.md", "# Floats\n- **Status:** Accepted\n## Status of the work"],
    path: "docs/product/architecture/adr-whole-cents.md",
    opening: `# ADR: Whole cents\n\n- **Status:** Proposed\n- **Date:** ${DATE}\n«- **Supersedes:** LINK\n»\n## Context\n`,
  },
  {
    name: "nWave with the colon in bold",
    old: ["docs/adrs/ADR7-floats-20260109-x.md", "# Floats\n**Status:** Accepted"],
    path: "docs/adrs/ADR8-whole-cents.md",
    opening: `# ADR-8: Whole cents\n\n**Status:** Proposed\n**Date:** ${DATE}\n«**Supersedes:** LINK\n»\n## Context\n`,
  },
  {
    name: "nWave with a status section",
    old: ["docs/adrs/adr-1-floats.md", "# Floats\n## Status\nAccepted\n## Considered options"],
    path: "docs/adrs/adr-2-whole-cents.md",
    opening: `# ADR-2: Whole cents\n\n## Status\n\nProposed (${DATE})\n«\nSupersedes LINK\n»\n## Context\n`,
  },
  {
    name: "adr-tools",
    old: ["doc/adr/0009-floats.md", "---\ntitle: Floats\n---"],
    path: "doc/adr/0010-whole-cents.md",
    opening: `# 10. Whole cents\n\nDate: ${DATE}\n\n## Status\n\nProposed\n«\nSupersedes LINK\n»\n## Context\n`,
  },
  {
    name: "dated files",
    old: ["docs/adr/2026-01-09-floats.md", "# Floats"],
    path: "docs/adr/2026-03-02-whole-cents.md",
    opening: `# Whole cents\n\nDate: ${DATE}\n\n## Status\n\nProposed\n«\nSupersedes LINK\n»\n## Context\n`,
  },
  {
    name: "MADR",
    old: ["docs/decisions/0000-floats.md", "# Floats\n## Decision Outcome"],
    path: "docs/decisions/0001-whole-cents.md",
    opening: `# Whole cents\n\n* Status: proposed\n* Date: ${DATE}\n«\nSupersedes LINK\n»\n## Context and Problem Statement\n`,
  },
  {
    name: "MADR with front matter",
    old: ["docs/decisions/0000-floats.md", "---\ndate: 2026-01-09\n---\n# Floats\n## Decision Outcome"],
    path: "docs/decisions/0001-whole-cents.md",
    opening: `---\nstatus: proposed\ndate: ${DATE}\n---\n# Whole cents\n«\nSupersedes LINK\n»\n## Context and Problem Statement\n`,
  },
  {
    name: "log4brains",
    old: ["docs/adr/20260109-floats.md", "# Floats"],
    path: "docs/adr/20260302-whole-cents.md",
    opening: `# Whole cents\n\n- Status: proposed\n- Date: ${DATE}\n«- Supersedes LINK\n»\n## Context and Problem Statement\n`,
  },
  {
    name: "lumem",
    old: ["docs/adr/2026-01-09-floats.md", "---\ntitle: Floats\n---"],
    path: "docs/adr/2026-03-02-whole-cents.md",
    opening: `---\ntitle: Whole cents\ndate: ${DATE}\nstatus: proposed\narea: {area}\nsummary: {the decision in one sentence}\n«supersedes: 2026-01-09-floats.md\n»---\n\n## Context\n`,
  },
  {
    name: "reStructuredText",
    old: ["docs/decisions/0007-floats.rst", "Floats\n######"],
    path: "docs/decisions/0008-whole-cents.rst",
    opening: `8. Whole cents\n##############\n\nStatus\n******\n\n**Proposed** ${DATE}\n«\nSupersedes :doc:\`Floats <0007-floats>\`\n»\nContext\n*******\n`,
  },
  {
    name: "AsciiDoc",
    old: ["docs/adr/ADR007-floats.adoc", "= Floats"],
    path: "docs/adr/ADR008-whole-cents.adoc",
    opening: `= ADR008: Whole cents\n:status: proposed\n\n* Status: {status}\n* Date: ${DATE}\n«* Supersedes xref:./ADR007-floats.adoc[Floats]\n»\n== Context and`,
  },
  {
    name: "tabled",
    old: ["docs/adr/ACME-ADR-Pay-0003_floats.md", "# Floats\n\n| | |\n|-|-|\n| Status | Approved |"],
    path: "docs/adr/ACME-ADR-Pay-0004_whole-cents.md",
    opening: `# Whole cents\n\n| | |\n|---|---|\n| Date | ${DATE} |\n| Status | Proposed |\n«| Supersedes | LINK |\n»\n## Context\n`,
  },
  {
    name: "RFC",
    old: ["docs/rfcs/0004-floats/README.md", "# Floats"],
    path: "docs/rfcs/0005-whole-cents/README.md",
    opening: `# RFC-0005 Whole cents\n\n**Status:** proposed\n\n**Creation date:** ${DATE}\n«\n**Supersedes:** [Floats](../0004-floats/README.md)\n»\n## Motivation\n`,
  },
  {
    name: "a folder for each",
    old: ["docs/decision-records/2024-03-01-floats/README.md", "# Floats"],
    path: "docs/decision-records/2026-03-02-whole-cents/README.md",
    opening: `# Whole cents\n\nDate: ${DATE}\n\n## Status\n\nProposed\n«\nSupersedes [Floats](../2024-03-01-floats/README.md)\n»\n## Context\n`,
  },
])("a draft among $name ADRs", ({ old: [oldPath, oldText], path, opening }) => {
  const oldName = oldPath.replace("/README.md", "").split("/").at(-1);

  // The part of `opening` in «» is there only when the draft supersedes.
  test.each([undefined, oldName])("superseding %s", (supersedes) => {
    const drafted = draft({ [oldPath]: oldText }, { supersedes });
    const expected = opening.replace(/«(.*)»/s, supersedes ? "$1" : "").replace("LINK", `[Floats](${oldName})`);
    expect([drafted.path, drafted.text.slice(0, expected.length)]).toEqual([path, expected]);
    expect(drafted.text).toMatch(/(?:Decision(?: Outcome)?|Proposal)\n[^#]*(?:## )?Alternatives/);

    const files = { [oldPath]: oldText, [path]: drafted.text };
    const read = (text) => {
      const { documents } = exported({ ...files, [path]: text });
      return [path, oldPath].map((wanted) => documents.find(({ source_file }) => source_file === wanted));
    };
    const [added, old] = read(drafted.text);
    expect([added.decisions[0].title, added.status, added.date]).toEqual(["Whole cents", "proposed", DATE]);
    expect(old.superseded_by).toBeNull();
    expect(read(drafted.text.replace(/proposed/i, "accepted"))[1].superseded_by).toBe(supersedes ? path : null);
    expect(added.rejected).toEqual([]);
    const findings = findingsIn(files).filter(({ source_file }) => source_file === path);
    expect(findings.map(({ rule }) => rule)).toEqual(["untouched-template"]);
  });
});

test.each([
  [undefined, "docs/product/architecture/adr-001-whole-cents.md", "# ADR-001: Whole cents"],
  ["adr-tools", "records/0001-whole-cents.md", "# 1. Whole cents"],
  ["log4brains", "records/20260302-whole-cents.md", "- Status: proposed"],
])("the first ADR of a repo set up for %s", (tool, path, line) => {
  const drafted = draft({}, {}, { declaredFolders: tool ? [{ path: "records", tool }] : [] });
  expect([drafted.path, drafted.text]).toEqual([path, expect.stringContaining(line)]);
});

test("a folder that log4brains declares is in its convention, however the files are named", () => {
  const layout = { declaredFolders: [{ path: "records", tool: "log4brains" }] };
  expect(draft(empty("records/0001-a.md"), {}, layout).text).toContain("- Status: proposed");
});

describe("the path", () => {
  const FILES = empty(
    "docs/a/adr/0010-web.md",
    "docs/a/adr/0040-more.md",
    "docs/adr/adr-10-b.md",
    "docs/adr/adr-9-a.md",
    "docs/adr/adr-zebra.md",
    ...["1-x", "2-x", "3-x", "11-in (feature)"].map((name) => `docs/feature/cart/adr-${name}.md`),
  );

  test.each([
    [undefined, "docs/adr/adr-12-whole-cents.md", "**Date**"],
    ["adr-10-b", "docs/adr/adr-12-whole-cents.md", "(adr-10-b.md)"],
    ["ADR-0040", "docs/a/adr/0041-whole-cents.md", "(0040-more.md)"],
    ["docs/a/adr/0010-web.md", "docs/a/adr/0041-whole-cents.md", "(0010-web.md)"],
    ["adr11", "docs/adr/adr-12-whole-cents.md", "(../feature/cart/adr-11-in%20%28feature%29.md)"],
  ])("when superseding %s is %s", (supersedes, path, link) => {
    expect(draft(FILES, { supersedes })).toMatchObject({ path, text: expect.stringContaining(link) });
  });

  test.each([
    ["  Use C++,\n  for Résumés! ", "adr-use-c-for-resumes.md"],
    ["Очередь задач", "adr-очередь-задач.md"],
    ["Taken", "adr-taken-3.md"],
    [`${"word ".repeat(13)}fifth`, `adr-${"word-".repeat(13)}fifth.md`],
    [`${"word ".repeat(13)}fifth more`, `adr-${"word-".repeat(13)}fifth.md`],
    [`${"word ".repeat(13)}longer`, `adr-${"word-".repeat(12)}word.md`],
  ])("for the title %j is %s", (title, name) => {
    expect(draft(empty("docs/adr/adr-Taken.md", "docs/adr/adr-taken-2.md"), { title }).path).toBe(`docs/adr/${name}`);
  });
});

test("a path picks one of two ADRs with the same name", () => {
  const files = empty("docs/adr/1-a.md", "docs/web/adr/1-a.md");
  expect(draft(files, { supersedes: "docs/web/adr/1-a.md" }).path).toBe("docs/web/adr/2-whole-cents.md");
});

test("titles cannot break the heading or the link", () => {
  const { text } = draft({ "docs/adr/adr-1-a.md": "# Honour [skip ci]" }, { title: " Two \n lines ", supersedes: "1" });
  expect(text).toMatch(/^# ADR-2: Two lines\n.*\[Honour skip ci\]\(adr-1-a\.md\)/s);
});

test.each([
  [{ title: "?!" }, { error: "INVALID_ARGUMENT", argument: "title", message: expect.stringContaining("200") }],
  [{ supersedes: "step 1" }, { error: "SOURCE_NOT_FOUND" }],
  [{ title: "a".repeat(201) }, { error: "INVALID_ARGUMENT" }],
  [{ supersedes: "1-b" }, { error: "SOURCE_NOT_FOUND", message: expect.stringContaining('no ADR "1-b"') }],
  [{ supersedes: "docs/adr/0001-b.md" }, { error: "SOURCE_NOT_FOUND", nearest_paths: ["docs/adr/0001-a.md"] }],
])("a bad request is refused, case %#", (request, problem) => {
  expect(draft(empty("docs/adr/0001-a.md"), request)).toMatchObject(problem);
});

test.each([3, 20])("a number that %i records have is refused, and they are listed", (count) => {
  const paths = Array.from({ length: count }, (_, place) => `docs/adr/ADR-007-${"a".repeat(place + 1)}.md`);
  expect(draft(empty(...paths), { supersedes: "ADR-007" })).toMatchObject({
    error: "INVALID_ARGUMENT",
    message: `${count} records are "ADR-007". Give the path of one.`,
    nearest_paths: paths,
  });
});

test.each([
  [
    "# A\n\nStatus: Accepted",
    'Once it is accepted, change the status at docs/adr/1-a.md:3 to "Superseded by 2-whole-cents.md".',
  ],
  ["---\ndate: 2026-01-01\nstatus: accepted\n---", expect.stringContaining("1-a.md:3 to")],
  ["# A", 'Once it is accepted, give docs/adr/1-a.md:1 the status "Superseded by 2-whole-cents.md"; it has none.'],
])("it says which line of %j to edit", (text, advice) => {
  expect(draft({ "docs/adr/1-a.md": text }, { supersedes: "1" }).advice).toEqual([advice]);
});

test("a folder of retired records lends its numbers, but takes no new one", () => {
  expect(draft(empty("docs/adr/1-a.md", "docs/adr/deprecated/7-b.md")).path).toBe("docs/adr/8-whole-cents.md");
  expect(draft(empty("docs/adr/deprecated/7-b.md")).path).toBe("docs/adr/8-whole-cents.md");
});

test.each([
  [{ "docs/adr/1-a.md": "# A\n## Contexte\n## Décision" }, "docs/adr/1-a.md is in French"],
  [{ "docs/specs/001-cart/plan.md": "# Plan" }, "cannot write the documents of a feature (spec-kit)"],
])("it says what it cannot follow, case %#", (files, advice) => {
  expect(draft(files).advice).toEqual([expect.stringContaining(advice)]);
});

describe("in a repo with one log", () => {
  const LOG = "docs/decisions.md";

  test("the draft is its next entry", () => {
    const log = "# Log\n\n## D-009 — Floats\n\n- Status: Accepted\n\n";
    const drafted = draft({ [LOG]: log }, { supersedes: "D-009" });
    expect(drafted).toMatchObject({
      path: LOG,
      isEntry: true,
      text: expect.stringMatching(/^## D-010 — Whole cents\n.*\n### Context\n/s),
      advice: ['Once it is accepted, change the status at docs/decisions.md:5 to "Superseded by D-010".'],
    });
    const rules = (text) => findingsIn({ [LOG]: log + text }).map(({ rule }) => rule);
    expect(rules(drafted.text)).not.toContain("stale-status");
    expect(rules(drafted.text.replace("Proposed", "Accepted"))).toContain("stale-status");
  });

  test("a dated log gets a dated entry", () => {
    expect(draft({ [LOG]: "## 2026-01-05: Floats\n\nDecision: Yes." }).text).toMatch(/^## 2026-03-02: Whole cents\n/);
  });

  const entries = (...ids: string[]) => `# Log\n\n${ids.map((id) => `## ${id} — Floats\n\nUse them.\n\n`).join("")}`;

  test("an entry has its status and date, and needs no advice", () =>
    expect(draft({ [LOG]: entries("D1") })).toMatchObject({
      text: expect.stringMatching(
        /^## D2 — Whole cents\n\n- \*\*Status:\*\* Proposed\n- \*\*Date:\*\* 2026-03-02\n\n### Context\n\n\{.+\}/,
      ),
      advice: [],
    }));

  test.each([
    [{ "DECISIONS.md": entries("D1"), "docs/z/decisions.md": entries("D1"), [LOG]: entries("D1", "D2") }, {}, LOG],
    [{ [LOG]: entries("D1"), "docs/feature/a/adr-1-a.md": "" }, {}, LOG],
    [{ [LOG]: entries("D7", "D8"), "docs/adr/1-a.md": "" }, {}, "docs/adr/2-whole-cents.md"],
    [{ [LOG]: entries("D1") }, { declaredFolders: [{ path: "adr", tool: "adr-tools" }] }, "adr/0001-whole-cents.md"],
  ])("the fullest log takes it, unless the repo has or expects records, case %#", (files, layout, path) =>
    expect(draft(files, {}, layout).path).toBe(path),
  );

  test("an id that two entries have is refused, and a line picks one", () => {
    const files = { [LOG]: entries("ADR-1", "ADR-1") };
    expect(draft(files, { supersedes: "ADR-1" })).toMatchObject({
      argument: "supersedes",
      nearest_paths: [`${LOG}:3`, `${LOG}:7`],
    });
    expect(draft(files, { supersedes: `${LOG}:7` }).advice).toEqual([expect.stringContaining(`give ${LOG}:7 the`)]);
  });

  test("a log that is not Markdown is refused", () =>
    expect(draft({ "docs/decisions.adoc": entries("D1").replaceAll("#", "=") }).error).toBe("INVALID_ARGUMENT"));

  test("a table is refused", () => {
    const log = "| Date | Decision |\n|-|-|\n| 2026-01-05 | Use floats for all money |";
    expect(draft({ [LOG]: log })).toMatchObject({ message: expect.stringContaining("draft cannot write") });
  });
});

test.each([
  ["docs/adr/0001-floats.md", "# Floats"],
  ["docs/adr/0001-floats.rst", "Floats\n======"],
  ["docs/adr/0001-floats.adoc", "= Floats"],
  ["docs/adr/2026-01-09-floats.md", "---\ntitle: Floats\n---"],
  ["docs/decisions.md", "# Decisions\n## D1 — Floats\nWe use floats."],
])("a title reads back as it was typed, beside %s", (path, text) => {
  for (const title of [
    "Drop __init__.py",
    "Fill {status} in",
    "Use `a*b*` or [c](d) <b> in C# &amp; x_ ~~y~~ #",
    "C++: a|b| \\ c",
  ]) {
    const made = draft({ [path]: text }, { title });
    const files = { [path]: text, [made.path]: `${made.path === path ? `${text}\n\n` : ""}${made.text}` };
    const titles = exported(files).documents.flatMap(({ decisions }) => decisions.map((each) => each.title));
    expect(
      titles.filter((each) => each.includes(title)),
      made.text,
    ).not.toEqual([]);
  }
});

test("a reStructuredText heading is underlined to its width, in wide characters too", () => {
  const { text } = draft({ "docs/adr/0001-floats.rst": "Floats\n======" }, { title: "決定事項" });
  expect(text).toMatch(/^2\. 決定事項\n#{11}\n/);
});

test.each([
  ["md", "_a b_ c_d 1_2", "# 2. \\_a b\\_ c_d 1_2"],
  ["md", "Fix #1 in {a} {#b} ##", "# 2. Fix #1 in {a} \\{#b} \\##"],
  ["rst", "Keep a_b and 1_2, not c_ d", "2. Keep a_b and 1_2, not c\\_ d"],
  ["adoc", "Let a == b", "= 0002: Let a == b"],
  ["adoc", "Compare by ==", "= 0002: pass:c[Compare by ==]"],
])("in a .%s file, the title %j is escaped only where it would be markup", (extension, title, line) =>
  expect(draft(empty(`docs/adr/0001-a.${extension}`), { title }).text.split("\n")[0]).toBe(line),
);

test.each(["Cents: whole", "[Draft] cents", "Cents #1"])("the title %j is quoted in front matter", (title) =>
  expect(draft({ "docs/adr/2026-01-09-a.md": "---\ntitle: A\n---" }, { title }).text).toMatch(/^---\ntitle: ".*"\n/),
);

test.each([
  ["1-a.adoc", "= Fill {user-id} in {a b}", "xref:./1-a.adoc[Fill \\{user-id} in {a b}]"],
  ["1-a.adoc", "= Honour [skip]", "xref:./1-a.adoc[Honour skip]"],
  ["1-a/README.adoc", "= A", "xref:../1-a/README.adoc[A]"],
  ["1-a.rst.rst", "Use a > b\n=========", ":doc:`Use a  b <1-a.rst>`"],
  ["1-a.md", "# A | B\n\n| | |\n|-|-|\n| Status | Approved |", "| Supersedes | [A \\| B](1-a.md) |"],
])("the link to %s holding %j is %s", (name, text, link) =>
  expect(draft({ [`docs/adr/${name}`]: text }, { supersedes: "1" }).text).toContain(link),
);

test.each([
  ["md", /\n<!-- For each option .* -->\n\n## Consequences\n\n\{What .+\}\n$/],
  ["rst", /\n\.\. For each option .*\n\nConsequences\n\*+\n\n\{What .+\}\n$/],
  ["adoc", /\n\/\/ For each option .*\n\n== Consequences\n\n\{What .+\}\n$/],
])("a .%s draft says in a comment how to write what lost, and ends with the consequences", (extension, ending) =>
  expect(draft(empty(`docs/adr/1-a.${extension}`)).text).toMatch(ending),
);

test.each([
  [["adr/floats.md"], "adr/whole-cents.md", "# ADR: Whole cents"],
  [["adr/floats.adoc"], "adr/whole-cents.adoc", "= Whole cents"],
  [["rfcs/floats.md"], "rfcs/whole-cents.md", "# Whole cents"],
  [["adr/ADR_004_floats.md"], "adr/ADR_005_whole-cents.md", "# ADR-005: Whole cents"],
  [["adr/ADR-004.md"], "adr/ADR-005-whole-cents.md", "# ADR-005: Whole cents"],
  [["adr/2026_01_09_floats.md"], "adr/2026_03_02_whole-cents.md", "# Whole cents"],
  [["adr/2026-01-09.md"], "adr/2026-03-02-whole-cents.md", "# Whole cents"],
  [["adr/1-a.md", "adr/deprecated/7-b.rst"], "adr/8-whole-cents.md", "# 8. Whole cents"],
])("after %j comes %s, headed %s", (paths, path, heading) => {
  const drafted = draft(empty(...paths.map((each) => `docs/${each}`)));
  expect([drafted.path, drafted.text.split("\n")[0]]).toEqual([`docs/${path}`, heading]);
});

test.each(["Status code", "HTTP status"])("a table with a row %j is no header of fields", (key) =>
  expect(draft({ "docs/adr/1-a.md": `# A\n\n| | |\n|-|-|\n| ${key} | 200 |` }).text).toContain("## Status\n"),
);

test.each([
  ["## Contexte\n## Other", []],
  ["## Contexte\n## Conséquences", [expect.stringContaining("in French")]],
  ["## Contexto\n## Decisão\n## Consequências", [expect.stringContaining("in Portuguese")]],
  ["## Contexto\n## Decisión\n## Consecuencias", [expect.stringContaining("in Spanish")]],
])("a record headed %j gives the advice %j", (headings, advice) =>
  expect(draft({ "docs/adr/1-a.md": `# A\n${headings}` }).advice).toEqual(advice),
);

test("numbers run through all the folders that are named for a status", () => {
  const files = { "docs/adr/approved/0001-a.md": "# A", "docs/adr/pending/0002-b.md": "# B" };
  expect(draft(files).path).toBe("docs/adr/approved/0003-whole-cents.md");
});

test("the first record goes in a folder that is ready for them", () => {
  expect(draft({ "docs/adr/README.md": "# Decisions" }).path).toBe("docs/adr/0001-whole-cents.md");
  expect(draft({ "docs/feature/pay/decisions/README.md": "# Notes" }).path).toMatch(/^docs\/product\//);
});

test.each([
  [["adr-0004-unread.md", "adr-0003-older.md", "notes.md"], "adr-0005"],
  [["adr-9999-template.md", "adr-2024-map.png", "adr-2024-03-05-minutes.md"], "adr-0002"],
  [["rfc-0007-other.md", "adr-12345-long.md", "adr-v0007.md"], "adr-0002"],
])("beside the unread files %j, the next is %s", (names, id) => {
  const namesIn = (folder: string) => (folder === "docs/adr" ? names : []);
  expect(draft({ "docs/adr/adr-0001-a.md": "# A" }, { namesIn }).path).toBe(`docs/adr/${id}-whole-cents.md`);
});
