import { WAVES } from "../../layout/waves";
import type { Feature } from "./catalog";

/** Words that say what kind of document this is, or which ticket it is for, and nothing of the feature. */
const FILING_WORDS = new Set([
  ...WAVES,
  ..."feature delta context evolution document record archive summary wave decisions complete finalize".split(" "),
  ..."epic story bug issue ticket slice slices".split(" "),
]);
/** A dash or colon, outside brackets. */
const SEPARATOR = /(?: [—–-] |: )(?![^(]*\))/;
const OF_A_PART = /^wave\b|\bslice \d/i;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const tellingWordsOf = (text: string): string[] =>
  wordsOf(text).filter((word) => !FILING_WORDS.has(word) && !/^\d/.test(word));

/** "Evolution: gift-cards (Prepaid balances)" is "Prepaid balances". */
function withoutFiling(title: string, id: string): string {
  const remarkAfterId = (part: string): string =>
    part.startsWith(`${id} (`) ? part.slice(id.length + 2).replace(/\)$/, "") : part;
  const parts = title.split(SEPARATOR).map(remarkAfterId);
  return parts.filter((part) => part !== id && tellingWordsOf(part).length > 0).join(" — ");
}

/** The title of its delta, else of its evolution document, where that says more than the id does. */
export function titleOf({ id, documents }: Feature): string | undefined {
  const idWords = new Set(wordsOf(id));
  return ["delta", "evolution"]
    .flatMap((wanted) => documents.filter(({ kind }) => kind === wanted))
    .filter(({ title }) => !OF_A_PART.test(title))
    .map(({ title }) => withoutFiling(title, id))
    .find((title) => tellingWordsOf(title).some((word) => !idWords.has(word)));
}
