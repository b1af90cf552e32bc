import { describe, expect, test } from "vitest";
import { draft, exported } from "../helpers";

const PATH = "docs/adr/0001-a.md";
const NEWER = "docs/adr/0002-b.md";

/** The first decision of the first file. */
const read = (files) =>
  exported(files).documents.find(({ source_file }) => source_file === Object.keys(files)[0]).decisions[0];
const recordOf = (markdown) => read({ [PATH]: markdown });

describe("status", () => {
  test.each([
    ["# T\n\n**Status**: Rejected", 3],
    ["# T\n\n**Status:** Rejected", 3],
    ["# T\n\n**Status** Rejected", 3],
    ["# T\n\n**Status**\n\nRejected", 5],
    ["# T\n\n- Date: 2026-03-02\n- Status: rejected", 4],
    ["# T\n\n> Decision status: rejected", 3],
    ["# T\n\nState:\nrejected", 3],
    ["# T\n\n**Owner:** Ops · **Status:** Rejected", 3],
    ["# T\n\nOwner: Ops | Status: Rejected", 3],
    ["# T\n\n**Owner**: Ops **Status**: Rejected", 3],
    ["# T\n\nOwner: Ops<br>Status: Rejected", 3],
    ["Status: rejected\n\n# T", 1],
    ["## ADR 7: T\n\nStatus: rejected", 3],
    ["---\nstatus: rejected\n---\n# T\n\nStatus: proposed", 2],
    ["# T\n\n## Status\n\n❌ Rejected", 5],
    ["# T\n\n## 1. Status\n\nRejected: 2026-03-02", 5],
    ["# T\n\n#### Status\n\n![Rejected](badge.svg)", 5],
    ["# T\n\n## Status: Rejected", 3],
    ["# T\n\n## Metadata\n\n- Status: rejected", 5],
    ["# T\n\n| Key | Value |\n|-|-|\n| **Status:** | Rejected |", 5],
    ["# T\n\n| Status | Rejected |\n|-|-|\n| Owner | Ops |", 3],
    ["# T\n\n| Date | Status |\n|-|-|\n| 2026-03-02 | Rejected |", 5],
    ["# T\n\n| Owner | Status | Team |\n|-|-|-|\n| Ops | Rejected |", 5],
  ])("is read from %j", (markdown, statusLine) => {
    expect(recordOf(markdown).status).toBe("rejected");
    expect(draft({ [PATH]: markdown }, { supersedes: PATH }).advice[0]).toContain(`status at ${PATH}:${statusLine} `);
  });

  test.each([
    "# T\n\n```\nStatus: rejected\n```",
    "# T\n\n<!-- Status: rejected -->",
    "# T\n\n## Context\n\nStatus: rejected",
    "## Context\n\nStatus: rejected",
    "# T\n\n# Example\n\nStatus: rejected",
    "# T\n\n## Status codes\n\nRejected",
    "# T\n\nOwner: Ops\n\nRejected",
    "# T\n\nOrder status: rejected\nStatus page: rejected",
  ])("is not read from %j", (markdown) => {
    expect(recordOf(markdown).status).toBe("unknown");
  });

  const WORDINGS = {
    accepted: [
      "superseded (parcial)",
      "Partially implemented",
      "teilweise ersetzt",
      "部分取代",
      "Approved",
      "**DELIVERED** (was proposed)",
      "Partly superseded",
      "Superseded (in part)",
      "Proposed → Accepted",
      "Draft (May) -> Proposed -> Accepted",
      "Accepted (design/build/ship)",
      "Accepted 02/03/2026",
      "Accepted / amended",
      "Accepted. Deprecated flags go later",
      "Accepted\n\nProposed 2026-01-02",
      "Accepted\n\nRejected ideas are below",
      "- 2026-01-02 Proposed\n- 2026-03-02 Accepted",
    ],
    proposed: [
      "Provisional",
      "TBD",
      "Entwurf",
      "Propuesta",
      "未承認",
      "Pending",
      "On hold",
      "Not yet accepted",
      "To be decided",
      "In review",
      "Proposed\n\nApproved by: nobody",
      "Draft. Deprecated.",
    ],
    rejected: [
      "Rejected by backend/platform/security",
      "Rejeté",
      "nicht akzeptiert",
      "不採用",
      "已拒绝",
      "Withdrawn",
      "Not accepted",
      "Proposed\n\nRejected on 2026-03-02",
      "Rejected\n\nAccepted 2026-01-02",
      "Rejected\n\nDeprecated",
    ],
    deprecated: [
      "Deprecated, see docs/architecture/events.md",
      "Obsolète",
      "veraltet",
      "廃止",
      "Obsolete",
      "Rescinded",
      "~~Accepted~~ Deprecated",
      "Accepted, now deprecated",
      "Accepted\n\nDeprecated (2026-03-02)",
    ],
    superseded: [
      "Remplacée par ADR-2",
      "Ersetzt durch ADR-2",
      "Substituída",
      "已被 ADR-2 取代",
      "Superceded",
      "Replaced — never built",
    ],
    unknown: [
      "Proposed | Accepted",
      "draft, accepted, or rejected",
      'It may be "proposed"',
      "Ersetzt ADR-1",
      "Reopened",
    ],
  };
  test.each(Object.entries(WORDINGS).flatMap(([status, all]) => all.map((written) => [written, status])))(
    "%j is %s",
    (written, status) => {
      expect(recordOf(`# T\n\n## Status\n\n${written}`).status).toBe(status);
    },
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
    ["docs/feature/a/wave-decisions.md", "## D1 — Use A\n\nStatus: open the file first", "unknown", undefined],
  ])("%s with %j is %s", (path, text, status, note) => {
    const decision = read({ [path]: text });
    expect([decision.status, decision.note]).toEqual([status, note]);
  });
});

describe("date", () => {
  test.each([
    ["2026-03-02", "2026-03-02"],
    ["20260302-cache", "2026-03-02"],
    ["2026/12/31", "2026-12-31"],
    ["2nd March 2026", "2026-03-02"],
    ["Dec. 25, 1999", "1999-12-25"],
    ["January 5 2026", "2026-01-05"],
    ["March 2026", "2026-03"],
    ["01/02/2026", "2026"],
    ["2026-13-01", "2026-01-13"],
    ["2026-13-13", undefined],
    ["120260302", undefined],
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
  ])("%j is %s", (text, date) => expect(recordOf(`# T\n\nDate: ${text}`).date).toBe(date));

  test.each([
    ["Status: Accepted (2026-01-01)\nDate: 2026-03-02", "2026-03-02"],
    ["Date: soon\nStatus: Accepted (2026-01-01)", "2026-01-01"],
    ["## Date\n\n2026-03-02", "2026-03-02"],
    ["Review date: 2026-03-02", undefined],
  ])("an ADR with %j is dated %s", (header, date) => expect(recordOf(`# T\n\n${header}`).date).toBe(date));
});

describe("title", () => {
  test.each([
    ["ADR-007: Use X", "Use X"],
    ["[ADR 7] Use X", "Use X"],
    ["ADR: Use X", "Use X"],
    ["7. Use X", "Use X"],
    ["0007 Use X", "Use X"],
    ["2 replicas", "2 replicas"],
    ["ADR format", "ADR format"],
    ["ADR-007", "ADR-007"],
    ...["SHA-256 everywhere", "RFCs are public", "ADR tooling 2 ways"].map((title) => [title, title]),
  ])("%j is %j", (title, bare) => expect(recordOf(`# ${title}`).title).toBe(bare));

  test("a title is as it was written", () => {
    expect(read({ [PATH]: "# 1. Keep `__init__.py` empty" }).title).toBe("Keep __init__.py empty");
    expect(read({ [PATH]: '---\ntitle: "Say \\"no\\""\n---' }).title).toBe('Say "no"');
    expect(read({ "docs/adr/2024-01-05-queues/README.md": "## Decision\nYes." }).title).toBe("2024-01-05-queues");
  });
});

describe("supersession", () => {
  const OLD = "# Old\n\nStatus: Accepted\n\n";
  const effectOf = (older: string, newer: string) => {
    const { superseded_by, amended_by } = read({ [PATH]: OLD + older, [NEWER]: newer });
    return superseded_by ? "whole" : amended_by ? "part" : "none";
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
    ["ADR-0054 and ADRs 12/13", ["0012-a b", "0013-c", "0054-d"]],
    ["[the old one](<./0012-a%20b.md#>)", ["0012-a b"]],
    ["[13. Cache]( gone.md )", ["0013-c"]],
    ["[ADR13](gone.md)", ["0013-c"]],
    ["[Top 13](100%.md) [2026-03-02](gone.md)", []],
    ["../adr/0013-c.md and 20260302-use-files", ["0013-c", "20260302-use-files"]],
    ["ADR 12.2.3, QUADR-13, 12-factor", []],
  ])("a record that supersedes %j retires %j", (references, retired) => {
    const older = ["0012-a b", "0013-c", "0054-d", "20260302-use-files"].map((name) => [`docs/adr/${name}.md`, OLD]);
    const { documents } = exported({ ...Object.fromEntries(older), [NEWER]: `# New\n\nSupersedes: ${references}` });
    expect(documents.filter(({ superseded_by }) => superseded_by).map(({ source_file }) => source_file)).toEqual(
      retired.map((name) => `docs/adr/${name}.md`),
    );
  });
});
