import { describe, expect, test } from "vitest";
import { conceptsIn } from "../concepts";
import { adr, resolveByMeaning, treeOf, workspaceOf } from "../helpers";

const ask = (source, args, embed = conceptsIn) => resolveByMeaning(source, args, embed);
const titles = (entries) => entries.toSorted((a, b) => a.rank - b.rank).map(({ title }) => title);
const records = (...pairs: string[][]) =>
  Object.fromEntries(pairs.map(([title, text], place) => [`docs/adr/${1000 + place}-a.md`, adr(title, text)]));
const fillers = (count: number) => Array.from({ length: count }, (_, n) => [`Shelf ${n}`, `Shelf ${n} is oak${n}.`]);
const SHOP = [
  ["Theme", "The colour is stored in a file."],
  ["Cents", "Each price is stored as whole cents."],
  ["Warteschlange", "Aufträge laufen über eine Warteschlange."],
  ["Sessions", "A login lasts a day."],
];

describe("a concern", () => {
  const shop = records(...SHOP);

  test.each([{}, { per_repo: true }])("meaning settles what words leave close: %j", (args) => {
    const files = records(
      ["Theme", "Each colour is stored in a table."],
      ["Ledger", "Each geld is stored in a table."],
    );
    const { byWords, answer } = ask(files, { concern: "stored in a table", other_words: "money", ...args });
    expect([byWords, answer].map(({ matches }) => titles(matches)[0])).toEqual(["Theme", "Ledger"]);
  });

  test.each([
    ["finds every text alike", () => [1, 1]],
    ["gave up on every text", () => []],
  ])("a model that %s leaves the order to the words", (_, embed) => {
    const { byWords, answer } = ask(shop, { concern: "stored file" }, embed);
    expect(titles(answer.matches)).toEqual(titles(byWords.matches));
  });

  test("each text is sent once, on one line, and short", () => {
    const text = `One\nshelf. ${"word ".repeat(200)}`;
    const { sent } = ask(records(["Oak", text], ["Oak", `${text} More.`]), { concern: "shelf" });
    expect(sent).toEqual(["shelf", expect.stringMatching(/^Oak\. One shelf\..{260,285}$/)]);
  });

  test("at most five decisions without the words are added", () => {
    const brokers = Array.from({ length: 7 }, (_, n) => [`Warteschlange ${n}`, `Nummer ${n} läuft.`]);
    const { byWords, answer } = ask(records(SHOP[0], ...brokers, ...fillers(20)), { concern: "broker file" });
    expect([byWords.total_matches, answer.total_matches]).toEqual([1, 6]);
  });

  test("in a small view a decision without the words is found, and confidence stays low", () => {
    const { byWords, answer } = ask(shop, { concern: "message broker vendor file" });
    expect(titles(byWords.matches)).toEqual(["Theme"]);
    expect(titles(answer.matches)).toContain("Warteschlange");
    expect(answer).toMatchObject({ confidence: "low", total_matches: 2 });
  });

  test("a quoted phrase, a filter and a repo's silence all hold", () => {
    expect(titles(ask(shop, { concern: '"in a file" broker' }).answer.matches)).toEqual(["Theme"]);
    const files = { ...shop, "docs/adr/1002-a.md": adr("Queue", "Kafka.", { status: "Proposed" }) };
    expect(ask(files, { concern: "broker file", status: "accepted" }).sent.join()).not.toContain("Kafka");
    const both = workspaceOf([treeOf(shop), treeOf(records(["Geld", "Geld ist Geld."]), { name: "bank" })]);
    expect(ask(both, { concern: "price", per_repo: true }).answer.silent_repos).toEqual(["bank"]);
  });

  test("with no word in common it is still not found, and the nearest five are named", () => {
    const { answer, byWords } = ask(records(...SHOP, ...fillers(3)), { concern: "broker" });
    expect({ ...answer, nearest: undefined }).toEqual({
      ...byWords,
      message: `${byWords.message} The nearest decisions by meaning are listed, and may be unrelated.`,
    });
    expect(answer.error).toBe("CONCERN_NOT_FOUND");
    expect(answer.nearest).toHaveLength(5);
    expect(answer.nearest[0]).toEqual({
      repo_name: "shop",
      source_file: "docs/adr/1002-a.md",
      start_line: 9,
      end_line: 11,
      title: "Warteschlange",
      status: "accepted",
    });
  });

  test("in a large view only the best by words are sent, and nothing when there are none", () => {
    const large = records(...SHOP, ...fillers(200));
    expect(ask(large, { concern: "shelf" }).sent).toHaveLength(31);
    const { sent, answer } = ask(large, { concern: "broker" });
    expect([sent, answer.nearest]).toEqual([[], undefined]);
  });

  test("in a large view, other words need no model, except to choose within each repo", () => {
    const large = records(...SHOP, ...fillers(200));
    const isSent = (args) => ask(large, { other_words: "money", ...args }).sent.length > 0;
    const askings = [
      { concern: "whole cents" },
      { concern: "whole cents", per_repo: true },
      { concern: "vendor file" },
    ];
    expect(askings.map(isSent)).toEqual([false, true, false]);
  });

  test("a decision that meaning brings forward is counted once", () => {
    const files = records(...fillers(70), ["Shelf of the warteschlange", "It is made of pine and of nothing else."]);
    const { byWords, answer } = ask(files, { concern: "shelf", other_words: "broker", limit: 50 });
    expect([byWords, answer].map(({ matches }) => titles(matches).join().includes("warteschlange"))).toEqual([
      false,
      true,
    ]);
    expect(answer.total_matches).toBe(byWords.total_matches);
  });

  test("a file that git ignores is never sent", () => {
    const workspace = workspaceOf([treeOf(shop, { git: { "docs/adr/1000-a.md": { isIgnored: true } } })]);
    const { sent, answer } = ask(workspace, { concern: "stored", other_words: "money, cash" });
    expect(sent.toSorted()).toEqual([SHOP[2][1], SHOP[1].join(". "), SHOP[3].join(". "), "stored, money, cash"]);
    expect(titles(answer.matches)).toEqual(["Cents", "Theme"]);
  });

  test("a guide's passage is sent under its heading", () =>
    expect(
      ask({ ...shop, "docs/a.md": "# Setup\n\n## Paint\n\nIt is stored dry." }, { concern: "stored" }).sent,
    ).toContain("Paint. It is stored dry."));

  test("a decision of the caller's repo is found by meaning, and each repo's once", () => {
    const bank = treeOf(records(["Files", "A file is kept."], ["Kafka", "Kafka läuft."], ...fillers(9)), {
      name: "bank",
    });
    const workspace = workspaceOf([treeOf(shop), bank], { currentRepo: "shop" });
    const found = titles(ask(workspace, { concern: "message broker vendor file", limit: 9 }).answer.matches);
    expect(found.toSorted()).toEqual(["Files", "Kafka", "Theme", "Warteschlange"]);
  });

  test.each([
    [40, 41, 40],
    [201, 31, 201],
  ])("of %i decisions with the word, %i texts are sent and %i are matches", (count, texts, total) => {
    const { sent, answer } = ask(records(...fillers(count)), { concern: "shelf" });
    expect([sent.length, answer.total_matches]).toEqual([texts, total]);
  });

  test("a file that decisions govern needs no model", () => {
    expect(ask(records(["Cart", "Totals are in src/cart/sum.ts."]), { concern: "src/cart/sum.ts" }).sent).toEqual([]);
  });

  test("a secret, and a card above the trust level, are never named", () => {
    const card = (title, level, body) => `---\ntitle: ${title}\nprivacy_level: ${level}\n---\n${body}\n`;
    const files = {
      "primary/a.md": card("Prices", 0, "Cents, in postgres://app:hunter2secret@db"),
      "primary/b.md": card("Prices of salaries", 3, "Cents."),
    };
    const workspace = workspaceOf([treeOf(files, { layout: { format: "mindvault" } })]);
    const sent = ask(workspace, { concern: "prices DB_PASSWORD=Xk29fjq0Lm3z" }).sent.join();
    expect(sent).toContain("Cents");
    expect(sent).not.toMatch(/hunter2|salaries|Xk29/);
  });
});

describe("a plan", () => {
  const files = records(
    ["Order intake", "Orders are handled in the request."],
    ["Order events", "Orders go to Kafka."],
  );

  test("meaning changes the evidence, and never a verdict", () => {
    const plan = "- Orders are handled by a broker.\n- Give the warteschlange a name.\n";
    const { byWords, answer, sent } = ask(files, { plan });
    const names = ({ points }) => points[0].evidence.map(({ name }) => name);
    expect([names(byWords)[0], names(answer)[0]]).toEqual(["Order intake", "Order events"]);
    const verdicts = ({ points }) => points.map(({ verdict }) => verdict);
    expect(verdicts(answer)).toEqual(verdicts(byWords));
    expect(answer.points[1]).toMatchObject({ verdict: "new", evidence: [] });
    expect(sent.join()).not.toContain("warteschlange");
  });
});

test.each([
  ["its headings", "We ship.\n\n### Crates\n\nIn wood.", "Fruit. We ship. In wood."],
  ["its fifth passage", "One.\n\nTwo.\n\nThree.\n\nFour.\n\nFive.", "Fruit. One. Two. Three. Four."],
])("a decision is sent without %s", (_, text, gist) =>
  expect(ask(records(["Fruit", text]), { concern: "fruit" }).sent).toContain(gist),
);
