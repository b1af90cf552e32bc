import { memo } from "../../../core/base/memo";
import { blocksOf, type LinkedDecision } from "./decisions";
import { monthsOf } from "./periods";

/**
 * What the reader has asked for, and the decisions that answer it. The question lives in the address, so that every
 * view can be shared.
 */

const FIELDS = ["q", "repo", "status", "kind", "from", "to", "undated", "sort", "view", "decision", "line"] as const;

/** A field that is not set is empty. `from` and `to` are months, and `line` is the one to show of the opened decision. */
export type State = Readonly<Record<(typeof FIELDS)[number], string>>;

export function stateOf(hash: string): State {
  const given = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(FIELDS.map((field) => [field, given.get(field) ?? ""])) as State;
}

export function hashOf(state: Partial<State>): string {
  const given = new URLSearchParams(FIELDS.flatMap((field) => (state[field] ? [[field, state[field]]] : [])));
  // These three are allowed in a fragment, and keep a path readable.
  return `#${given.toString().replace(/%2F|%3A|%40/g, decodeURIComponent)}`;
}

const IN_WORD = /[\p{L}\p{N}]/u;
/** Scripts that put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** Without case or accents, and with one spelling of a record's id. */
export const folded = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/\b(adr|rfc)[-_ #]?0*(?=\d)/g, "$1-");

export const searchTermsOf = (query: string): string[] =>
  (folded(query).match(/[^\s"“”,?]+/g) ?? []).flatMap((term) => term.replace(/^[(']+|[.:;!)']+$/g, "") || []);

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

/** A long term may have two letters more than the word, as "postgresql" has. */
function isLongFor(text: string, term: string): boolean {
  const start = term.slice(0, -2);
  const endsWord = (end: number): boolean =>
    !continuesWord(text[end]) || (text[end] === term.at(-2) && !continuesWord(text[end + 1]));
  return /^\p{L}{5,}$/u.test(start) && occurs(text, start, endsWord);
}

/** Whether each term begins a word of a folded text, as it does while it is being typed. */
export const begins = (text: string, terms: readonly string[]): boolean =>
  terms.every((term) => occurs(text, term, () => true) || isLongFor(text, term));

/** Whether each term is a word of it, or nearly: "postgres" names PostgreSQL, and "redis" not redistribution. */
export const names = (text: string, terms: readonly string[]): boolean =>
  terms.every((term) => {
    const endsWord = (end: number): boolean => {
      const spare = /\d$/.test(term) ? 0 : term.length > 3 ? 2 : text[end] === "s" ? 1 : 0;
      return [0, 1, 2].some((extra) => extra <= spare && !continuesWord(text[end + extra]));
    };
    return occurs(text, term, endsWord) || isLongFor(text, term);
  });

/** The status filter's name for all that hold, whether or not a status is written. */
export const IN_FORCE = "in-force";

type Filtered = Pick<LinkedDecision, "file" | "date" | "status" | "holds">;

export function passes({ file, date, status, holds }: Filtered, state: State): boolean {
  if ((state.repo && file.repo !== state.repo) || (state.kind && file.kind !== state.kind)) return false;
  if (state.status && state.status !== status && !(state.status === IN_FORCE && holds === "yes")) return false;
  // A year alone is in no month.
  if (state.undated) return (date ?? "").length <= 4;
  if (!state.from && !state.to) return true;
  if (!date) return false;
  const [first, last] = monthsOf(date);
  return first >= state.from && (!state.to || last <= state.to);
}

/** A decision's title; with its statement; with its options; with all else that the page shows of it. */
export const textsOf = memo((decision: LinkedDecision) => {
  const { id = "", title, statement, options = [], feature, note, file, anchor } = decision;
  const heading = folded(`${id} ${anchor === "" && /^\d/.test(id) ? `ADR-${id} ` : ""}${title}`);
  const own = blocksOf(decision).flatMap(({ cells }) => cells.map(([text]) => text));
  const stated = `${heading}\n${folded(statement)}`;
  const weighed = `${stated}\n${folded(options.map(({ name }) => name).join("\n"))}`;
  const rest = [...own, feature, note, file.repo, file.path].join("\n");
  return { ranked: [heading, stated, weighed], all: `${weighed}\n${folded(rest)}` };
});

/** Lower is better: whole words before their beginnings, a title before the rest, what holds before what does not, a record first. */
function rankOf(decision: LinkedDecision, terms: readonly string[]): number {
  const { ranked } = textsOf(decision);
  const firstThat = (test: typeof names): number => {
    const at = ranked.findIndex((text) => test(text, terms));
    return at < 0 ? ranked.length : at;
  };
  const whole = firstThat(names);
  const place = whole < ranked.length ? whole : whole + firstThat(begins);
  return place * 4 + (decision.holds === "no" ? 2 : 0) + (decision.anchor === "" ? 0 : 1);
}

export const mostCitedFirst = (decisions: readonly LinkedDecision[]): LinkedDecision[] =>
  decisions.toSorted((a, b) => (b.cited ?? 0) - (a.cited ?? 0));

/** The decisions that pass the filters and have every term, the best first. */
export function selected(
  decisions: readonly LinkedDecision[],
  state: State,
  terms: readonly string[],
): LinkedDecision[] {
  const passing = decisions.filter((decision) => passes(decision, state));
  const found = terms.length > 0 ? passing.filter((decision) => begins(textsOf(decision).all, terms)) : passing;
  if (state.sort === "cited") return mostCitedFirst(found);
  if (terms.length === 0) return found;
  return found
    .map((decision) => ({ decision, rank: rankOf(decision, terms) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ decision }) => decision);
}
