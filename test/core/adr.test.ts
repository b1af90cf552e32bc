import { describe, expect, test } from "vitest";
import { adrFactsOf } from "../../src/core/extract/written";
import { dateIn } from "../../src/core/language/dates";
import { withoutRecordNumber } from "../../src/core/language/ids";
import { referencesIn } from "../../src/core/language/references";
import { isDead, isInForce, STATUSES } from "../../src/core/language/statuses";
import { logShowsDelivery } from "../../src/core/register/catalog/execution-log";
import { outline } from "./helpers";

const factsOf = (markdown: string) => adrFactsOf(outline(markdown));

describe("status", () => {
  test.each([
    ["# T\n\n**Status**: Rejected", 3],
    ["# T\n\n**Status:** Rejected", 3],
    ["# T\n\n**Status** Rejected", 3],
    ["# T\n\n**Status**\n\nRejected", 5],
    ["# T\n\n- Date: 2026-03-02\n- Status: rejected", 4],
    ["# T\n\n> Decision status: rejected", 3],
    ["# T\n\nState:\nrejected", 3],
    ["# T\n\n**Owner:** Ann · **Status:** Rejected", 3],
    ["# T\n\nOwner: Ann | Status: Rejected", 3],
    ["# T\n\n**Owner**: Ann **Status**: Rejected", 3],
    ["# T\n\nOwner: Ann<br>Status: Rejected", 3],
    ["Status: rejected\n\n# T", 1],
    ["## ADR 7: T\n\nStatus: rejected", 3],
    ["---\nstatus: rejected\n---\n# T\n\nStatus: proposed", 2],
    ["# T\n\n## Status\n\n❌ Rejected", 5],
    ["# T\n\n## 1. Status\n\nRejected: 2026-03-02", 5],
    ["# T\n\n#### Status\n\n![Rejected](badge.svg)", 5],
    ["# T\n\n## Status: Rejected", 3],
    ["# T\n\n## Metadata\n\n- Status: rejected", 5],
    ["# T\n\n| Key | Value |\n|-|-|\n| **Status:** | Rejected |", 5],
    ["# T\n\n| Status | Rejected |\n|-|-|\n| Owner | Ann |", 3],
    ["# T\n\n| Date | Status |\n|-|-|\n| 2026-03-02 | Rejected |", 5],
    ["# T\n\n| Owner | Status | Team |\n|-|-|-|\n| Ann | Rejected |", 5],
  ])("is read from %j", (markdown, statusLine) => {
    expect(factsOf(markdown)).toMatchObject({ status: "rejected", statusLine });
  });

  test.each([
    "# T\n\n```\nStatus: rejected\n```",
    "# T\n\n<!-- Status: rejected -->",
    "# T\n\n## Context\n\nStatus: rejected",
    "## Context\n\nStatus: rejected",
    "# T\n\n# Example\n\nStatus: rejected",
    "# T\n\n## Status codes\n\nRejected",
    "# T\n\nOwner: Ann\n\nRejected",
    "# T\n\nOrder status: rejected\nStatus page: rejected",
  ])("is not read from %j", (markdown) => {
    expect(factsOf(markdown)).toMatchObject({ status: undefined });
  });

  const WORDINGS = {
    accepted: [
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
      "Pending",
      "On hold",
      "Not yet accepted",
      "To be decided",
      "In review",
      "Proposed\n\nApproved by: nobody",
      "Draft. Deprecated.",
    ],
    rejected: [
      "Withdrawn",
      "Not accepted",
      "Proposed\n\nRejected on 2026-03-02",
      "Rejected\n\nAccepted 2026-01-02",
      "Rejected\n\nDeprecated",
    ],
    deprecated: [
      "Obsolete",
      "~~Accepted~~ Deprecated",
      "Accepted, now deprecated",
      "Accepted\n\nDeprecated (2026-03-02)",
    ],
    superseded: ["Superceded", "Replaced — never built"],
  };
  test.each(Object.entries(WORDINGS).flatMap(([status, all]) => all.map((written) => [written, status])))(
    "%j is %s",
    (written, status) => {
      expect(factsOf(`# T\n\n## Status\n\n${written}`).status).toBe(status);
    },
  );

  test("a decision holds unless it is proposed or has ended", () => {
    expect([...STATUSES, undefined].filter(isInForce)).toEqual(["accepted", "unknown", undefined]);
    expect([...STATUSES, undefined].filter(isDead)).toEqual(["rejected", "deprecated", "superseded"]);
  });
});

test.each([
  ["2026-03-02", "2026-03-02"],
  ["20260302-cache", "2026-03-02"],
  ["2026/12/31", "2026-12-31"],
  ["2nd March 2026", "2026-03-02"],
  ["Dec. 25, 1999", "1999-12-25"],
  ["January 5 2026", "2026-01-05"],
  ["March 2026", "2026-03"],
  ["01/02/2026", "2026"],
  ["2026-13-01", undefined],
  ["120260302", undefined],
])("the date in %j is %s", (text, date) => expect(dateIn(text)).toBe(date));

test.each([
  ["Status: Accepted (2026-01-01)\nDate: 2026-03-02", "2026-03-02"],
  ["Date: soon\nStatus: Accepted (2026-01-01)", "2026-01-01"],
  ["## Date\n\n2026-03-02", "2026-03-02"],
  ["Review date: 2026-03-02", undefined],
])("an ADR with %j is dated %s", (header, date) => expect(factsOf(`# T\n\n${header}`).date).toBe(date));

test.each([
  ["Feature: `Check-Out` (slice 2, cart)", ["check-out"]],
  ["Features: cart, mail and v1.2.", ["cart", "mail", "v1.2"]],
  ["Feature id: docs/feature/cart/ — with mail, later", ["cart"]],
  ["Feature: cart. Then, mail", ["cart"]],
  ["Feature: cart, ?", ["cart"]],
  ["Feature flag: cart\nNext feature: mail", []],
])("%j names the features %j", (header, features) => expect(factsOf(`# T\n\n${header}`).features).toEqual(features));

test.each([
  ["ADR-007: Use X", "Use X"],
  ["[ADR 7] Use X", "Use X"],
  ["ADR: Use X", "Use X"],
  ["7. Use X", "Use X"],
  ["0007 Use X", "Use X"],
  ["2 replicas", "2 replicas"],
  ["ADR format", "ADR format"],
  ["ADR-007", "ADR-007"],
])("the title %j is %j", (title, bare) => expect(withoutRecordNumber(title)).toBe(bare));

test.each([
  ["ADR-0054 and ADRs 12/13", [{ number: 54 }, { number: 12 }, { number: 13 }]],
  ["[ADR-7](<./a%20b.md#top>)", [{ file: "./a b.md", number: 7 }]],
  ["[12. Cache]( c.md )", [{ file: "c.md", number: 12 }]],
  ["[ADR12](c.md)", [{ file: "c.md", number: 12 }]],
  ["[Top 10](100%.md) [2026-03-02](d.md)", [{ file: "100%.md" }, { file: "d.md" }]],
  ["see ../adr/cache.md or 20260302-use-files", [{ file: "../adr/cache.md" }, { file: "20260302-use-files" }]],
  ["ADR 1.2.3, QUADR-7, 12-factor", []],
])("%j refers to %j", (text, references) => {
  const [{ text: plain, marks }] = outline(text).passages;
  expect(referencesIn(plain, marks).map(({ file, id }) => ({ file, number: id?.number }))).toEqual(references);
});

describe("an execution log shows delivery", () => {
  const events = (...entries: unknown[]) => JSON.stringify({ events: entries });
  test.each([
    [events({ p: "RED", s: "EXECUTED" }, { p: "COMMIT", s: "EXECUTED", d: "PASS, none fail" }), true],
    [events("01 | COMMIT | EXECUTED | PASS | noon"), true],
    [events("01|COMMIT|EXECUTED"), true],
    ["events:\n  - 01|COMMIT|EXECUTED|[ok]|noon", true],
    [JSON.stringify({ entries: [{ phase: "commit", status: "COMPLETE" }] }), true],
    [` ${JSON.stringify([{ phase: "COMMIT", status: "PASS" }])}`, true],
    [events({ p: "COMMIT", s: "EXECUTED", d: "FAIL" }, "01|COMMIT|EXECUTED|FAILED"), false],
    [events({ phase: "COMMIT", status: "done", outcome: "failed" }), false],
    [events(...["SKIPPED", "NOT_EXECUTED", "PASS_PENDING"].map((s) => ({ p: "COMMIT", s }))), false],
    [events(...["PRE_COMMIT", "COMMIT_CHECK"].map((p) => ({ p, s: "EXECUTED" })), null, "01"), false],
    ['// by hand\n{ "events": ["01|COMMIT|EXECUTED",], }', true],
    ["words", undefined],
    ["null", undefined],
  ])("%s: %s", (log, delivered) => expect(logShowsDelivery(outline(log))).toBe(delivered));
});
