import { describe, expect, test } from "vitest";
import { adr, exported, type Files, resolve, table, treeOf, workspaceOf } from "../helpers";

const record = (title: string, header = "") => `# ${title}\n\nStatus: Accepted\n\n${header}\n`;

describe("what an ADR declares", () => {
  const OTHERS = [
    "0001-mail",
    "0002-mail",
    "0003-x",
    "0004-x",
    "0012-x",
    "0013-x",
    "DR008-x",
    "old",
    "20260101-old",
    "2026-01-09-floats",
  ];
  const OWN = "docs/adr/0099-x.md";
  const short = (path: string) => path.replace(/^docs.adr.(?:0+(\d+)-.*)?/, "$1");

  /** ">" replaces and "<" is replaced by; "~" marks a part. */
  function claimsOf(markdown: string) {
    const others = Object.fromEntries(OTHERS.map((name) => [`docs/adr/${name}.md`, record("Other")]));
    const claims = exported({ ...others, [OWN]: markdown }).documents.flatMap(
      ({ source_file, superseded_by, amended_by }) => {
        const named = (mark: string, path: string) =>
          source_file === OWN ? `<${mark}${short(path)}` : `>${mark}${short(source_file)}`;
        return superseded_by ? named("", superseded_by) : amended_by.map((path) => named("~", path));
      },
    );
    return claims.join(" ");
  }

  test.each([
    ["**Supersedes**: ADR-1", ">1"],
    ["Supersedes: the earlier `ADR-1`, ADR-2 and ADR-3", ">1 >2 >3"],
    ["Replaces: [Use v1.2 (old)](old.md) and ADR-2", ">2 >old.md"],
    ["Supersedes: ADR-1\nDeciders: the team", ">1"],
    ["Supersedes: ADR-1  \nDeciders: the team", ">1"],
    ["Superseded by (status field only): ADR-2", "<~2"],
    ["Reverses ADR-1", ">1"],
    ["Status: Accepted, dropping ADR-1", ">1"],
    ["Status: Accepted, cancelling ADR-1", ">1"],
    ["Status: Accepted, overriding ADR-1", ">1"],
    ["Overrides ADR-1", ">1"],
    ["Retires ADR-1", ">1"],
    ["## Status\n\nSuperseded [0002](0002-mail.md)", "<2"],
    ["Status: Superseded [0002](0002-mail.md)", "<2"],
    ["Status: Superseded by DR008", "<DR008-x.md"],
    ["Superseded: 2019-12-19 by [ADR 2](0002-mail.md)", "<2"],
    ["Supersedes: the retry rule of ADR-1\n\n## Context\n\nThis ADR supersedes ADR-1.", ">~1"],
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
    ["**Supersedes/Replaces**: ADR-1", ">1"],
    ["Supersedes: ADR-0012/0013", ">12 >13"],
    ["Supersedes: ADR-1 on mail and ADR-2", ">1 >2"],
    ["Supersedes: ADR-1, and ADR-2 stays", ">1"],
    ["Supersedes: ADR-1 as agreed under ADR-2", ">1"],
    ["Supersedes: ADR-1 but keeps mail and ADR-2", ">1"],
    ["Supersedes: ADR-1, amends mail and ADR-2", ">1 >~2"],
    ["Supersedes: ADR-1, [mail](0002-mail.md), ADR-3", ">1 >2 >3"],
    ["Status: Superseded (ADR-2)", "<2"],
    ["Status: ADR-2により置き換え", "<2"],
    ["Note: ADR-99 supersedes ADR-1", ">1"],
    ["Note: ADR-99 is superseded by ADR-2", "<2"],
    ["## Context\n\nSupersedes ADR-1.", ">1"],
    ["## Decision\n\nSend mail. Supersedes ADR-1.", ">1"],
    ["## Contexte\n\nCette décision remplace ADR-1.", ">1"],
    ["## Contexte\n\nCette décision est remplacée par ADR-2.", "<2"],
    [`## Context\n\n${"Mail is slow. ".repeat(40)}This ADR supersedes ADR-1.`, ">1"],
    ["## Context\n\nThe cron job was removed. This ADR supersedes ADR-1.", ">1"],
    ["## Context\n\nSome say that mail supersedes ADR-2. This ADR supersedes ADR-1.", ">1"],

    ["Amends: ADR-1", ">~1"],
    ["**Updates/Supersedes**: ADR-1", ">~1"],
    ["Supersedes: the provisioning parts of ADR-1", ">~1"],
    ["**Supersedes**: status field portion of ADR-1", ">~1"],
    ["Status: Accepted, amended by ADR-2", "<~2"],
    ["Status: Partially superseded by ADR-2", "<~2"],
    ["Status: Superseded in part by ADR-2", "<~2"],
    ["Status: Accepted. The retry rule is superseded by ADR-2", "<~2"],
    ["Supersedes: the retry rule of ADR-1", ">~1"],
    ["Supersedes: ADR-1's retry rule", ">~1"],
    ["Supersedes: ADR-1 §2, ADR-2", ">~1 >2"],
    ["Supersedes: ADR-1 (retries only)", ">~1"],
    ["Note: in part supersedes ADR-1", ">~1"],
    ["Supersedes: the D12 metric of ADR-1", ">~1"],
    ["## Context\n\nThis ADR supersedes retries as laid down by ADR-1.", ">~1"],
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
    ["Status: Amended by ADR-1, superseded by ADR-2", "<2"],
    ["Related: ADR-1 (mail) supersedes ADR-2", ""],
    ["Related: [Push replaces ADR-1](0002-push-replaces-0001-poll.md)", ""],
    ["## Context\n\nMail supersedes ADR-1.", ""],
    ["## Context\n\nMail is slow. Supersedes ADR-1.", ""],
    ["## Context\n\nReplaces cron, as ADR-1 asked.", ""],
    ["## Context\n\nThe decision superseded by ADR-2 was about mail.", ""],
    ["## Decision\n\nMail is slow. Push supersedes ADR-1.", ""],
    ["## Decision\n\nSend mail. Replaces cron, as ADR-1 asked.", ""],
    ["Note: the gateway replaces cron, as ADR-1 asked", ""],
    ["Note: billing/ADR-99 supersedes ADR-1", ""],
    ["Note: old.md supersedes ADR-1", ""],
    ["Note: D4 supersedes ADR-1", ""],
    ["## Context\n\n| Earlier | Now |\n|-|-|\n| ADR-1 | Dropped |", ""],
    ["## Context\n\n```\nThis ADR supersedes ADR-1\n```\n\n<!-- This ADR supersedes ADR-1 -->", ""],
  ])("%j", (text, claims) => expect(claimsOf(`# T\n\n${text}`)).toBe(claims));

  test.each([
    ["supersedes: 2026-01-09-floats.md", ">2026-01-09-floats.md"],
    ["supersedes: [1, 2]", ">1 >2"],
    ["superseded_by: ADR-2", "<2"],
    ["superseded_by: 12", "<12"],
    ["superseded_by: ADR-2#2", "<~2"],
    ["supersededBy: ADR-2", "<2"],
    ["superseded-by: null", ""],
  ])("front matter %j", (field, claims) => expect(claimsOf(`---\n${field}\n---\n`)).toBe(claims));
});

/** ADRs numbered from 1, each given by its status field. */
const filesOf = (statuses: string[]) =>
  Object.fromEntries(
    statuses.map((status, index) => [`docs/adr/000${index + 1}-x.md`, adr(`${index + 1}`, "Done.", { status })]),
  );

const viewOf = (files: Files, others: Record<string, Files> = {}) =>
  workspaceOf([treeOf(files), ...Object.entries(others).map(([name, own]) => treeOf(own, { name }))]);

/** The standing of each decision of the first repo, in words. */
function standingsIn(files: Files, others: Record<string, Files> = {}) {
  const { documents } = exported(viewOf(files, others));
  const nameOf = ({ repo_name, source_file, id }) => {
    const { kind, title } = documents.find((each) => each.repo_name === repo_name && each.source_file === source_file);
    return `${repo_name === "shop" ? "" : `${repo_name}:`}${kind === "adr" ? title : id}`;
  };
  return documents
    .flatMap(({ repo_name, decisions }) => (repo_name === "shop" ? decisions : []))
    .map(({ status, superseded_by, amended_by = [], note }) =>
      [
        status,
        superseded_by && `by ${nameOf(superseded_by)}`,
        ...amended_by.map((place) => `amended ${nameOf(place)}`),
        note && `(${note})`,
      ]
        .filter(Boolean)
        .join(" "),
    );
}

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
  [
    "a proposal ends nothing",
    ["Accepted", "Proposed. Supersedes ADR-1"],
    "accepted (docs/adr/0002-x.md proposes to replace it)",
  ],
  ["but may end a proposal", ["Proposed", "Proposed. Supersedes ADR-1"], "superseded by 2"],
  ["a rejected successor", ["Accepted", "Rejected. Supersedes ADR-1"], "accepted"],
  [
    "a missing successor",
    ["Accepted. Superseded by ADR-9"],
    'superseded (it is replaced by "ADR-9", which was not found)',
  ],
  ["itself", ["Accepted. Supersedes ADR-1"], "accepted"],
  ["a missing amendment", ["Accepted. Amended by ADR-9"], "accepted"],
  [
    "a menu",
    ["Proposed, accepted or rejected"],
    'unknown (its status is not understood: "Proposed, accepted or rejected")',
  ],
  ["words that agree", ["Accepted, implemented in May, done"], "accepted"],
  ["two words that agree", ["Accepted and implemented, done"], "accepted"],
])("the standing of an ADR: %s", (_, statuses, standing) => {
  expect(standingsIn(filesOf(statuses))[0]).toBe(standing);
});

test.each([
  [
    ["Superseded by ADR-3", "Accepted"],
    ["0003", "0001"],
  ],
  [["Superseded by ADR-3", "Superseded by ADR-2"], ["0001"]],
])("a search brings the end of a chain, and a loop has none: %j", (later, found) => {
  const files = {
    ...filesOf(["", ...later]),
    "docs/adr/0001-x.md": adr("Mail", "Poll.", { status: "Superseded by ADR-2" }),
  };
  expect(resolve(files, "poll").matches.map(({ source_file }) => source_file)).toEqual(
    found.map((id) => `docs/adr/${id}-x.md`),
  );
});

describe("a reference finds its record", () => {
  const MAY_BE = (written: string) =>
    `accepted (docs/adr/0099-new.md replaces "${written}", which may be this or another record)`;
  const OLD = {
    "docs/adr/0001-mail-links.md": "Mail",
    "docs/adr/0001-twin.md": "Retry queues",
    "docs/adr/0002-Push.md": "Push",
    "docs/adr/ADR-012-a.md": "Twelve",
    "docs/adr/ADR-012b-b.md": "Twelve b",
    "docs/adr/ADR-012.1-c.md": "Twelve one",
    "docs/adr/ADR-PAY-012.md": "Pay",
    "docs/adr/ACME-ADR-0013-d.md": "Acme",
    "docs/decisions/0002-far.md": "Far",
    "docs/decisions/0003-sms.md": "Sms",
    "docs/decisions/0099-own.md": "Namesake",
    "docs/decisions/2024-03-01-vault/README.md": "Vault",
    "docs/rfcs/0003-wire.md": "Wire",
  };
  const changedBy = (reference: string) => {
    const files = Object.fromEntries(Object.entries(OLD).map(([path, title]) => [path, record(title)]));
    files["docs/adr/0099-new.md"] = record("New", `Supersedes: ${reference}`);
    const titles = exported(files).documents.map(({ title }) => title);
    const standings = standingsIn(files).map((standing, place) => [titles[place], standing]);
    return Object.fromEntries(standings.filter(([, standing]) => standing !== "accepted"));
  };

  test.each([
    ["ADR-2", "Push"],
    ["ADR\u20110002", "Push"],
    ["ADR–0002", "Push"],
    ["ADR\u00a00002", "Push"],
    ["ADR-3", "Sms"],
    ["RFC-3", "Wire"],
    ["ADR-012", "Twelve"],
    ["ADR-012b", "Twelve b"],
    ["ADR-012.1", "Twelve one"],
    ["ADR-PAY-012", "Pay"],
    ["PAY-012", "Pay"],
    ["ADR-13", "Acme"],
    ["ACME-ADR-0013", "Acme"],
    ["ADR-1 (email links)", "Mail"],
    ["ADR-1: Retrying queue", "Retry queues"],
    ["ADR-1-twin", "Retry queues"],
    ["the push ADR-2", "Push"],
    ["[ADR-1](0001-twin.md)", "Retry queues"],
    ["[[0001-twin]]", "Retry queues"],
    ["../decisions/0002-far.md", "Far"],
    ["/docs/decisions/0002-far.md", "Far"],
    ["0002-push", "Push"],
    ["[ADR-2](renamed.md)", "Push"],
    ["[it](../decisions/2024-03-01-vault/)", "Vault"],
    ["[it](../moved/2024-03-01-vault/README.md)", "Vault"],
    ["https://docs.example.com/0002-push.html", "Push"],
    ["https://github.com/acme/shop/tree/main/docs/decisions/2024-03-01-vault", "Vault"],
    ["ADR-99 (namesake)", "Namesake"],
    ["ADR-2 from March", "Push"],
    ["ADR-2 of yesterday", "Push"],
    ["ADR-2 of Q3", "Push"],
    ["ADR-2 (push service)", "Push"],
    ["shop ADR-2", "Push"],
    ["[it](100%/0002-Push.md)", "Push"],
    ["https://docs.example.com/0002-push.htm", "Push"],
  ])("%j is %s", (reference, title) => expect(changedBy(reference)).toEqual({ [title]: "superseded by New" }));

  test.each([
    "ADR-9",
    "ADR-99",
    "ADR-012c",
    "ADR-TAX-012",
    "OTHER-ADR-0013",
    "renamed.md",
    "[ADR-2](https://example.com/other.md)",
    "https://github.com/acme/billing/blob/main/adr/0002-Push.md",
    "../../../billing/docs/adr/0002-Push.md",
    "billing/ADR-2",
    "ADR-2 in the billing repo",
    "ADR-2 of Payroll",
    "~~ADR-2~~",
  ])("%j is none of them", (reference) => expect(changedBy(reference)).toEqual({}));

  test("an ambiguous number retires nothing", () => {
    expect(changedBy("ADR-1")).toEqual({ Mail: MAY_BE("ADR-1"), "Retry queues": MAY_BE("ADR-1") });
    expect(changedBy("billing ADR-2")).toEqual({ Push: MAY_BE("billing ADR-2") });
  });

  test.each(["0002-Push.md#retries", "[retries](0002-Push.md#retries)", "ADR-2#retries", "§3 of ADR-2"])(
    "%j is a section",
    (reference) => expect(changedBy(reference)).toEqual({ Push: "accepted amended New" }),
  );

  test("of two with one number, the one that answers is meant", () => {
    const files = (older: string, newer: string) => ({
      "docs/adr/0001-a.md": record("A", older),
      "docs/adr/0001-b.md": record("B"),
      "docs/adr/0002-c.md": record("C", newer),
      "docs/adr/0002-d.md": record("D"),
    });
    expect(standingsIn(files("Superseded by ADR-2", "Supersedes ADR-1"))).toEqual([
      "superseded by C",
      ...Array(3).fill("accepted"),
    ]);
    expect(standingsIn(files("Superseded by ADR-2", ""))[0]).toBe(
      'superseded (it is replaced by "ADR-2", which may be docs/adr/0002-c.md or docs/adr/0002-d.md)',
    );
  });

  test("a series may be left out inside it", () => {
    const files = { "docs/adr/ADR-PAY-001.md": record("A"), "docs/adr/ADR-TAX-001.md": record("B") };
    expect(standingsIn({ ...files, "docs/adr/ADR-TAX-002.md": record("C", "Supersedes ADR-001") })).toEqual([
      "accepted",
      "superseded by C",
      "accepted",
    ]);
  });
});

describe("across repos", () => {
  const OURS = { "docs/adr/0004-cents.md": record("Cents") };
  const billing = (header: string) => ({
    billing: { "docs/adr/0004-tax.md": record("Tax"), "docs/adr/0009-money.md": record("Money", header) },
  });

  test.each([
    "shop ADR-4",
    "Shop's ADR-4",
    "shop/ADR-4",
    "acme/shop#ADR-4",
    "SHOP-ADR-4",
    "ADR-4 in the shop repo",
    "ADR-4 (shop)",
    "[ADR-4](https://github.com/acme/shop/blob/main/docs/adr/0004-cents.md)",
    "https://gitlab.example.com/acme/shop/-/blob/v2/docs/adr/0004-cents.md?plain=1",
    "https://docs.example.com/shop/adr/0004-cents/",
    "[it](../../../shop/docs/adr/0004-cents.md)",
    "shop/docs/adr/0004-cents.md",
  ])("%j", (reference) => {
    expect(standingsIn(OURS, billing(`Supersedes ${reference}`))).toEqual(["superseded by billing:Money"]);
    expect(standingsIn(OURS, billing(`Amends ${reference}`))).toEqual(["accepted amended billing:Money"]);
  });

  test.each(["ADR-4", "billing ADR-4", "mail/ADR-4"])("%j is not ours", (reference) => {
    expect(standingsIn(OURS, billing(`Supersedes ${reference}`))).toEqual(["accepted"]);
  });

  test("a successor is followed into a repo in view, and only quoted when that is out of view", () => {
    const ours = { "docs/adr/0001-a.md": record("A", "Superseded by billing/ADR-4") };
    expect(standingsIn(ours, billing("Supersedes ADR-4"))).toEqual(["superseded by billing:Tax"]);
    expect(standingsIn(ours)).toEqual(['superseded (it is replaced by "billing ADR-4", which was not found)']);
  });

  test("the URL of a repo that is not in view retires nothing, though a repo in view has that path", () => {
    const [standing] = standingsIn(
      OURS,
      billing("Supersedes https://github.com/acme/payroll/blob/main/docs/adr/0004-cents.md"),
    );
    expect(standing).toMatch(/^accepted \(billing: .* replaces .*payroll.*, which may be this or another record\)$/);
  });

  test("a repo may be named before a colon", () =>
    expect(standingsIn(OURS, billing("Supersedes shop: ADR-4"))).toEqual(["superseded by billing:Money"]));

  test.each(["mail: ADR-4", "ADR-4 of the Payroll service"])("%j is not the speaker's own", (reference) =>
    expect(standingsIn(billing(`Supersedes ${reference}`).billing)[0]).toMatch(/^accepted(?! amended)/),
  );
});

describe("the parts of a record", () => {
  const parts = (header: string) =>
    standingsIn({
      "docs/adr/0001-a.md": `${record("A")}## Decision\n\n### 1. Keys lie in a file\n\nYes.\n\n### 2. Keys last a year\n\nYes.`,
      "docs/adr/0002-b.md": record("B", header),
    }).slice(0, 3);

  test.each([
    ["Supersedes ADR-1", ["superseded by B", "superseded by B", "superseded by B"]],
    ["Amends ADR-1", ["accepted amended B", "accepted amended B", "accepted amended B"]],
    ["Supersedes ADR-1 §2", ["accepted amended B", "accepted", "superseded by B"]],
    ["Supersedes decision 1 of ADR-1", ["accepted amended B", "superseded by B", "accepted"]],
    ["Amends ADR-1, decision 2; 1 stands", ["accepted amended B", "accepted", "accepted amended B"]],
    ["Supersedes [ADR-1 §2](0001-a.md)", ["accepted amended B", "accepted", "superseded by B"]],
    ["Supersedes ADR-1 §12", ["accepted amended B", "accepted", "accepted"]],
    ["Supersedes ADR-1 decisions 1 and 2", ["accepted amended B", "superseded by B", "superseded by B"]],
    ["Supersedes ADR-1. Supersedes ADR-1 §2", ["superseded by B", "superseded by B", "superseded by B"]],
    ["Amends ADR-1. Amends ADR-1 §2", ["accepted amended B", "accepted amended B", "accepted amended B"]],
    ["Supersedes: ADR-1 (expiry after a year)", ["accepted amended B", "accepted amended B", "accepted amended B"]],
  ])("%s", (header, standings) => expect(parts(header)).toEqual(standings));

  test.each([
    ["queue removal", "accepted amended B"],
    ["the old design", "superseded by B"],
  ])("a remark in brackets may name one of two things that it decides: %s", (remark, standing) => {
    const older = adr("Remove the queue and add retries", "Remove the queue. Add retries to each call.");
    const files = { "docs/adr/0007-a.md": older, "docs/adr/0009-b.md": record("B", `Supersedes: ADR-7 (${remark})`) };
    expect(standingsIn(files)[0]).toBe(standing);
  });

  test.each([
    ["Calls", "- Remove the queue\n- Add retries", "(queue removal)", "accepted amended B"],
    ["Calls", "We do this:\n\n- Remove the queue\n- Add retries", "(queue removal)", "accepted amended B"],
    ["Calls", "Remove the queue. Add retries.", "(queue removal)", "accepted amended B"],
    ["Calls", "- Remove the queue\n- Drain the queue first", "(queue removal)", "superseded by B"],
    ["Calls", "Remove the queue.\n\nIt was slow.", "(queue removal)", "superseded by B"],
    ["Calls", "", "(queue removal)", "superseded by B"],
    ["Calls", "Remove the queue. Add retries.", "as agreed (queue team)", "superseded by B"],
    ["Remove the queue", "Remove the queue. It is slow.", "(queue removal)", "superseded by B"],
    ["Remove the queue, add retries", "Do both.", "(queue removal)", "accepted amended B"],
  ])("%j, which decides %j, with the remark %s", (title, decision, remark, standing) => {
    const newer = record("B", `Supersedes: ADR-7 ${remark}`);
    expect(standingsIn({ "docs/adr/0007-a.md": adr(title, decision), "docs/adr/0009-b.md": newer })[0]).toBe(standing);
  });

  const FATES = table("Part | Fate", "1 | Unchanged", "2 | Superseded");

  test.each([
    [`## Effect on ADR-1\n\n${FATES}`, true],
    [`## Effect\n\nThe parts of ADR-1 fare so:\n\n${FATES}\n\nThat is all.`, true],
    [`## Effect\n\n${table("Part | Fate", "ADR-1 §2 | Superseded")}`, true],
    [`## Effect on ADR-1\n\n${table("Part | Fate", "Keys | Unchanged", "notes.md | Kept", "D2 | Superseded")}`, true],
    [`## Effect\n\nWe read ADR-1 first.\n\n${FATES}`, false],
    [`## Effect on ADR-1 and ADR-3\n\n${FATES}`, false],
    [`## Effect\n\n${table("Step | Fate | In ADR-1", "2 | Superseded | No")}`, false],
    [`## Effect on 0001-a.md and D4\n\n${table("Step | Fate", "2 | Superseded, as no ADR needs it")}`, false],
  ])("a table is of the one record that it is said to list: %j", (text, isEnded) =>
    expect(parts(`## Context\n\nKeys leak.\n\n${text}`)).toEqual(
      isEnded ? ["accepted amended B", "accepted", "superseded by B"] : Array(3).fill("accepted"),
    ),
  );

  test("a table gives each its fate", () => {
    const fates = table(
      "ADR-1 decision | Fate",
      "1. Keys lie in a file | Unchanged",
      "2. Keys last a year | Superseded",
    );
    expect(parts(`## Effect on ADR-1\n\n${fates}`)).toEqual(["accepted amended B", "accepted", "superseded by B"]);
  });
});

describe("the entries of a log", () => {
  const entry = (id: string, fields: string) => `## ${id} — Keep a ledger\n\n${fields}\n\nDecision: Use it.\n\n`;

  test.each([
    [
      entry("ADR-001", "Status: Accepted") + entry("ADR-002", "Supersedes: ADR-001"),
      ["superseded by ADR-002", "unknown"],
    ],
    [
      entry("D-001", "- **Status:** Superseded by D-002") + entry("D-002", "- Status: Draft"),
      ["superseded by D-002", "proposed"],
    ],
    [
      entry("ADR-001", "**Status:** ersetzt durch ADR-002") + entry("ADR-002", "### Status\n\nAkzeptiert"),
      ["superseded by ADR-002", "accepted"],
    ],
    [entry("ADR-001", "Status: purple"), ['unknown (its status is not understood: "purple")']],
    [
      "| Date | Decision | Status |\n|-|-|-|\n| 2026-01-05 | Use XML for all feeds | Deprecated |\n| 2026-02-05 | Use JSON for all feeds | Active |",
      ["deprecated", "accepted"],
    ],
  ])("case %#", (log, standings) => expect(standingsIn({ "docs/decisions.md": `# Log\n\n${log}` })).toEqual(standings));

  test.each(["ADR-001", "[it](../decisions.md#adr-001--title)"])("a record supersedes one as %s", (reference) => {
    const files = {
      "docs/adr/0002-b.md": record("B", `Supersedes ${reference}`),
      "docs/decisions.md": entry("ADR-001", "") + entry("ADR-003", ""),
    };
    expect(standingsIn(files)).toEqual(["accepted", "superseded by B", "unknown"]);
  });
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

test("an entry of a feature's log can be superseded by an id with a prefix", () => {
  const { documents } = exported({
    "docs/adr/0002-b.md": adr("Round once", "Round once.", { header: "**Supersedes**: ACME-ADR-1\n" }),
    "docs/feature/tax/design/wave-decisions.md": "# Tax\n\n## ACME-ADR-1: Round each line\n\nRound each line.\n",
  });
  expect(documents[1].decisions).toMatchObject([{ id: "ACME-ADR-1", status: "superseded" }]);
});
