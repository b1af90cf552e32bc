import { describe, expect, test } from "vitest";
import { adr, call, pages } from "../helpers";

const F = "docs/feature/cart";
const DELTA = `${F}/feature-delta.md`;
const lines = (label, count) =>
  Array.from({ length: count }, (_, n) => `${label} line ${n} says something of moderate length.`).join("\n\n");
const ASK = { repo_name: "shop", feature_id: "cart" };
const context = (files, max_chars, args = {}) => call("query_context", files, { ...ASK, max_chars, ...args });
const paths = ({ results }) => results.map(({ source_file }) => source_file);
const textOf = ({ results }) => results.map(({ snippet }) => snippet).join("\n");

describe("a history that is cut", () => {
  const section = (name, text) => `## Wave: DESIGN / [REF] ${name}\n\n${text}\n\n`;
  const aside = (name) => section(name, `### Detail\n\n${lines(name, 20)}`);

  test("keeps a wave's single decisions and what lost, and outlines only the sections that went", () => {
    const delta =
      aside("A") +
      section("Decisions", "Tea.") +
      aside("B") +
      section("Alternatives", "Coffee is bitter.") +
      [..."CDEFGH"].map(aside).join("") +
      "- [D1] Poll for prices.";
    const response = context({ [DELTA]: `# Cart\n\n${delta}` }, 4000);
    expect(textOf(response)).toMatch(/Tea\.[^]*Coffee is bitter\.[^]*Poll for prices\./);
    expect(response.omitted).toMatchObject([{ source_file: DELTA, headings: ["D", "E", "F", "G", "and 1 more"] }]);
  });

  test("a long log is clipped to a share of the response, and says where it goes on", () => {
    const path = `${F}/design/wave-decisions.md`;
    const { results, omitted, warnings } = context({ [path]: `## Notes\n\n${lines("a", 80)}\n\n## More` }, 5000);
    expect(results[0].snippet).toMatch(/^[^]{2700,3000}$/);
    expect(omitted).toEqual([
      { source_file: path, phase: "design", start_line: results[0].end_line + 2, end_line: 163 },
    ]);
    expect(warnings).toEqual([
      expect.stringMatching(/^1 of the snippets truncated to 3000 characters\. Pass next_cursor/),
    ]);
  });

  test("a long wave fills the room that its decisions leave", () =>
    expect(textOf(context({ [DELTA]: section("Notes", lines("a", 80)) + section("Decisions", "Tea.") }, 5000))).toMatch(
      /a line 40 [^]*Tea\./,
    ));

  test.each([`docs/evolution/cart/notes.md`, `${F}/design/feature-delta.md`])(
    "gives up %s before the decisions of an earlier wave",
    (path) => {
      const log = `${F}/discuss/wave-decisions.md`;
      const response = context({ [log]: lines("a", 25), [path]: `## Decisions\n\n${lines("b", 25)}` }, 2500);
      expect(paths(response)).toEqual([log]);
      expect(response.warnings.at(-1)).toMatch(/^Response truncated to fit 2500 characters\. Pass next_cursor/);
    },
  );

  test("in one phase, gives up its notes and brings in nothing of another", () => {
    const [log, notes] = [`${F}/design/wave-decisions.md`, `${F}/design/notes.md`];
    const files = { [log]: lines("a", 22), [notes]: lines("b", 22), [`${F}/discuss/wave-decisions.md`]: "Tea." };
    expect(paths(context(files, 2000, { phase: "design" }))).toEqual([log]);
  });

  test("carries a short line over to a later page, but not a bare rule", () => {
    const delta =
      section("Notes", lines("a", 60)) + section("Decisions", "Tea.\n\n---") + section("Alternatives", "Gin.");
    const [, ...later] = pages("query_context", { [DELTA]: `${delta}## To-do` }, { ...ASK, max_chars: 2000 });
    const short = later.flatMap(({ results }) => results).filter(({ snippet }) => !snippet.includes("a line"));
    expect(short.map(({ snippet }) => snippet)).toEqual([expect.stringContaining("To-do")]);
  });

  test("counts the records of its own that it cannot name", () => {
    const own = Array.from({ length: 20 }, (_, n) => [
      `docs/adr/${n + 1}-x.md`,
      adr(`T${n}`, "X.", { header: "**Feature**: cart\n" }),
    ]);
    const { related_decisions: named, warnings } = context({ ...Object.fromEntries(own), [DELTA]: "Tea." }, 4000);
    expect(warnings).toContain(`related_decisions truncated: ${20 - named.length} more are its own.`);
  });

  test("reckons the pages of a very long one", () => {
    const all = pages("query_context", { [DELTA]: lines("a", 1800) }, { ...ASK, max_chars: 2000 });
    expect(all.length).toBeGreaterThan(55);
    expect(Math.abs(all[0].overview.pages_left - all.length)).toBeLessThan(4);
  });
});

test("with no feature, conventions and the log outlast the records", () => {
  const files = {
    "docs/adr/1-a.md": adr("A", lines("a", 22)),
    "docs/decisions.md": lines("b", 10),
    "CLAUDE.md": lines("c", 10),
  };
  const [first, ...later] = pages("query_context", files, { repo_name: "shop", max_chars: 2000 });
  expect([paths(first), later.flatMap(paths)]).toEqual([["docs/decisions.md", "CLAUDE.md"], ["docs/adr/1-a.md"]]);
});

test("for an unknown feature, the records most like it are cut to their decisions, and then dropped", () => {
  const record = (word) => adr(`Cart ${word}`, lines(word, 14), { rest: `\n## Notes\n\n${lines("note", 20)}` });
  const files = { "docs/adr/1-a.md": record("ants"), "docs/adr/2-b.md": record("bees") };
  const [roomy, tight] = [context(files, 3000), context(files, 2000)];
  expect([paths(roomy).length, textOf(roomy).includes("note line"), paths(tight).length]).toEqual([2, false, 1]);
});

test("a document is read in pages that each hold whole results, and say that there is more", () => {
  const delta = ["DISCUSS", "DESIGN", "DISTILL"].map((name) => `## Wave: ${name}\n\n${lines(name, 22)}\n\n`).join("");
  const { results, warnings } = context({ [DELTA]: delta }, 3500, { source_file: DELTA });
  expect(results.map(({ phase }) => phase)).toEqual(["discuss", "design"]);
  expect(warnings).toEqual(["Response truncated to fit 3500 characters. Pass next_cursor as cursor for the rest."]);
});
