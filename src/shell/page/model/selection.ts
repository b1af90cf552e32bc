import { memo } from "../../../core/base/memo";
import type { Entry } from "./entries";
import { monthsOf } from "./periods";
import type { State } from "./state";
import { begins, folded, names } from "./terms";

/** The status filter's name for all that hold, whether or not a status is written. */
export const IN_FORCE = "in-force";

export type Filtered = Pick<Entry, "file" | "date" | "status" | "holds">;

export function passes({ file, date, status, holds }: Filtered, state: State): boolean {
  if ((state.repo && file.repo !== state.repo) || (state.kind && file.kind !== state.kind)) return false;
  if (state.status && state.status !== status && !(state.status === IN_FORCE && holds === "yes")) return false;
  if (!state.from && !state.to) return true;
  if (!date) return false;
  const [first, last] = monthsOf(date);
  return first >= state.from && (!state.to || last <= state.to);
}

/** Its title; with its statement; with its options; with all else that the page shows of it. */
const textsOf = memo(({ id, title, statement, options = [], feature, note, file }: Entry) => {
  const heading = folded(`${id ?? ""} ${title}`);
  const stated = `${heading}\n${folded(statement)}`;
  const weighed = `${stated}\n${folded(options.map(({ name }) => name).join("\n"))}`;
  const rest = [...options.map(({ reason }) => reason), feature, note, file.repo, file.path].join("\n");
  return { ranked: [heading, stated, weighed], all: `${weighed}\n${folded(rest)}` };
});

/** Lower is better: whole words before their beginnings, a title before the rest, what holds before what does not. */
function rankOf(entry: Entry, terms: readonly string[]): number {
  const { ranked } = textsOf(entry);
  const firstThat = (test: typeof names): number => {
    const at = ranked.findIndex((text) => test(text, terms));
    return at < 0 ? ranked.length : at;
  };
  const whole = firstThat(names);
  const place = whole < ranked.length ? whole : whole + firstThat(begins);
  return place * 2 + (entry.holds === "no" ? 1 : 0);
}

/** Those that pass the filters and have every term, the best first. */
export function selected(entries: readonly Entry[], state: State, terms: readonly string[]): Entry[] {
  const passing = entries.filter((entry) => passes(entry, state));
  if (terms.length === 0) return passing;
  return passing
    .filter((entry) => begins(textsOf(entry).all, terms))
    .map((entry) => ({ entry, rank: rankOf(entry, terms) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
