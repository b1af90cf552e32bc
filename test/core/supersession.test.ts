import { describe, expect, test } from "vitest";
import { adrFinder, chainFrom, currentSuccessorOf } from "../../src/core/decisions/catalog/supersession";
import { adrFactsOf } from "../../src/core/decisions/records/facts";
import { adr, catalog, outline, resolve } from "./helpers";

describe("what an ADR claims", () => {
  /** ">" replaces and "<" is replaced by; "~" marks a part. */
  const claimsOf = (markdown: string) =>
    adrFactsOf(outline(markdown))
      .claims.map(
        ({ direction, whole, target }) =>
          `${{ replaces: ">", "replaced-by": "<" }[direction]}${whole ? "" : "~"}${target.number ?? target.file}`,
      )
      .join(" ");

  test.each([
    ["**Supersedes**: ADR-1", ">1"],
    ["Supersedes: the earlier `ADR-1`, ADR-2 and ADR-3", ">1 >2 >3"],
    ["Replaces: [Use v1.2 (old)](old.md) and ADR-2", ">old.md >2"],
    ["Supersedes: 12, 13", ">12 >13"],
    ["Supersedes: our 2 drafts", ""],
    ["Supersedes: ADR-1 (see ADR-2 (old) or ADR-3), ADR-4", ">1 >4"],
    ["Supersedes: ADR-1 — ADR-2 stands", ">1"],
    ["Supersedes: ADR-1 but keeps ADR-2", ">1"],
    ["Supersedes: ADR-1. ADR-2 stands", ">1"],
    ["Status: Accepted (supersedes ADR-1) like ADR-2", ">1"],
    ["Status: Accepted. Superseded by ADR-2 (mail).", "<2"],
    ["Status: Accepted (Ann, May), now superseded (June) by ADR-2", "<2"],
    ["Status: Accepted by Ann (superseded by ADR-2)", "<2"],
    ["Status: Accepted by Ann. Superseded by ADR-2", "<2"],
    ["Status: Deprecated in favour of ADR-2", "<2"],
    ["Status: superseded by\n  ADR-2", "<2"],
    ["## Status\n\nAccepted by Ann\nSuperceded by [2. Mail](0002-mail.md)", "<2"],
    ["## Status\n\nAccepted\n\nSupercedes [1. Mail](0001-mail.md)", ">1"],
    ["## Links\n\n- Supersedes [old](20260101-old.md)", ">20260101-old.md"],
    ["## Superseded by\n\nADR-2", "<2"],
    ["## Context\n\nThis ADR\nsupersedes  \nADR-1.", ">1"],
    ["## Context\n\nThis decision has been superseded by ADR-2.", "<2"],

    ["Amends: ADR-1", ">~1"],
    ["Status: Accepted, amended by ADR-2", "<~2"],
    ["Status: Partially superseded by ADR-2", "<~2"],
    ["Status: Superseded in part by ADR-2", "<~2"],
    ["Status: Accepted. The retry rule is superseded by ADR-2", "<~2"],
    ["Supersedes: the retry rule of ADR-1", ">~1"],
    ["Supersedes: ADR-1's retry rule", ">~1"],
    ["Supersedes: ADR-1 §2, ADR-2", ">~1 >2"],
    ["Supersedes: ADR-1 (retries only)", ">~1"],
    ["Note: in part supersedes ADR-1", ">~1"],
    ["Note: only after a long and careful debate it supersedes ADR-1", ">1"],

    ["Note: it does not supersede ADR-1", ""],
    ["Status: Accepted, not superseded by ADR-2", ""],
    ["Note: this can be superseded by ADR-2", ""],
    ["Supersedes: nothing, unlike ADR-1", ""],
    ["Related: ADR-1, which was superseded by ADR-2", ""],
    ["Related: [old](old.md) (superseded by ADR-2)", ""],
    ["## Links\n\n- [1. Mail](0001-mail.md) on sending (superseded by ADR-2)", ""],
    ["Related: ADR-1 — superseded by ADR-2", ""],
    ["Supersedes: ADR-1 (itself superseded by ADR-2)", ">1"],
    ["Supersedes: ADR-1, which replaces ADR-2", ">1"],
    ["Status: Accepted (see ADR-1), superseded by ADR-2", "<2"],
    ["Status: Accepted with ADR-1. Superseded by ADR-2", "<2"],
    ["Note: like ADR-1, it supersedes ADR-2", ">2"],
    ["Status: Amended by ADR-1, superseded by ADR-2", "<~1 <2"],
    ["Related: ADR-1 (mail) supersedes ADR-2", ""],
    ["Related: [Push replaces ADR-1](0002-push-replaces-0001-poll.md)", ""],
    ["## Context\n\nMail supersedes ADR-1.", ""],
    ["## Context\n\n```\nThis ADR supersedes ADR-1\n```\n\n<!-- This ADR supersedes ADR-1 -->", ""],
  ])("%j", (text, claims) => expect(claimsOf(`# T\n\n${text}`)).toBe(claims));

  test.each([
    ["supersedes: 2026-01-09-floats.md", ">2026-01-09-floats.md"],
    ["supersedes: [1, 2]", ">1 >2"],
    ["superseded_by: ADR-2", "<2"],
    ["supersededBy: ADR-2", "<2"],
    ["superseded-by: null", ""],
  ])("front matter %j", (field, claims) => expect(claimsOf(`---\n${field}\n---\n`)).toBe(claims));
});

/** ADRs numbered from 1, each given by its status field. */
const filesOf = (statuses: string[]) =>
  Object.fromEntries(
    statuses.map((status, index) => [`docs/adr/000${index + 1}-x.md`, adr(`${index + 1}`, "Done.", { status })]),
  );
const adrsOf = (...statuses: string[]) => catalog(filesOf(statuses)).adrs;

test.each([
  ["said in the newer file alone", ["Accepted", "Accepted. Supersedes ADR-1"], "superseded by 2"],
  ["said in the older file alone", ["Accepted. Superseded by ADR-2", "Accepted"], "superseded by 2"],
  [
    "the older file names the successor",
    ["Superseded by ADR-3", "Accepted. Supersedes ADR-1", "Accepted"],
    "superseded by 3",
  ],
  ["a part", ["Accepted", "Accepted. Amends ADR-1"], "accepted amended 2"],
  ["a part, said by both", ["Accepted. Amended by ADR-2", "Accepted. Amends ADR-1"], "accepted amended 2"],
  [
    "the older file knows what is left",
    ["Partly superseded by ADR-2", "Accepted. Supersedes ADR-1"],
    "accepted amended 2",
  ],
  [
    "amended, then replaced",
    ["Accepted. Amended by ADR-2", "Accepted", "Accepted. Supersedes ADR-1"],
    "superseded by 3",
  ],
  ["superseded, with only a part claimed", ["Superseded", "Accepted. Amends ADR-1"], "superseded by 2"],
  ["a proposal ends nothing", ["Accepted", "Proposed. Supersedes ADR-1"], "accepted pending 2"],
  ["but may end a proposal", ["Proposed", "Proposed. Supersedes ADR-1"], "superseded by 2"],
  ["a rejected successor", ["Accepted", "Rejected. Supersedes ADR-1"], "accepted"],
  ["a missing successor", ["Superseded by ADR-9"], "superseded"],
  ["itself", ["Accepted. Supersedes ADR-1"], "accepted"],
])("the standing of an ADR: %s", (_, statuses, standing) => {
  const [{ status, supersededBy, amendedBy = [], proposedSuccessor }] = adrsOf(...statuses);
  const words = [
    status,
    supersededBy && `by ${supersededBy.title}`,
    ...amendedBy.map(({ title }) => `amended ${title}`),
    proposedSuccessor && `pending ${proposedSuccessor.title}`,
  ];
  expect(words.filter(Boolean).join(" ")).toBe(standing);
});

test.each([
  [["Superseded by ADR-2", "Superseded by ADR-3", "Accepted"], "1 2 3", "3"],
  [["Superseded by ADR-2", "Superseded by ADR-1"], "1 2", undefined],
  [["Accepted"], "1", undefined],
])("the chain of %j is %s, and ends at %s", (statuses, chain, end) => {
  const [first] = adrsOf(...statuses);
  expect(
    chainFrom(first)
      .map(({ title }) => title)
      .join(" "),
  ).toBe(chain);
  expect(currentSuccessorOf(first)?.title).toBe(end);
});

describe("a reference finds its record", () => {
  const [MAIL, TWIN, PUSH, FAR_MAIL, FAR_SMS] = [
    "adr/0001-mail",
    "adr/0001-twin",
    "adr/0002-Push",
    "decisions/0001-mail",
    "decisions/0003-sms",
  ].map((stem) => `docs/${stem}.md`);
  const find = (reference: object, from: string) => {
    const files = Object.fromEntries([MAIL, TWIN, PUSH, FAR_MAIL, FAR_SMS].map((path) => [path, "# T"]));
    return adrFinder(catalog(files).adrs)(reference, from)?.path;
  };
  test.each([
    [{ number: 1 }, FAR_SMS, FAR_MAIL],
    [{ number: 1 }, MAIL, TWIN],
    [{ number: 1 }, FAR_MAIL, FAR_MAIL],
    [{ number: 3 }, MAIL, FAR_SMS],
    [{ number: 9 }, MAIL, undefined],
    [{ file: "../decisions/0001-mail.md" }, PUSH, FAR_MAIL],
    [{ file: "0002-PUSH", number: 3 }, MAIL, PUSH],
    [{ file: "renamed.md", number: 2 }, MAIL, PUSH],
    [{ file: "renamed.md" }, MAIL, undefined],
    [{ file: "https://example.com/0002-push.md" }, MAIL, PUSH],
    [{ file: "https://example.com/other.md", number: 2 }, MAIL, undefined],
  ])("%j from %s is %s", (reference, from, path) => expect(find(reference, from)).toBe(path));
});

describe("through resolve_concern", () => {
  test("a superseded decision is marked, below its successor", () => {
    const { matches } = resolve(
      {
        "docs/adr/0001-a.md": adr("Polling", "Workers poll the outbox."),
        "docs/adr/0002-b.md": adr("Push", "The broker pushes.", { header: "**Supersedes**: ADR-0001\n" }),
      },
      "outbox",
    );
    expect(matches).toMatchObject([
      { source_file: "docs/adr/0002-b.md", rank: 1, status: "accepted" },
      { source_file: "docs/adr/0001-a.md", status: "superseded", superseded_by: "docs/adr/0002-b.md" },
    ]);
  });

  test("an option that lost in one ADR leads the rejected paths, though another adopted it", () => {
    const { matches, rejected_paths } = resolve(
      {
        "docs/adr/0001-a.md": adr("Tokens", "A table.", {
          rest: "\n## Alternatives\n\n### A. Files\n\n### B. Redis — rejected\n\nVolatile.",
        }),
        "docs/adr/0002-b.md": adr("Cache", "Use Redis."),
      },
      "use Redis for this",
    );
    expect(rejected_paths[0]).toMatchObject({ name: "Redis", source_file: "docs/adr/0001-a.md" });
    expect(matches.map(({ source_file }) => source_file)).toContain("docs/adr/0002-b.md");
  });
});
