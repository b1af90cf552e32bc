import { groupBy, uniqueBy } from "../base/collections";
import { memo } from "../base/memo";
import { type Sieve, sieveFor, tokenOf, tokensIn, wordsIn } from "../document/text/tokens";
import { PRODUCTS, STOP_WORDS, SYNONYMS } from "../language/lexicon";
import { identityOf, isFraming, type Term, termsOf, topicTerms } from "./terms";

export type SynonymGroups = readonly (readonly string[])[];

/** For a phrase's tokens, joined with commas, the other phrases of every group that holds it. */
const thesaurusOf = memo((groups: SynonymGroups): Map<string, string[]> => {
  const members = groups.flatMap((group) => group.map((phrase) => ({ phrase, group })));
  const byKey = groupBy(members, ({ phrase }) => thesaurusKeyOf(phrase));
  return new Map(
    [...byKey].map(([key, own]) => [
      key,
      own.flatMap(({ phrase, group }) => group.filter((other) => other !== phrase)),
    ]),
  );
});

/** The same, from the name of a kind to its products. */
const productsByKind = memo(
  (products: typeof PRODUCTS): Map<string, string[]> =>
    new Map(products.flatMap(({ kinds, names }) => kinds.map((kind) => [thesaurusKeyOf(kind), names]))),
);

/** The symbols stay in the key, so that "c#" and "c++" do not share synonyms. */
const thesaurusKeyOf = (phrase: string): string => tokensIn(phrase).join() + phrase.replace(/[^+#]/g, "");

/** A run of tokens that counts as a mention of one or more terms. */
export interface Form {
  readonly tokens: readonly number[];
  /** Indexes into the query's terms. */
  readonly terms: readonly number[];
  readonly isSynonym: boolean;
  /** A check on the text, for what tokens cannot tell: symbols, and the exact words of a phrase. */
  readonly confirm?: ((text: string) => boolean) | undefined;
}

/** Forms, arranged for finding them in a stream of tokens. */
export interface FormIndex {
  readonly formsByFirstToken: ReadonlyMap<number | undefined, readonly Form[]>;
  /** For each form's first token. */
  readonly sieve: Sieve;
}

export interface Query extends FormIndex {
  readonly concern: string;
  readonly terms: readonly Term[];
  /** The caller's other words. A form counts them on from the last of `terms`. */
  readonly others: readonly Term[];
  readonly forms: readonly Form[];
}

export function formIndexOf(forms: readonly Form[]): FormIndex {
  const formsByFirstToken = groupBy(forms, ({ tokens }) => tokens[0]);
  return { formsByFirstToken, sieve: sieveFor(formsByFirstToken.keys()) };
}

const LONGEST_PHRASE = 4;
const SHORTEST_HALF = 2;

/** Whether `needle` occurs other than as part of a longer word. */
export function includesWhole(text: string, needle: string): boolean {
  const joins = (a = "", b = ""): boolean => /^[\p{L}\p{N}_]{2}$/u.test(a + b);
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
    if (!joins(text[at - 1], needle[0]) && !joins(needle.at(-1), text[at + needle.length])) return true;
  }
  return false;
}

const spelledOut = (text: string): string =>
  ` ${wordsIn(text)
    .map((word) => word.text)
    .join(" ")} `;

function confirmation({ kind, text }: Pick<Term, "kind" | "text">): Form["confirm"] {
  const hasSymbols = (passage: string): boolean =>
    includesWhole(passage.toLowerCase().replace(/\\(?=\W)/g, ""), text.toLowerCase());
  if (kind === "symbol" || (kind === "phrase" && /^\S*[+#]\S*$/.test(text))) return hasSymbols;
  return kind === "phrase" ? (passage) => spelledOut(passage).includes(spelledOut(text)) : undefined;
}

/** "writeback" as "write back", at every place where it could be split. */
function splitsOf(word: string): number[][] {
  const cuts = /^[a-z\d]{5,40}$/.test(word)
    ? Array.from({ length: word.length - 2 * SHORTEST_HALF + 1 }, (_, index) => index + SHORTEST_HALF)
    : [];
  const halves = cuts.map((cut) => [word.slice(0, cut), word.slice(cut)]);
  // "not able" is not "notable", but "log in" is "login".
  return halves.filter(([first = ""]) => !STOP_WORDS.has(first) || first === "re").map((pair) => pair.map(tokenOf));
}

/** The same words written together or apart. */
function spellingsOf(words: readonly string[]): number[][] {
  const [only] = words;
  if (words.length === 1 && only !== undefined) return [[tokenOf(only)], ...splitsOf(only)];
  return [words.map(tokenOf), [tokenOf(words.join(""))]];
}

function formsOfRun(
  run: readonly Term[],
  indexes: readonly number[],
  thesauri: readonly Map<string, string[]>[],
): Form[] {
  const [first] = run;
  const words = run.flatMap((term) => term.words.map(({ text }) => text));
  const form = (tokens: number[], isSynonym: boolean, confirm?: Form["confirm"]): Form => ({
    tokens,
    terms: indexes,
    isSynonym,
    confirm,
  });
  const isExact = run.some(({ kind }) => kind === "phrase" || kind === "symbol");
  if (!first || (isExact && run.length > 1)) return [];
  if (first.kind === "phrase") return [form(words.map(tokenOf), false, confirmation(first))];

  const keys = [
    thesaurusKeyOf(run.map(({ text }) => text).join(" ")),
    ...(isExact ? [] : spellingsOf(words).map((tokens) => tokens.join())),
  ];
  const synonyms = [...new Set(keys)].flatMap((key) => thesauri.flatMap((thesaurus) => thesaurus.get(key) ?? []));
  const synonymForms = synonyms.flatMap((phrase) => {
    // Stemmed, "rds" would be the id RD.
    if (/[+#]|^\.|^\w\ws$/.test(phrase))
      return form(tokensIn(phrase), true, confirmation({ kind: "symbol", text: phrase }));
    const parts = wordsIn(phrase).map(({ text }) => text);
    return (parts.length > 1 ? spellingsOf(parts) : [tokensIn(phrase)]).map((tokens) => form(tokens, true));
  });
  // Several terms written apart are already found one by one.
  const own = isExact ? [words.map(tokenOf)] : spellingsOf(words).slice(run.length > 1 ? 1 : 0);
  return [...own.map((tokens) => form(tokens, false, confirmation(first))), ...synonymForms];
}

/** The well-known products of each kind that a concern names. */
export function productsFor(concern: string): string[] {
  const words = `,${tokensIn(concern).join()},`;
  return [...productsByKind(PRODUCTS)].flatMap(([kind, names]) => (words.includes(`,${kind},`) ? names : []));
}

/** A phrase counts whole, and each of its words too, since the caller only guesses how the docs put it. */
function otherTermsOf(phrases: readonly string[], own: readonly string[]): Term[] {
  const terms = phrases.flatMap((text): Term[] => {
    const parts = topicTerms(termsOf(text)).filter((term) => !isFraming(term));
    const whole: Term[] =
      parts.length > 0 && wordsIn(text).length > 1 ? [{ text, words: wordsIn(text), kind: "identifier" }] : [];
    return [...whole, ...parts.map((part) => ({ ...part, parts: parts.length }))];
  });
  return topicTerms(terms).filter((term) => !own.includes(identityOf(term)));
}

export function queryOf(
  concern: string,
  synonyms: readonly SynonymGroups[] = [],
  otherWords: readonly string[] = [],
): Query {
  const written = termsOf(concern);
  const terms = topicTerms(written);
  const identities = terms.map(identityOf);
  const thesauri = [...[SYNONYMS, ...synonyms].map(thesaurusOf), productsByKind(PRODUCTS)];
  const runs = written.flatMap((_, start) =>
    Array.from({ length: Math.min(LONGEST_PHRASE, written.length - start) }, (_, extra) =>
      written.slice(start, start + extra + 1),
    ),
  );
  const allForms = runs.flatMap((run) => {
    const indexes = topicTerms(run).map((term) => identities.indexOf(identityOf(term)));
    // "a way" is not "away".
    return indexes.length > 0 && run[0]?.kind !== "stop-word" ? formsOfRun(run, indexes, thesauri) : [];
  });
  const others = otherTermsOf(otherWords, identities);
  const otherForms = others.flatMap((term, index) => formsOfRun([term], [terms.length + index], []));
  const forms = uniqueBy(
    [...allForms, ...otherForms].filter(({ tokens }) => tokens.length > 0),
    (form) => `${form.tokens.join()} ${form.terms.join()}`,
  );
  return { concern, terms, others, forms, ...formIndexOf(forms) };
}
