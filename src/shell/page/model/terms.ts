/** How the words of a search are found in a text. */

const IN_WORD = /[\p{L}\p{N}]/u;
/** Scripts that put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** Without case or accents. */
export const folded = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

export const termsOf = (query: string): string[] => folded(query).match(/[^\s"“”,?]+/g) ?? [];

/** ASCII is told apart first, since a search asks this tens of thousands of times. */
function continuesWord(character = ""): boolean {
  if (character < "\x80") return (character >= "a" && character <= "z") || (character >= "0" && character <= "9");
  return IN_WORD.test(character) && !UNSPACED.test(character);
}

function occurs(text: string, term: string, mayEndAt: (end: number) => boolean): boolean {
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + 1)) {
    const opensWord = !continuesWord(text[at - 1]) || !continuesWord(term[0]);
    if (opensWord && mayEndAt(at + term.length)) return true;
  }
  return false;
}

/** Whether each term begins a word of a folded text, as it does while it is being typed. */
export const begins = (text: string, terms: readonly string[]): boolean =>
  terms.every((term) => occurs(text, term, () => true));

/** Whether each term is a word of it, or nearly: "postgres" names PostgreSQL, and "redis" not redistribution. */
export const names = (text: string, terms: readonly string[]): boolean =>
  terms.every((term) =>
    occurs(text, term, (end) => {
      const spare = term.length > 3 ? 2 : text[end] === "s" ? 1 : 0;
      return [0, 1, 2].some((extra) => extra <= spare && !continuesWord(text[end + extra]));
    }),
  );
