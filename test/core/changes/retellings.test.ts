import { describe, expect, test } from "vitest";
import { adr, type Files, resolve, treeOf, workspaceOf } from "../helpers";

const PROSE = "Some other words fill this space. ".repeat(25).trim();

describe("a match that is no decision", () => {
  const spansIn = (text: string) =>
    resolve({ "docs/architecture/notes.md": text }, "tapes").matches.map(
      ({ start_line, end_line }) => `${start_line}-${end_line}`,
    );

  test.each([
    ["a short section, whole", "# Notes\n\n## Backups\n\nThey run at night.\n\nTapes go offsite.", "3-7"],
    ["a paragraph above any heading, alone", "They run at night.\n\nTapes go offsite.\n\nAnn drives.", "3-3"],
    [
      "a paragraph beside a decision, alone",
      "# Notes\n\n## Backups\n\nTapes go offsite.\n\n- D1: Run them at night.",
      "5-5",
    ],
    ["a lead-in with its list", `# Notes\n\n## Backups\n\n${PROSE}\n\nTapes go to:\n\n- the bank\n- the vault`, "7-10"],
    [
      "an item that ends in a colon, alone",
      `# Notes\n\n## Backups\n\n${PROSE}\n\n- Tapes go to:\n- Disks stay.`,
      "7-7",
    ],
    [
      "a bare heading with its first section",
      "# Notes\n\n## Tapes\n\n### Where\n\nOffsite.\n\n### When\n\nWeekly.",
      "3-7",
    ],
    [
      "a bare heading as the decision under it",
      "# Notes\n\n## Tapes\n\n### D1: Go offsite each week\n\nAnn drives.",
      "5-7",
    ],
    [
      "a heading with its text, short of a decision",
      "# Notes\n\n## Tapes\n\nThey are cheap.\n\n- D1: Go offsite each week.",
      "3-5",
    ],
  ])("is %s", (_, text, span) => expect(spansIn(text)).toContain(span));
});

describe("what is said twice", () => {
  const countIn = (source) => resolve(source, "invoices").matches.length;
  const SAID = "- D1: Invoices are rounded once to whole cents at checkout.";
  const LOG = "docs/feature/tax/design/wave-decisions.md";

  test("is decided twice in two repos", () => {
    const [ours, theirs] = ["Tax", "Pay"].map((title) => ({ [LOG]: `# ${title}\n\n${SAID}` }));
    expect(countIn(workspaceOf([treeOf(ours), treeOf(theirs, { name: "billing" })]))).toBe(2);
  });

  test.each([
    ["adr-012-x", "ADR-012", 1],
    ["adr-012b-x", "ADR-012b", 1],
    ["adr-012-x", "ADR-013", 2],
  ])("in other words is one match where it cites the record: %s, %s", (name, cited, count) => {
    const files: Files = {
      [`docs/adr/${name}.md`]: adr("Rounding", "Invoices are rounded once to whole cents at checkout by the ledger."),
      [LOG]: `- D1: Invoices show whole cents, never fractions (${cited}).`,
    };
    expect(countIn(files)).toBe(count);
  });
});
