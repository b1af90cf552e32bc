import { describe, expect, test } from "vitest";
import { adr, resolve, treeOf, workspaceOf } from "../helpers";
import { alternatives, byRank, files, filler, stems } from "./matches";

const LOG = "docs/feature/checkout/design/wave-decisions.md";
const records = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [`docs/adr/${name}.md`, adr(`On ${name}`, text)]));

test("a whole response", () => {
  const response = resolve(
    {
      "docs/adr/0001-ledger.md": adr("ADR-1: Keep a ledger", "One ledger for each account.", {
        header: "**Date**: 2026-01-05\n",
        rest: alternatives("Balances"),
      }),
      [LOG]: "# Checkout\n\n## Wave: DESIGN / [REF] Storage\n\nAppend to the ledger.\n",
      "CLAUDE.md": "# Rules\n\nNever edit the ledger.\n",
    },
    "ledger",
  );
  const source = {
    repo_name: "shop",
    source_file: "docs/adr/0001-ledger.md",
    title: "ADR-1: Keep a ledger",
    status: "accepted",
  };
  expect(response).toEqual({
    concern: "ledger",
    confidence: "high",
    matches: [
      {
        ...{
          rank: 3,
          repo_name: "shop",
          source_file: LOG,
          title: "Checkout",
          heading: "Storage",
          feature_id: "checkout",
        },
        ...{ phase: "design", relevance: "feature-level", start_line: 3, end_line: 5 },
        snippet: "## Wave: DESIGN / [REF] Storage\n\nAppend to the ledger.",
      },
      {
        ...{
          ...source,
          rank: 1,
          phase: "architecture",
          relevance: "architecture-level",
          date: "2026-01-05",
          decision_id: "0001",
          start_line: 1,
          end_line: 16,
          whole: true,
        },
        snippet: expect.stringMatching(
          /^# ADR-1: Keep a ledger\n[^]*One ledger for each account[^]*it costs too much\.$/,
        ),
      },
      {
        ...{
          rank: 2,
          repo_name: "shop",
          source_file: "CLAUDE.md",
          title: "Rules",
          phase: "claude-md",
          relevance: "repo-conventions",
        },
        ...{ start_line: 3, end_line: 3, snippet: "Never edit the ledger." },
      },
    ],
    rejected_paths: [
      {
        ...source,
        title: undefined,
        name: "Balances",
        verdict: "rejected",
        type: "rejected_alternative",
        start_line: 16,
        end_line: 16,
        snippet: "- **Balances**: it costs too much.",
      },
    ],
    total_matches: 3,
    retrieved_at: "live (no cache)",
  });
});

test("with no feature-level match in an nWave repo a warning says so, unless a kind was asked for", () => {
  const records = { "docs/adr/a.md": adr("A", "A ledger.") };
  const repo = { ...records, [LOG]: "# Log\n\n- [D1] Tea.\n" };
  expect(resolve(records, "ledger")).not.toHaveProperty("warnings");
  expect(resolve(repo, "ledger")).toMatchObject({
    rejected_paths: [],
    warnings: ["No feature-level match is among these."],
  });
  expect(resolve(repo, "ledger", { kind: "adr" })).not.toHaveProperty("warnings");
});

describe("a match is one decision", () => {
  const log = {
    [LOG]: `# Log\n\n## D1 — Polling (SUPERSEDED by D2)\n\nAsk each second. Rejected: WebSockets.\n\n## D2 — WebSockets\n\nPush each change.\n`,
  };

  test("a document gives a match for each", () => {
    const text =
      "# Log\n\n## Decisions\n\n- [D1] The ledger is append-only.\n- [D2] Tea.\n- [D3] Sum the ledger nightly.\n";
    expect(byRank(resolve({ [LOG]: text }, "ledger"))).toMatchObject([
      { decision_id: "D3", heading: "Decisions", start_line: 7, snippet: "- [D3] Sum the ledger nightly." },
      { decision_id: "D1", start_line: 5, end_line: 5 },
    ]);
  });

  test("a rejection by a dead decision says so, and today's choice leads", () => {
    const response = resolve(log, "websockets");
    expect(byRank(response)[0]).toMatchObject({ decision_id: "D2" });
    expect(response.rejected_paths).toMatchObject([
      {
        name: "WebSockets",
        title: expect.stringMatching(/^Polling/),
        status: "superseded",
        superseded_at: { id: "D2", line: 7 },
      },
    ]);
    expect(response.rejected_paths[0].note).toMatch(/no longer holds/);
  });

  test("a dead one is found by its status, and otherwise brings its successor above it", () => {
    expect(resolve(log, "websockets", { status: "superseded" }).matches).toMatchObject([{ decision_id: "D1" }]);
    expect(byRank(resolve(log, "polling"))).toMatchObject([
      { decision_id: "D2" },
      { decision_id: "D1", status: "superseded", superseded_by: LOG, superseded_at: { repo_name: "shop", line: 7 } },
    ]);
  });

  test("a numbered part of a record is shown in its place, once", () => {
    const parts = `### 1. Keep ids short\n\n${filler(60)}\n\n### 2. Rotate the signing key\n\nEach month.`;
    expect(resolve({ "docs/adr/a.md": adr("Tokens", parts) }, "signing key").matches).toMatchObject([
      { title: "Tokens", heading: "Rotate the signing key", decision_id: "2", status: "accepted" },
    ]);
  });

  test("a concern that proposes something finds the decision that chose otherwise", () => {
    const rest = "\n## Alternatives\n\n- **Redis**: one more thing to run.\n";
    const repo = {
      "docs/adr/z.md": adr("Sessions", "Store them in Postgres.", { rest }),
      ...records({ a: "Redis queues mail." }),
    };
    const response = resolve(repo, "store sessions in Redis");
    expect([stems(response)[0], response.confidence, response.rejected_paths[0].name]).toEqual(["z", "high", "Redis"]);
  });

  test("when one decision answers, the others are only pointed at", () => {
    const notes = [1, 2, 3].map((n) => [
      `docs/n${n}.md`,
      `# N${n}\n\n${filler(6)} The ledger of case ${"abc"[n - 1]}.`,
    ]);
    const response = resolve({ ...Object.fromEntries(notes), "docs/adr/a.md": adr("Books", "One ledger.") }, "ledger");
    expect([stems(response), response.more.map(({ source_file }) => source_file)]).toEqual([["a"], ["docs/n1.md"]]);
  });
});

describe("restatements", () => {
  const said = "Invoices are exported by a nightly background job to object storage.";
  const decisions = (text, id = "D1") => `# T\n\n## Key decisions\n\n- [${id}] ${text}\n`;
  const EVOLUTION = "docs/evolution/2026-01-01-checkout.md";

  test("fold into the most authoritative, each with its line", () => {
    const repo = { [EVOLUTION]: decisions(said), [LOG]: decisions(said), "docs/adr/0001-a.md": adr("Books", said) };
    expect(resolve(repo, "invoice export").matches).toMatchObject([
      { source_file: "docs/adr/0001-a.md", also_in: [{ source_file: EVOLUTION, start_line: 5 }, { source_file: LOG }] },
    ]);
  });

  test.each([
    ["the same id", { [EVOLUTION]: decisions("Invoices leave in a nightly batch, as the bank wants, by job.") }, 1],
    [
      "another id",
      { [EVOLUTION]: decisions("Invoices leave in a nightly batch, as the bank wants, by job.", "D7") },
      2,
    ],
    ["another feature", { "docs/feature/other/design/wave-decisions.md": decisions(said) }, 2],
    ["another status", { [EVOLUTION]: decisions(`${said} (superseded)`, "D7") }, 2],
  ])("one with %s", (_, other, total) => {
    expect(resolve({ [LOG]: decisions(said), ...other }, "invoice").total_matches).toBe(total);
  });

  test.each([
    ["ADR-1", 1],
    ["ADR-2", 2],
  ])("a loose retelling folds into the record that it cites: %s", (id, total) => {
    const repo = {
      [LOG]: decisions(`Invoices leave nightly, as one batch job (${id}).`),
      "docs/adr/0001-a.md": adr("Books", said),
    };
    expect(resolve(repo, "invoice").total_matches).toBe(total);
  });
});

describe("one decision that restates another", () => {
  const RECORD = "docs/adr/0001-first.md";
  const OTHER_LOG = "docs/feature/checkout/discuss/wave-decisions.md";
  const entry = (text) => `# Log\n\n## Decisions\n\n- ${text}\n`;
  const [SAID, HALF] = ["Ship ripe kiwi crates weekly northward", "Ship ripe kiwi baskets monthly overseas"];
  const record = adr("Fruit", SAID);

  test.each([
    ["in the same words", { [LOG]: entry(SAID), [OTHER_LOG]: entry(SAID) }, true],
    ["in half of them", { [LOG]: entry(SAID), [OTHER_LOG]: entry(HALF) }, false],
    ["in half, under its id", { [LOG]: entry(`D1: ${SAID}`), [OTHER_LOG]: entry(`D1: ${HALF}`) }, true],
    ["in half, under another id", { [LOG]: entry(`D1: ${SAID}`), [OTHER_LOG]: entry(`D2: ${HALF}`) }, false],
    ["in the same words, under another id", { [LOG]: entry(`D1: ${SAID}`), [OTHER_LOG]: entry(`D2: ${SAID}`) }, true],
    ["beside it, under another id", { [LOG]: entry(`D1: ${SAID}\n- D2: ${SAID}`) }, false],
    ["beside it, under the same id", { [LOG]: entry(`D1: ${SAID}\n- D1: ${SAID}`) }, true],
    ["beside it, with no id", { [LOG]: entry(`${SAID}\n- ${SAID}`) }, true],
    ["among more words", { [LOG]: entry(`${SAID} by slow boat, twice, at dawn`), [OTHER_LOG]: entry(SAID) }, true],
    ["in too few words to tell", { [LOG]: entry("We ship the kiwi"), [OTHER_LOG]: entry("We ship the kiwi") }, false],
    ["in another feature", { [LOG]: entry(SAID), [LOG.replace("checkout", "till")]: entry(SAID) }, false],
    ["in half, citing the record", { [RECORD]: record, [LOG]: entry(`${HALF} (ADR-001)`) }, true],
    ["in half, citing another", { [RECORD]: record, [LOG]: entry(`${HALF} (ADR-002)`) }, false],
    ["in half, with only its number", { [RECORD]: record, [LOG]: entry(`${HALF} (step 1)`) }, false],
    ["as a copy of the record", { [RECORD]: record, "docs/adr/0002-b.md": record }, true],
    ["as a record of another title", { [RECORD]: record, "docs/adr/0002-b.md": adr("Crops", SAID) }, false],
    ["as a record of other words", { [RECORD]: record, "docs/adr/0002-b.md": adr("Fruit", HALF) }, false],
    ["as a longer record", { [RECORD]: record, "docs/adr/0002-b.md": `${record}\n## Notes\n\n${filler(9)}` }, false],
  ])("%s is folded into it or not", (_, repo, isFolded) => {
    expect(resolve(repo, "kiwi").total_matches).toBe(isFolded ? 1 : 2);
  });
});

describe("status", () => {
  const chain = {
    "docs/adr/0001-a.md": adr("A", "A ledger in files.", { status: "Superseded by ADR-2", rest: alternatives("Tape") }),
    "docs/adr/0002-b.md": adr("B", "Tables.", { status: "Superseded by ADR-3" }),
    "docs/adr/0003-c.md": adr("C", "Events."),
  };

  test("a superseded match brings the end of its chain, above it", () => {
    const response = resolve(chain, "ledger");
    expect(byRank(response)).toMatchObject([
      { source_file: "docs/adr/0003-c.md", status: "accepted", snippet: expect.stringContaining("Events.") },
      { source_file: "docs/adr/0001-a.md", status: "superseded", superseded_by: "docs/adr/0002-b.md" },
    ]);
    expect(resolve(chain, "tape").rejected_paths).toMatchObject([{ name: "Tape", status: "superseded" }]);
  });

  test("a successor comes once, however many it replaced and however weak its own match", () => {
    const both = { ...chain, "docs/adr/0002-b.md": adr("B", "A ledger in tables.", { status: "Superseded by ADR-3" }) };
    expect(files(resolve(both, "ledger"))).toEqual(["0003-c.md", "0002-b.md", "0001-a.md"]);
    const weak = resolve(
      { ...chain, "docs/adr/0003-c.md": adr("C", "Events.", { rest: `\n## Risks\n\n${filler(20)} ledger` }) },
      "ledger",
    );
    expect(files(weak)).toEqual(["0003-c.md", "0001-a.md"]);
    expect(byRank(weak)[0].snippet).toContain("ledger");
  });

  test.each(["ADR-1 in the billing repo", "billing/ADR-1"])("superseding %s leaves the local ADR-1 alone", (other) => {
    const repo = {
      "docs/adr/0001-a.md": adr("A", "A ledger."),
      "docs/adr/0002-b.md": adr("B", "More.", { header: `**Supersedes**: ${other}\n` }),
    };
    expect(resolve(repo, "ledger").matches).toMatchObject([{ status: "accepted" }]);
  });

  test("a loop does no harm", () => {
    const loop = { ...chain, "docs/adr/0003-c.md": adr("C", "Events.", { status: "Superseded by ADR-1" }) };
    expect(files(resolve(loop, "ledger"))).toEqual(["0001-a.md"]);
  });

  test("an amendment and a proposed successor are named", () => {
    const repo = {
      "docs/adr/0001-a.md": adr("A", "A ledger."),
      "docs/adr/0002-b.md": adr("B", "More.", { header: "**Amends**: ADR-1\n" }),
      "docs/adr/0003-c.md": adr("C", "Other.", { status: "Proposed", header: "**Supersedes**: ADR-1\n" }),
    };
    expect(resolve(repo, "ledger").matches).toMatchObject([
      { status: "accepted", amended_by: ["docs/adr/0002-b.md"], note: "docs/adr/0003-c.md proposes to replace it" },
    ]);
  });

  test.each([
    ["- [D1] A ledger. SUPERSEDED by D4", "superseded"],
    ["- **D1 — A ledger** (superseded by D4)", "superseded"],
    ["- D1: A ledger. Superseded 2026-01-01", "superseded"],
    ["- D1: A ledger — **superseded**", "superseded"],
    ["- ~~D1: A ledger~~", "superseded"],
    ["| ID | Decision | Verdict |\n|---|---|---|\n| D1 | ~~A ledger~~ | See D4 |", "superseded"],
    ["| ID | Decision | Verdict |\n|---|---|---|\n| D1 | A ledger | Superseded |", "superseded"],
    ["### D1 — Storage (SUPERSEDED)\n\n#### How\n\nA ledger.", "superseded"],
    ["### D1 — Storage\n\n**Status**: Superseded\n\nA ledger.", "superseded"],
    ["### D1 — Storage\n\nA ledger, which superseded files.", undefined],
    ["### D1 — A ledger", undefined],
    ["- [D4] A ledger. It supersedes D1.", undefined],
    ["- [D4] A ledger. NOT SUPERSEDED.", undefined],
    ["- [D4] A ledger; the rows superseded by an edit stay.", undefined],
    ["- [D4] ~~Files~~ A ledger.", undefined],
    ["A ledger row may be SUPERSEDED.", undefined],
    ["### D1 — A ledger\n\n**Status**: Rejected\nWhy: slow", "rejected"],
    ["### D1 — A ledger\n\nRejected: tape.", undefined],
    ["| ID | Decision | Status |\n|---|---|---|\n| D1 | A ledger | **Deprecated** (May) |", "deprecated"],
    ["| ID | Decision | Verdict |\n|---|---|---|\n| D1 | A ledger | Locked |", "accepted"],
    ["| ID | Decision | Verdict |\n|---|---|---|\n| D1 | A ledger | Rejected: tape |", undefined],
    ["| ID | Decision | Notes |\n|---|---|---|\n| D1 | A ledger | Rejected |", undefined],
  ])("a single decision: %s", (text, status) => {
    expect(resolve({ [LOG]: `# Log\n\n${text}\n` }, "ledger").matches[0].status).toBe(status);
  });

  test.each([
    [{ status: "superseded" }, ["0001-a.md"]],
    [{ status: "Unknown" }, ["CLAUDE.md", "guide.md", "wave-decisions.md"]],
    [{ kind: "adr" }, ["0001-a.md", "0003-c.md"]],
    [{ kind: "feature" }, ["wave-decisions.md"]],
    [{ kind: "conventions" }, ["CLAUDE.md"]],
    [{ kind: "other" }, ["guide.md"]],
  ])("%j narrows the search", (args, expected) => {
    const repo = { ...chain, [LOG]: "A ledger.", "CLAUDE.md": "The ledger.", "docs/guide.md": "One ledger." };
    expect(files(resolve(repo, "ledger", { ...args, limit: 9 })).sort()).toEqual(expected);
  });

  test.each([{ kind: "memory" }, { status: "rejected" }])(
    "when %j leaves nothing, the message says to leave it out",
    (args) => {
      expect(resolve(chain, "ledger", args).message).toMatch(
        /of that status, kind and date mentions this concern\. Leave out status, kind and since/,
      );
    },
  );
});

describe("copies", () => {
  const text = adr("Ledger", "A ledger.");

  test("fold into one match, also across repos", () => {
    const workspace = workspaceOf([
      treeOf({ "docs/adr/a.md": text, "docs/adr/old/a.md": `${text}\n## Notes\n` }),
      treeOf({ "docs/adr/a.md": text }, { name: "web" }),
    ]);
    expect(resolve(workspace, "ledger")).toMatchObject({
      total_matches: 1,
      matches: [
        {
          repo_name: "shop",
          also_in: [
            { repo_name: "web", source_file: "docs/adr/a.md" },
            { repo_name: "shop", source_file: "docs/adr/old/a.md" },
          ],
        },
      ],
    });
  });

  test.each([
    ["another decision", adr("Ledger", "A ledger.", { rest: "\nNot." })],
    ["another status", adr("Ledger", "A ledger.", { status: "Proposed" })],
    ["another title", adr("Ledgers", "A ledger.")],
    ["much more text", `${text}\n## Notes\n\n${filler(5)}`],
  ])("a document with %s is no copy", (_, other) => {
    expect(resolve({ "docs/adr/a.md": text, "docs/adr/b.md": other }, "ledger").total_matches).toBe(2);
  });

  test("namesakes that say different things are no copies", () => {
    expect(
      resolve({ "docs/a.md": "# T\n\nA ledger one.", "docs/b.md": "# T\n\nA ledger two." }, "ledger").total_matches,
    ).toBe(2);
  });
});
