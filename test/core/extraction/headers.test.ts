import { describe, expect, test } from "vitest";
import { afterEdit, decisionsOf, table } from "../helpers";

const RECORD = "docs/adr/0001-a.md";
const DELTA = "docs/feature/feeds/feature-delta.md";
const recordOf = (text: string) => decisionsOf(text, RECORD)[0];
const notUnderstood = (words: string) => `its status is not understood: "${words}"`;

describe("a record's status", () => {
  test.each([
    ["![](https://example.com/a/b/status-rejected.svg?v=2)", "rejected"],
    ["![](https://example.com/badge/status-rejected?style=flat)", "rejected"],
    ["Ops ![Status](rejected.svg)", "rejected"],
    ["![](https://example.com/build-status-rejected.svg)", "unknown"],
    ["![Review status: rejected](done.svg)", "unknown"],
    ["[the list](status-rejected.md)", "unknown"],
    ["Status: Proposed | *Accepted* | **Rejected**", "rejected"],
    ["## Status\n\n- Draft\n- Proposed\n- Accepted", "accepted"],
    ["## Status\n\n- Proposed\n- Accepted\n- Deprecated", "deprecated"],
    ["Status: [ ] Accepted [x] Rejected (see `notes`)", "rejected"],
    ["Status: [ ] Accepted ~~maybe~~ [ ] Proposed [x] Rejected", "rejected"],
    [table("Status | Date", "Rejected | 2026-03-02"), "rejected"],
    [table("Status | Decided", "Rejected | 2026-03-02"), "rejected"],
    [table("Status | Rejected"), "rejected"],
    [table("Key | Value", "Status | Rejected", "Approved | no"), "rejected"],
    [table("Key | Value | ", "Status | Rejected | "), "rejected"],
    [table("Option | Status | Cost", "Redis | Rejected | low"), "unknown"],
    [table("Chosen option | Status | Options weighed", "Redis | Rejected | 3"), "rejected"],
    [table("Order | Status", "17 | Rejected"), "unknown"],
    ["- Status:\n- Rejected ideas are below", "unknown", "its status is not filled in"],
    ["## Status\n\nAccepted\n\n### Rejected\n\nFax.", "accepted"],
    ["## Context\n\nSales grew.\n\n## Replaces nothing much\n\nStatus: Rejected", "unknown"],
    ["## Decision drivers\n\nStatus: Rejected", "unknown"],
    ["## Status\n\nPurple [sic]\n\nMauve", "unknown", notUnderstood("Purple [sic]")],
    ["## Status\n\nPurple\n\nNote: none\n\nMauve [sic]", "unknown", notUnderstood("Purple")],
    ["Status:\nOwner: Ops\nState: Purple", "unknown", notUnderstood("Purple")],
    ["## Status\n\n- Proposed\n- Accepted\n- Rejected", "unknown", notUnderstood("Proposed | Accepted | Rejected")],
    ["Status: **Proposed** | **Accepted** | Rejected", "unknown", notUnderstood("Proposed | Accepted | Rejected")],
  ])("with %j is %s", (header, status, note = undefined) => {
    const record = recordOf(`# Feeds\n\n${header}`);
    expect([record.status, record.note]).toEqual([status, note]);
  });

  test.each([
    ["## Feeds\n\nStatus: Rejected\n\n### Context", "rejected"],
    ["## Orders\n\nStatus: Rejected\n\n### Context\n\n## Refunds", "unknown"],
    ["## Orders in 2026\n\nStatus: Rejected\n\n## Refunds", "unknown"],
    ["## [ADR-1] Feeds\n\nStatus: Rejected\n\n## Context", "rejected"],
    ["# Feeds\n\n# Feeds in Redis\n\nStatus: Rejected", "rejected"],
    ["## Orders\n\n## Refunds\n\nStatus: Rejected", "unknown"],
  ])("below the first headings of %j is %s", (text, status) => expect(recordOf(text).status).toBe(status));
});

describe("a date", () => {
  test.each([
    ["On 2026-03-02", "2026-03-02"],
    ["*** 2026-03-02 (#12)", "2026-03-02"],
    ["Due by 2026-03-02", undefined],
    ["2026-03-02 was the outage", undefined],
    [table("Status | Date", "Accepted | 2026-03-02"), "2026-03-02"],
    ["## Context\n\nSales grew.\n\n## Changelog\n\n- Reworded\n- 2026-03-02: first draft", "2026-03-02"],
  ])("of a record with %j is %s", (header, date) => expect(recordOf(`# Feeds\n\n${header}`).date).toBe(date));

  test.each([
    ["Date: 2026-03-02", "2026-03-02"],
    ["Last updated: 2026-03-02", undefined],
  ])("of a single decision below %j is %s", (header, date) => {
    expect(decisionsOf(`# Feeds\n\n${header}\n\n## D1 — Cache them`, DELTA).map((each) => each.date)).toEqual([date]);
  });
});

test.each([
  ["`src/cart/**` but not src/mail/**", ["src/cart/a.ts"]],
  ["[src/cart/a.ts](../../src/cart/a.ts), ./src/mail/*.ts.", ["src/cart/a.ts", "src/mail/a.ts"]],
  ["all of src", []],
])("a record with the files %j governs %j", (globs, governed) => {
  const files = { [RECORD]: `# Whole cents\n\nStatus: Accepted\nFiles: ${globs}\n\n## Decision\n\nCount in cents.` };
  const paths = ["src/cart/a.ts", "src/mail/a.ts", "lib/a.ts"];
  expect(paths.filter((path) => afterEdit(files, [path]))).toEqual(governed);
});

test("a badge's address may have a slash in its query", () => {
  const text = "# Queue\n\n![](https://example.com/status-rejected.svg?link=a/b)\n\n## Decision\n\nUse Kafka.";
  expect(decisionsOf(text, "docs/adr/0001-a.md")[0].status).toBe("rejected");
});
