import { describe, expect, test } from "vitest";
import { adjacencyOf, coverageOf, perUse, Tally } from "../../../src/core/search/bm25";
import { withoutTheRepos } from "../../../src/core/search/each-repo";
import { pathIn } from "../../../src/core/search/governing";
import { hitsInText } from "../../../src/core/search/hits";
import { queryOf } from "../../../src/core/search/query";
import { inquire } from "../../../src/core/search/search";
import { nearestNames, suggestionsFor } from "../../../src/core/search/suggestions";
import { isFraming, termsOf } from "../../../src/core/search/terms";
import { catalog, treeOf, workspaceOf } from "../helpers";

const SYNONYMS = [[["quokka", "wallaby"]]];
const hits = (concern, text, otherWords = []) => hitsInText(queryOf(concern, SYNONYMS, otherWords), text);

describe("terms", () => {
  test.each([
    ["ADR 12", ["identifier ADR-12"]],
    ["adr#12", ["identifier adr-12"]],
    ["HTTP/3", ["word HTTP", "identifier HTTP 3"]],
    ["Python 3.12.10", ["word Python", "identifier Python 3.12.10"]],
    ["Java 17", ["word Java", "identifier Java 17"]],
    ["C#/F#", ["symbol C#", "symbol F#"]],
    [".NET", ["symbol .NET"]],
    ["tenant__id", ["identifier tenant__id"]],
    ["**tenant_id**?!", ["identifier tenant_id"]],
    ["(an ORM) kiwi", ["stop-word an", "word ORM", "word kiwi"]],
    ["kiwi (an ORM)", ["word kiwi", "stop-word an", "word ORM"]],
    ["kiwi in the US", ["word kiwi", "stop-word in", "stop-word the", "word US"]],
    ["THe kiwi", ["stop-word THe", "word kiwi"]],
    ["KIWI IN US", ["word KIWI", "stop-word IN", "stop-word US"]],
    ['"?" kiwi', ["word kiwi"]],
    ["kiwi\tplum", ["word kiwi", "word plum"]],
    ["marketplace-12", ["word marketplace", "word 12"]],
  ])("%s", (concern, terms) => expect(termsOf(concern).map(({ kind, text }) => `${kind} ${text}`)).toEqual(terms));

  test.each([
    ["policy", true],
    ['"policy"', false],
    ["kiwi", false],
  ])("%s only frames a concern: %s", (concern, frames) => expect(isFraming(termsOf(concern)[0])).toBe(frames));

  test.each([
    [["plum jam"], ["plum jam", "plum", "jam"]],
    [["plum"], ["plum"]],
    [["plum policy"], ["plum policy", "plum"]],
    [["design policy"], []],
    [["kiwi"], []],
  ])("the other words %j are searched as %j", (otherWords, others) =>
    expect(queryOf("kiwi", [], otherWords).others.map(({ text }) => text)).toEqual(others),
  );

  test.each([
    ["writeback", "write back", true],
    ["rekey", "re key", true],
    ["notable", "not able", false],
    ["kiwi", "ki wi", false],
    ["a way kiwi", "away", false],
    ["kiwi plum", "kiwiplum", true],
    ['"kiwi" plum', "kiwiplum", false],
    ['"kiwi plum"', "kiwis plums", false],
    ['"kiwi plum"', "Kiwi, plum", true],
    ['"C++"', "C and more", false],
    ['"C++"', "C\\+\\+ and more", true],
    ['"kiwi C++"', "kiwi, C++", true],
    ['"quokka"', "wallaby", false],
  ])("%s is met in %j: %s", (concern, text, isMet) => expect(hits(concern, text).length > 0).toBe(isMet));
});

test("a symbol is checked against the text even beside a word that needs no check", () =>
  expect(hits("C++ kiwi", "C and kiwi").map(({ form }) => form.terms)).toEqual([[1]]));

describe("scores", () => {
  test.each([
    ["kiwi plum", "kiwi plum", 1],
    ["kiwi plum", "kiwiplum", 1],
    ["kiwi plum", "plum kiwi", 0.5],
    ["kiwi plum", "kiwi x x x plum", 0.5],
    ["kiwi plum", "kiwi x x x x plum", 0],
    ["kiwi plum", "x x x x x kiwi plum x kiwi", 1],
    ["kiwi plum", "kiwi kiwi", 0],
    ["kiwi plum", "kiwi", 0],
    ["kiwi", "kiwi kiwi", 0],
    ["quokka plum", "wallaby plum", 0.6],
    ["kiwi plum fig", "plum fig", 0.5],
    ["kiwi plum fig", "kiwi fig", 0],
    ["kiwi plum fig", "kiwiplumfig", 1],
  ])("the words of %j keep together in %j by %d", (concern, text, closeness) =>
    expect(adjacencyOf(hits(concern, text), concern.split(" ").length)).toBeCloseTo(closeness),
  );

  test("other words are no neighbours of the concern's", () =>
    expect(adjacencyOf(hits("kiwi plum", "plum fig", ["fig"]), 2)).toBe(0));

  test.each([
    ["plum", 0.25 / 2.1, 0.25],
    ["plum plum", (0.25 * 2) / 3.1, 0.25],
    ["wallaby", (0.75 * 0.6) / 2.1, 0.75],
    ["quokka wallaby", (0.75 * 2) / 3.1, 0.75],
    ["quokka plum", 1 / 2.1, 1],
  ])("repeats saturate and synonyms count less: %s", (text, score, coverage) => {
    const [shares, found] = [[0.75, 0.25], hits("quokka plum", text)];
    const tally = new Tally(shares);
    expect(tally.add(found, 1).take()).toBeCloseTo(score, 5);
    expect([tally.coverage, coverageOf(shares, found)]).toEqual([coverage, coverage]);
    expect([tally.take(), tally.coverage]).toEqual([0, 0]);
  });

  test.each([
    [40, 1],
    [80, 1 / 1.7],
    [0, 1 / 0.3],
  ])("a use among %i tokens, where 40 are typical, counts %d", (tokens, uses) =>
    expect(perUse(tokens, 40)).toBeCloseTo(uses),
  );
});

describe("a term's share of the concern", () => {
  const files = {
    "docs/a.md": "kiwi kiwi plum wallaby policy",
    "docs/b.md": "kiwi wallaby fig",
    "docs/lime.md": "# Lime\n\nlime kiwi",
  };
  const importance = (concern, otherWords = []) =>
    inquire(workspaceOf([treeOf(files)], { synonyms: SYNONYMS[0] }), { concern, otherWords }).importance;
  const rarity = (documents) => Math.log(1 + 103 / (documents + 1));

  test.each([
    ["falls with the documents that have it", "kiwi plum", rarity(3) / rarity(1)],
    ["counts a title and its text as one document", "lime plum", 1],
    ["is that of its synonym where no document has the word", "quokka plum", rarity(2) / rarity(1)],
    ["is less for a framing word", "policy plum", 0.4],
    ["is split between the halves of a hyphenated word", "fig-lime plum", 0.5],
  ])("%s", (_, concern, againstPlum) => {
    const { shares } = importance(concern);
    expect(shares[0] / shares.at(-1)).toBeCloseTo(againstPlum, 5);
  });

  test("other words share apart, among those that some document has", () =>
    expect(importance("kiwi", ["plum", "durian", "fig"])).toEqual({
      shares: [1, 0, 0, 0],
      otherShares: [0, 0.5, 0, 0.5],
      mentioned: [true, true, false, true],
    }));
});

test.each([
  ["src/cart.ts", "src/cart.ts"],
  [" `src/cart.ts` ", "src/cart.ts"],
  [".\\src\\cart.ts:120:14", "src/cart.ts"],
  ["../src/Cart.TSX:7", "../src/Cart.TSX"],
  ["src/shop/cart", "src/shop/cart"],
  ["src/", "src/"],
  ["cart.test.json", "cart.test.json"],
  ["see src/cart.ts", undefined],
  ["src/cart.ts limits", undefined],
  ["see src/shop/cart", undefined],
  ["src/shop/cart limits", undefined],
  ["see src/", undefined],
  ["see cart.ts", undefined],
  ["cart.ts limits", undefined],
  ["see `cart.ts`", undefined],
  ["`cart`.ts", undefined],
  ["CI/CD", undefined],
  ["Node.js", undefined],
  ["v1.2", undefined],
  ["https://example.com/a/b.html", undefined],
])("the concern %j is the path %j", (concern, path) => expect(pathIn(concern)).toBe(path));

test.each([
  ["each repo", "each"],
  ["which Repository logs", "which logs"],
  ["across repositories", "across"],
  ["every project, all projects", "every, all"],
  ["each team, our teams", "each, our"],
  ["which service, all services", "which, all"],
  ["our reports", "our reports"],
  ["mono repo", "mono repo"],
])("asked of each repo, %j is %j", (concern, rest) => expect(withoutTheRepos(concern)).toBe(rest));

describe("suggestions", () => {
  const { documents } = catalog({
    "docs/a.md":
      "# Pomegranate melon\n\nA quokka, a fig, a carp, a cart, a cart and a cart.\n\nA кошка and a persimmon.",
  });

  test.each([
    ["quoka", ["quokka"]],
    ["quokkka", ["quokka"]],
    ["quikka", ["quokka"]],
    ["qoukka", ["quokka"]],
    ["quokk", ["quokka"]],
    ["кошко", ["кошка"]],
    ["carx", ["cart", "carp"]],
    ["carx quoka", ["cart quokka", "carp quokka"]],
    ["quoka zzzzz", ["quokka zzzzz"]],
    ["pomgranat", ["pomegranate"]],
    ["prsimon", []],
    ["mxlxn", []],
    ["fog", []],
    ['"quoka"', []],
    ["quoka zzzza zzzzb zzzzc melom", ["quokka zzzza zzzzb zzzzc melom"]],
  ])("%s is respelled as %j", (concern, suggestions) =>
    expect(suggestionsFor(concern, termsOf(concern), documents)).toEqual(suggestions),
  );

  test.each([
    ["BILING", ["shipping", "billing", "search"], ["billing", "shipping"]],
    ["big red cart", ["cart-zzzzzzzzzzzzzzz", "bigg redd carx", "zoo"], ["bigg redd carx", "cart-zzzzzzzzzzzzzzz"]],
    ["biling", ["filling", "BILLING"], ["BILLING", "filling"]],
    ["cart", ["card", "shopping-cart-redesign", "zoo"], ["shopping-cart-redesign", "card"]],
  ])("the names nearest %s", (name, names, nearest) => expect(nearestNames(name, names, 2)).toEqual(nearest));
});
