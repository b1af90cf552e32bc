import type { Document } from "../catalog/document";
import { groupBy } from "../collections";
import { decisionPassagesOf } from "../decisions/decision-section";
import { blocksOf } from "../markdown/block-table";
import { textOf } from "../markdown/content";
import type { Scored } from "./score";

const SIZE_TOLERANCE = 0.2;

/** What a match would show. Two documents are copies for this concern when that is the same. */
function gistOf({ document: { content, kind, status }, passages: [best], entry }: Scored): string {
  const shown = [
    entry ?? (best && blocksOf(content).at(best.index)),
    ...(kind === "adr" ? decisionPassagesOf(content) : []),
  ];
  return [status, ...shown.map((range) => range && textOf(content, range))].join("\n");
}

const isAlikeInSize = ({ content: a }: Document, { content: b }: Document): boolean =>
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
