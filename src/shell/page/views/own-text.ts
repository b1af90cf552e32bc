import type { PageBlock, PageText } from "../../../core/commands/page-data";
import type { State } from "../model/search";
import { type Child, element, marked } from "./pieces";

/** A decision's own text, laid out for reading. It has no links, images or HTML of the document's. */

const TAGS_OF_MARKS = { strong: "strong", struck: "s", code: "code" } as const;
const TAGS = { heading: "h5", paragraph: "p", quote: "blockquote", code: "pre", item: "li", step: "li" } as const;
const HOLDERS: Partial<Record<PageBlock["kind"], "ul" | "ol" | "table">> = {
  item: "ul",
  step: "ol",
  "table-header": "table",
  row: "table",
};

function inlineView([text, ...marks]: PageText, state: State): Child[] {
  const cuts = [...new Set([0, text.length, ...marks.flatMap(([, at, end]) => [at, end])])].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((to, index) => {
    const from = cuts[index] as number;
    return marks
      .filter(([, at, end]) => at <= from && to <= end)
      .reduce<Child[]>(
        (inner, [kind]) => [element(TAGS_OF_MARKS[kind], "", ...inner)],
        marked(text.slice(from, to), state),
      );
  });
}

function blockView({ kind, cells }: PageBlock, state: State): HTMLElement {
  if (kind !== "row" && kind !== "table-header")
    return element(TAGS[kind], "", ...cells.flatMap((cell) => inlineView(cell, state)));
  return element(
    "tr",
    "",
    ...cells.map((cell) => element(kind === "row" ? "td" : "th", "", ...inlineView(cell, state))),
  );
}

export function ownText(blocks: readonly PageBlock[], state: State): HTMLElement {
  const text = element("section", { className: "text", ariaLabel: "Its own text" });
  const sought = state.line ? blocks.findLast(({ line }) => line <= Number(state.line)) : undefined;
  for (const block of blocks) {
    const [view, holder] = [blockView(block, state), HOLDERS[block.kind]];
    if (block === sought) view.classList.add("sought");
    const last = text.lastElementChild;
    if (holder && last?.localName === holder && block.kind !== "table-header") last.append(view);
    else text.append(holder ? element(holder, "", view) : view);
  }
  return text;
}
