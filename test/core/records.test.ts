import { describe, expect, test } from "vitest";
import { decisionsIn } from "../../src/core/extract/decisions/decisions";
import { dateIn } from "../../src/core/language/dates";
import { withoutRecordNumber } from "../../src/core/language/ids";
import { statusIn } from "../../src/core/language/statuses";
import { registerOf } from "../../src/core/register/register";
import { catalog, type Files, workspaceOf } from "./helpers";

/** The first decision of the first file. */
function read(files: Files) {
  const { documents, tree } = catalog(files);
  const [decision] = decisionsIn(documents.find(({ path }) => path === Object.keys(files)[0]));
  const { status, note, supersededBy, amendedBy } = registerOf(workspaceOf([tree])).standingOf(decision);
  const { title, date, written } = decision;
  return {
    title,
    date,
    status,
    note,
    files: written.files,
    by: supersededBy?.document.path,
    amended: amendedBy.length,
  };
}

const PATH = "docs/adr/0001-a.md";
const NEWER = "docs/adr/0002-b.md";

test.each([
  [
    "docs/decisions/0007-q.rst",
    ".. _ADR-7:\n\n7. Use queues\n#############\n\nStatus\n******\n\n**Accepted** 2024-01-05",
  ],
  ["docs/decisions/0007-q.rst", "Use queues\n==========\n\n:Status: Accepted\n:Date: 2024-01-05"],
  ["docs/adr/ADR007-q.adoc", "= ADR007: Use queues\n:status: accepted\n\n* Status: {status}\n* Date: 05.01.2024"],
  ["docs/adr/ADR007-q.adoc", "= ADR007: Use queues\nAnn Lee\nv0.1, 05.01.2024\n:status: approved\n\n* Date:"],
  [
    "docs/adr/X-ADR-0003-q.md",
    "# ACME-ADR-Pay-0003: Use queues\n\n| | |\n|-|-|\n| Date | 5-January-2024 |\n| Status | Approved |",
  ],
  [
    "docs/adr/adr-004-q.md",
    "# ADR 004: Use queues\n## Changelog\n- 2024-02-01: Edit\n- 2024-01-05: Draft\n## Status\nAccepted",
  ],
  ["docs/rfcs/0004-q/README.md", "# RFC-0004 Use queues\n\n**Status:** implementable\n\n**Creation date:** 2024-01-05"],
  ["docs/adr/accepted/2024-01-05-q/README.md", "# Use queues"],
  ["docs/adr/ADR-NWD-002.md", "# NWD\\-002 Use queues\nStatus: Accepted (Jan 5, 2024)"],
  [PATH, '+++\ntitle = "Use queues"\ndate = 2024-01-05\nstatus = "accepted"\n+++'],
  [PATH, "---\ntitle: >-\n  Use\n  queues\ndate: 2024-01-05\nstatus: accepted # was: superseded by ADR-2\n---"],
  [PATH, "#\u00a01. Use queues\n\nStatus:\u00a0Accepted\nLast updated: 2024\u201101\u201105"],
  [PATH, "# Use queues\n\n![Status](https://example.com/badge/status-accepted-green) \n\n2024-01-05"],
  [PATH, "# Use queues\n## Status\n![](accepted.svg)\n## Date\n2024-01-05"],
  [PATH, "# ADR n° 1 : Use queues\n\n_5 janvier 2024_\n\n## Statut\n\n*Accepte\u0301*"],
  [PATH, "# Use queues\n\n**Status:** akzeptiert · **Datum:** 5. Januar 2024"],
  [PATH, "# Use queues\n\n**Datum.** 2024-01-05 · **Status.** angenommen · **Anlass.** Verworfen"],
  [PATH, "# Use queues\n\n- Estado: Aceptada\n- Fecha: 5 de enero de 2024"],
  [PATH, "# Use queues\n\nData: 5 de janeiro de 2024\nStatus: Aceito"],
  [PATH, "# ADR-1：Use queues\n\n日付：2024年1月5日\n\n## ステータス\n\n採用"],
  [PATH, "# 1、Use queues\n\n- 状态：已接受\n- 日期：2024/1/5"],
  ["docs/decisions.md", "## D-001 — Use queues\n\n- **Status:** Accepted\n- **Decided:** 2024-01-05\n\nThey scale."],
  ["docs/decisions.md", "## 2024-01-05: Use queues\n\nStatus: Accepted\n\nDecision: Use queues."],
  ["docs/decisions.md", "| Date | Decision | Status |\n|-|-|-|\n| 2024-01-05 | Use queues for all mail | Accepted |"],
])("%s, case %#", (path, text) => {
  expect(read({ [path]: text })).toMatchObject({
    title: expect.stringMatching(/^Use queues/),
    status: "accepted",
    date: "2024-01-05",
    note: undefined,
  });
});

const WORDINGS = {
  rejected: ["Rejected by backend/platform/security", "Rejeté", "nicht akzeptiert", "不採用", "已拒绝"],
  deprecated: ["Deprecated, see docs/architecture/events.md", "Obsolète", "veraltet", "廃止"],
  superseded: ["Remplacée par ADR-2", "Ersetzt durch ADR-2", "Substituída", "已被 ADR-2 取代"],
  proposed: ["Provisional", "TBD", "Entwurf", "Propuesta", "未承認"],
  accepted: ["superseded (parcial)", "Partially implemented", "teilweise ersetzt", "部分取代"],
  none: ["Proposed | Accepted", "draft, accepted, or rejected", 'It may be "proposed"', "Ersetzt ADR-1", "Reopened"],
};
test.each(Object.entries(WORDINGS).flatMap(([status, all]) => all.map((written) => [written, status])))(
  "%j is %s",
  (written, status) => expect(statusIn(written) ?? "none").toBe(status),
);

test.each([
  [PATH, "# T\n\nStatus: Purple", "unknown", 'its status is not understood: "Purple"'],
  [PATH, "# T\n## Status\n> Pick one.\n\n{Deprecated|Proposed}", "unknown", expect.stringContaining("{Deprecated|")],
  [PATH, "# T\n## Status\nSupersedes ADR-9", "unknown", undefined],
  [PATH, "# T\n\nStatus:", "unknown", "its status is not filled in"],
  [PATH, "# T\n\n![Build](https://example.com/build-done.svg)", "unknown", undefined],
  [PATH, "# [Deprecated] T", "deprecated", undefined],
  [PATH, "# T (rejected)", "rejected", undefined],
  [PATH, "# T (draft orders)", "unknown", undefined],
  ["docs/adr/superseded/0001-a.md", "# T", "superseded", undefined],
  ["docs/adr/drafts/0001-a.md", "# T", "proposed", undefined],
  ["docs/adr/drafts/0001-a.md", "# T\n\nStatus: Accepted", "accepted", undefined],
  ["docs/adr/deprecated/0001-a.md", "# T\n\nStatus: Accepted", "accepted", "its folder says deprecated"],
  ["docs/adr/deprecated/0001-a.md", "# T\n\nStatus: Purple", "deprecated", expect.stringContaining("Purple")],
  ["docs/feature/a/wave-decisions.md", "## D1 — Use A\n\nStatus: Deferred", "proposed", undefined],
  ["docs/feature/a/wave-decisions.md", "## D1 — Use A\n\nStatus: open the file first", undefined, undefined],
])("%s with %j is %s", (path, text, status, note) => expect(read({ [path]: text })).toMatchObject({ status, note }));

test.each([
  ["27/03/2024", "2024-03-27"],
  ["03/27/2024", "2024-03-27"],
  ["03-03-2024", "2024-03-03"],
  ["04/05/2024", "2024"],
  ["04.05.2024", "2024-05-04"],
  ["Nov 9, 2024", "2024-11-09"],
  ["1er août 2024", "2024-08-01"],
  ["2024 Nov 9", "2024-11-09"],
  ["9 Nov 2024, revised 2025-01-01", "2024-11-09"],
  ["40/40/2024", undefined],
  ["Marketing 2024", undefined],
])("the date in %j is %s", (text, date) => expect(dateIn(text)).toBe(date));

test.each(["SHA-256 everywhere", "RFCs are public", "ADR tooling 2 ways"])("%j has no number", (title) =>
  expect(withoutRecordNumber(title)).toBe(title),
);

test("a title is as it was written", () => {
  expect(read({ [PATH]: "# 1. Keep `__init__.py` empty" }).title).toBe("Keep __init__.py empty");
  expect(read({ [PATH]: '---\ntitle: "Say \\"no\\""\n---' }).title).toBe('Say "no"');
  expect(read({ "docs/adr/2024-01-05-queues/README.md": "## Decision\nYes." }).title).toBe("2024-01-05-queues");
});

test.each([
  ['---\nfiles: ["src/**", "./lib/*.{ts,js}"]\n---', ["src/**", "lib/*.{ts,js}"]],
  ["---\npaths:\n  - src/pay/**\n  - package.json\n---", ["src/pay/**", "package.json"]],
  ["# T\n\n**Files**: `src/**/*.ts`, `db/` (and/or more)", ["src/**/*.ts", "db/"]],
  ["# T\n\n**Files**: src/**/a.ts, lib/**/b.ts", ["src/**/a.ts", "lib/**/b.ts"]],
  ["# T\n\n**Files**:\n- `a/b.ts`\n- `c/**`\n\nSee `d/e.ts`.", ["a/b.ts", "c/**"]],
  ["# T\n\nFiles: N/A", []],
])("%j governs %j", (text, files) => expect(read({ [PATH]: text }).files).toEqual(files));

describe("supersession", () => {
  const OLD = "# Old\n\nStatus: Accepted\n\n";
  const effectOf = (older: string, newer: string) => {
    const { by, amended } = read({ [PATH]: OLD + older, [NEWER]: newer });
    return by ? "whole" : amended > 0 ? "part" : "none";
  };
  const REMARK = "— the queue that it chose could not keep up, and only a broker of our own has the throughput";

  test.each([
    ["Remplace l'ADR-1", "whole"],
    ["Cette décision remplace l'ADR-1.", "whole"],
    ["Ne remplace pas l'ADR-1", "none"],
    ["Ersetzt ADR-1", "whole"],
    ["Ersetzt nicht ADR-1", "none"],
    ["Ergänzt ADR-1", "part"],
    ["Reemplaza a la ADR-1", "whole"],
    ["Supersede parcialmente ADR-1", "part"],
    ["Substitui o cache da ADR-1", "part"],
    ["ADR-1 を置き換える", "whole"],
    ["ADR-1 の一部を置き換える", "part"],
    ["ADR-1 を置き換えない", "none"],
    ["取代 ADR-1", "whole"],
    ["部分取代 ADR-1", "part"],
    ["不取代 ADR-1", "none"],
    ["Written to supersede ADR-1", "none"],
    [`## Context\n\nText.\n\n## Supersedes / Amends\n\n- **Supersedes** ADR-1 ${REMARK}`, "whole"],
    [`## Context\n\nText.\n\n## Supersedes / Amends\n\n- Amends ADR-1 ${REMARK}`, "part"],
    ["## Supersedes / Amends\n\n- ADR-1", "part"],
    ["**Supersedes**:\n\n- ADR-7\n- ADR-1", "whole"],
    ["## Consequences\n\n- Supersedes ADR-1.", "whole"],
    ["## Consequences\n\nThis amends ADR-1.", "part"],
    ["## Alternatives\n\n### Push\n\nSupersedes ADR-1.", "none"],
    ["Supersedes the retry section of ADR-1", "part"],
    ["Supersedes ADR-1 (the retry section)", "part"],
  ])("a newer record with %j: %s", (text, effect) => expect(effectOf("", `# New\n\n${text}`)).toBe(effect));

  test.each([
    ["supersedes: 0001-a.md#retries", "part"],
    ['supersedes: "ADR-1 (section 3)"', "part"],
    ["partially_supersedes: ADR-1", "part"],
    ["supersedes_section: ADR-1", "part"],
    ['supersedes: "[[0001-a]]"', "whole"],
    ["supersedes:\n  - 7\n  - 1", "whole"],
    ["supersedes: backend/no-tabs", "none"],
  ])("front matter %j: %s", (field, effect) => expect(effectOf("", `---\n${field}\n---`)).toBe(effect));

  test.each([
    ["Superseded by [[0002-b|the new one]]", "whole"],
    ["Statut : remplacé par l'ADR-2", "whole"],
    ["Diese Entscheidung wurde durch ADR-2 ersetzt.", "whole"],
    ["Esta ADR foi substituída pela ADR-2", "whole"],
    ["O cache foi substituído pela ADR-2", "part"],
    ["Sustituida parcialmente por ADR-2", "part"],
    ["ステータス: ADR-2 により置換", "whole"],
    ["状态：已被 ADR-2 取代", "whole"],
    ["## Context\n\nThese ranges have been superseded by ADR-2.", "part"],
    ["## Context\n\nPolling was superseded by ADR-2.", "none"],
  ])("an older record with %j: %s", (text, effect) => expect(effectOf(text, "# New")).toBe(effect));

  test.each([
    ["rst", "Old\n###\n", "New\n###\n\nStatus\n******\n\nAccepted. Supersedes :ref:`the old one <ADR-1>`."],
    ["rst", "Old\n###\n", "New\n###\n\n:Supersedes: :doc:`0001-a`"],
    ["adoc", "= Old\n\nText.", "= New\n\n* Supersedes: xref:adr/0001-a.adoc[]"],
  ])("in %s, case %#", (type, older, newer) => {
    const [oldPath, newPath] = [PATH, NEWER].map((path) => path.replace("md", type));
    expect(read({ [oldPath]: older, [newPath]: newer }).by).toBe(newPath);
  });
});
