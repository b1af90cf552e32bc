import { expect, test } from "vitest";
import { call, table } from "../helpers";

const SIZE = "How large is a cart?";
const ASKED = "# Cart\n\n## Open questions\n\n";

function openIn(text: string, others = {}) {
  const files = { "docs/feature/cart/discuss/notes.md": text, ...others };
  const { overview } = call("query_context", files, { repo_name: "shop", feature_id: "cart", view: "overview" });
  return overview.open_items ?? [];
}

test.each([
  ["- Cart size. Nobody has measured it yet. Ask Ops.", ["Cart size. Nobody has measured it yet."]],
  [`- Q: ${SIZE}`, [SIZE]],
  ["- Do we keep the FAQ: yes or no?", ["Do we keep the FAQ: yes or no?"]],
  ["- Pricing", ["Pricing"]],
  ["- Is a [ ] box shown?", ["Is a [ ] box shown?"]],
  [`- ${SIZE} The very old guess was ~~fifty lines~~.`, [SIZE]],
  [`${SIZE}\n\nWho pays? Ask Ops.\n\n- Q2: Sales may know`, [SIZE]],
  [`**${SIZE}** Ask Ops.`, [SIZE]],
  ["Q1: Cart size", ["Cart size"]],
  [`### 1. ${SIZE}\n\n- Small\n- Large`, [SIZE]],
  ["### OQ-1 — Cart size\n\n- Small\n- Large", ["Cart size"]],
  ["### Cart size\n\nNobody knows.", ["Cart size"]],
  [`### ${SIZE}\n\nResolved: fifty lines.`, []],
  ["### Cart size\n\nAnswer: fifty lines.", []],
  ["### None", []],
  ["### Sizes\n\n- None", []],
  [table("# | Question", `Q1 | ${SIZE}`, "Q2 | ~~Who pays?~~"), [SIZE]],
  [table("Area | Question | Guess", `Cart | ${SIZE} | ~~50~~`), [`Cart: ${SIZE}`]],
  [table("Question | State", `${SIZE} | Open`, "Who pays | Closed"), [SIZE]],
  [table("Question | Owner | Answer", `${SIZE} | Ops`), [SIZE]],
])("under Open questions, %j leaves %j", (text, titles) => {
  expect(openIn(ASKED + text).map(({ title }) => title)).toEqual(titles);
});

test("a document's title lists no questions", () => {
  expect(openIn("# Follow-up mails\n\n- One goes out after a week")).toEqual([]);
});

test("a question that is marked in the text is open, unless the mark is an example", () => {
  const text = `# Cart\n\nIt holds [NEEDS CLARIFICATION: ${SIZE}] lines.\n\n\`\`\`\n[NEEDS CLARIFICATION: why?]\n\`\`\``;
  const shipped = { "docs/evolution/2026-03-01-cart.md": "# Cart\n\nIt shipped." };
  expect(openIn(text, shipped)).toMatchObject([{ title: SIZE, line: 3, predates_delivery: true }]);
});
