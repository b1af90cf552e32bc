import { groupBy } from "../base/collections";
import type { Document } from "../decisions/catalog/document";
import { decisionPassagesOf } from "../decisions/decision-section";
import { textOf } from "../text/content";
import type { Scored } from "./score";

const SIZE_TOLERANCE = 0.2;

/** What a match would show. Two documents are copies for this concern when that is the same. */
function gistOf({ document: { outline, kind, status }, passages: [best], entry }: Scored): string {
  const shown = [
    entry ?? (best && outline.blocks.at(best.index)),
    ...(kind === "adr" ? decisionPassagesOf(outline) : []),
  ];
  return [status, ...shown.map((range) => range && textOf(outline, range))].join("\n");
}

const isAlikeInSize = ({ outline: a }: Document, { outline: b }: Document): boolean =>
  Math.abs(a.bytes.length - b.bytes.length) <= SIZE_TOLERANCE * a.bytes.length;

/** Keeps the first of each set of copies, and lists the others on it. */
export function foldCopies<Match extends Scored & { copies: Document[] }>(matches: readonly Match[]): Match[] {
  const namesakes = groupBy(matches, ({ document }) => document.title);
  const originals = new Map<string, Match>();
  return matches.filter((match) => {
    const { document } = match;
    if (namesakes.get(document.title)?.length === 1) return true;
    const key = `${document.title}\n${gistOf(match)}`;
    const original = originals.get(key);
    if (!original) originals.set(key, match);
    const isCopy =
      original !== undefined && original.document !== document && isAlikeInSize(original.document, document);
    if (isCopy) original.copies.push(document);
    return !isCopy;
  });
}
