import { WAVES } from "../../document/layout/placement";
import type { Document } from "../../extract/document";

/** A feature's title, out of titles that mostly say what kind of document they head. */

/** Words that say what kind of document this is, or which ticket it is for, and nothing of the feature. */
const FILING_WORDS = new Set([
  ...WAVES,
  ..."feature delta context evolution document record archive summary wave decisions complete finalize".split(" "),
  ..."epic story bug issue ticket slice slices".split(" "),
]);
/** The same in a spec tool's titles. Elsewhere a feature may well be about "plans" or "research". */
const SPEC_WORDS = new Set([
  ..."implementation plan specification spec change proposal requirements technical research tasks".split(" "),
  ..."data model quickstart guide gap analysis readme and 要件定義 要件定義書 設計書 技術設計書 実装計画".split(" "),
]);
/** A dash or colon, outside brackets. */
const SEPARATOR = /(?: [—–-] |: )(?![^(]*\))/;
const KIND_OF_BRIEF = /^(?:\w+ )?brief$/i;
const OF_A_PART = /^wave\b|\bslice \d/i;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const tellingWordsOf = (text: string): string[] =>
  wordsOf(text).filter((word) => !FILING_WORDS.has(word) && !/^\d/.test(word));

export const saysMoreThanItsKind = (title: string): boolean =>
  tellingWordsOf(title).some((word) => !SPEC_WORDS.has(word));

/** "Evolution: gift-cards (Prepaid balances)" is "Prepaid balances". */
function withoutFiling({ title, placement }: Document, id: string): string {
  const remarkAfterId = (part: string): string =>
    part.startsWith(`${id} (`) ? part.slice(id.length + 2).replace(/\)$/, "") : part;
  const parts = title.split(SEPARATOR).map(remarkAfterId);
  const isTelling = (part: string): boolean =>
    placement.isSpec ? saysMoreThanItsKind(part) : tellingWordsOf(part).length > 0 && !KIND_OF_BRIEF.test(part);
  return parts.filter((part) => part !== id && isTelling(part)).join(" — ");
}

/** The title of its delta, else of its evolution document, where that says more than the id does. */
export function featureTitleOf({ id, documents }: { id: string; documents: readonly Document[] }): string | undefined {
  const idWords = new Set(wordsOf(id));
  return ["delta", "evolution"]
    .flatMap((wanted) => documents.filter(({ kind }) => kind === wanted))
    .filter(({ title }) => !OF_A_PART.test(title))
    .map((document) => withoutFiling(document, id))
    .find((title) => tellingWordsOf(title).some((word) => !idWords.has(word)));
}
