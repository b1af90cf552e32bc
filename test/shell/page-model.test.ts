import { expect, test } from "vitest";
import { registerData } from "../../src/core/commands/html-export";
import { chainOf, collectionOf } from "../../src/shell/page/model/decisions";
import { periodOf, periodsFor } from "../../src/shell/page/model/periods";
import { begins, folded, hashOf, names, searchTermsOf, selected, stateOf } from "../../src/shell/page/model/search";
import { losersCalled } from "../../src/shell/page/model/losers";
import { adr, treeOf, workspaceOf } from "../core/helpers";

const collected = (records: string[], more = {}) => {
  const files = Object.fromEntries(records.map((text, index) => [`docs/adr/${index + 1}-a.md`, text]));
  return collectionOf(registerData(workspaceOf([treeOf({ ...files, ...more })]), 0));
};
const losing = (name, heading = "Alternatives") => `\n## ${heading}\n\n- **${name}**: it costs too much.\n`;
const on = (date) => `**Date**: ${date}\n`;

test.each([
  ["red", "Use Redis", true, false],
  ["redis", "Redistribution", true, false],
  ["postgres", "PostgreSQL 16", true, true],
  ["jwt", "Signed JWTs", true, true],
  ["rest", "Interest", false, false],
  ['"SESSAO" longa', "Sessão longa", true, true],
  ["c++ .net", "C++ or ASP.NET", true, true],
  ["redis kafka", "Redis", false, false],
  ["缓存", "使用缓存服务器", true, true],
  ["redis", "使用Redis缓存服务", true, true],
])("%s in %s: begins %s, names %s", (query, text, ...expected) => {
  expect([begins, names].map((test) => test(folded(text), searchTermsOf(query)))).toEqual(expected);
});

test.each([
  ["", "Queue Tax Cents Undated"],
  ["q=cents", "Cents Tax Queue"],
  ["status=in-force", "Tax Cents Undated"],
  ["status=proposed", "Queue"],
  ["from=2026-02", "Queue Tax"],
  ["to=2026-02", "Tax Cents"],
  ["kind=feature", ""],
  ["repo=web", ""],
])("#%s lists %s", (hash, titles) => {
  const { decisions } = collected([
    adr("Undated", "Yes."),
    adr("Cents", "Integers.", { header: on("2026-01-31") }),
    adr("Tax", "In cents.", { header: on("2026-02-28") }),
    adr("Queue", "Jobs.", { header: on("2026-03-01"), status: "Proposed", rest: losing("Cents") }),
  ]);
  const state = stateOf(`#${hash}`);
  const found = selected(decisions, state, searchTermsOf(state.q));
  expect(found.map(({ title }) => title).join(" ")).toBe(titles);
});

test.each([
  ["Postgres", true],
  ["Use PostgreSQL (managed)", true],
  ["Qdrant + Postgres lexical", false],
  ["Postgres arrays", false],
])("%s lost under the name Postgres: %s", (name, isCalled) => {
  const { decisions, files } = collected([adr("Store", "Files.", { rest: losing(name) })], {
    "docs/feature/cart/notes.md": losing("Postgres"),
  });
  const places = losersCalled(["postgres"], decisions, files, stateOf("")).map(({ file }) => file.path);
  expect(places).toEqual([...(isCalled ? ["docs/adr/1-a.md"] : []), "docs/feature/cart/notes.md"]);
});

test("a part leads to its record's successor, which lists only the record", () => {
  const parts = "### D1: Goats\n\nTwo.\n\n### D2: Sheep\n\nThree.";
  const { decisions } = collected([adr("Barter", parts, { status: "Superseded by ADR-2" }), adr("Cents", "Yes.")]);
  const drawn = (decision) =>
    chainOf(decision)
      .flatMap((step) => step.map(({ decision }) => decision.id))
      .join(" ");
  expect(decisions.map(drawn)).toEqual(["1 2", "D1 2", "D2 2", "1 2"]);
});

test("a chain runs oldest first, merges, and ends at a loop", () => {
  const file = { repo: "shop", path: "a.md" };
  const rows = [2, 2, 3, undefined, 5, 4].map((decision, index) => ({
    file: 0,
    title: String(index),
    supersededBy: decision && { file: 0, decision },
  }));
  const { decisions } = collectionOf({ files: [file], decisions: rows });
  const drawn = (decision) => chainOf(decision).map((step) => step.map(({ decision }) => decision.title).join("+"));
  expect(decisions.map((decision) => drawn(decision).join(" "))).toEqual([
    "0 2 3",
    "1 2 3",
    "0+1 2 3",
    "0+1 2 3",
    "4 5",
    "5 4",
  ]);
});

test.each([
  [[], ""],
  [["2025-12-31", "2026-02-01"], "Dec 2025,Jan 2026,Feb 2026"],
  [["2025-01-01", "2026-07-01"], "Q1 2025,Q2 2025,Q3 2025,Q4 2025,Q1 2026,Q2 2026,Q3 2026"],
  [["2021", "2026-07-01"], "2021,2022,2023,2024,2025,2026"],
  [["1026-01-01", "2026-07-01"], "1026,2026"],
])("the timeline of %j", (dates, columns) => {
  const periods = periodsFor(dates);
  expect(periods.map(({ part, year }) => `${part} ${year}`.trim()).join()).toBe(columns);
  expect(dates.map((date) => periodOf(date, periods))).toEqual(dates.length > 0 ? [periods[0], periods.at(-1)] : []);
});

test("an address keeps any text, and a path stays readable", () => {
  const state = { ...stateOf(""), q: "a&b=c #%2F+", decision: "shop/docs/a.md@D1" };
  expect(stateOf(hashOf(state))).toEqual(state);
  expect(hashOf(state)).toContain("decision=shop/docs/a.md@D1");
});
